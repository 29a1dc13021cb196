"""A board that fills a page. Its track winds down the page, so that a hole can take a counter."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from cribtutor.rules.ledger import Ledger
from cribtutor.ui.art.painting import around, color_of, fill_rounded
from cribtutor.ui.art.style import BLACK, GRAY, PALE, WHITE
from cribtutor.ui.printing.stationery import center

_HOLES_IN_A_ROW = {121: 15, 61: 10}
_SIDES = 2
_GROUP = 5
_GROUP_GAP = 10
_ROW_GAP = 17
# How far each of the two tracks swings out at the end of a row.
_BEND = 9


@dataclass(frozen=True, slots=True)
class WindingTrack:
    """Where the holes are. The start is a row above the first, and the game hole one below."""

    rect: QRectF
    target: int

    @property
    def across(self) -> int:
        return _HOLES_IN_A_ROW[self.target]

    @property
    def rows(self) -> int:
        return (self.target - 1) // self.across

    @property
    def pitch(self) -> float:
        gaps = (self.across // _GROUP - 1) * _GROUP_GAP + 2 * _SIDES * _BEND
        return (self.rect.width() - gaps) / self.across

    @property
    def lane(self) -> float:
        return (self.rect.height() - (self.rows + 1) * _ROW_GAP) / (_SIDES * self.rows + 2)

    @property
    def diameter(self) -> float:
        return min(self.pitch, self.lane) - 2

    def hole(self, side: int, hole: int) -> QPointF:
        """The tracks never cross, so the one that is above on the way out is below coming back."""
        row, place = divmod(hole - 1, self.across)
        if row % 2:
            place, side = self.across - 1 - place, 1 - side
        x = _SIDES * _BEND + (place + 0.5) * self.pitch + place // _GROUP * _GROUP_GAP
        y = (1.5 + _SIDES * row + side) * self.lane + (row + 1) * _ROW_GAP
        return self.rect.topLeft() + QPointF(x, y)


def paint_paper_board(painter: QPainter, rect: QRectF, target: int) -> None:
    track = WindingTrack(rect, target)
    left, lane = track.hole(0, 1).x() - track.diameter / 2, track.lane
    start = QRectF(left, rect.top(), _GROUP * track.pitch - 2, lane)
    game = start.translated(0, rect.height() - lane)
    for side in range(_SIDES):
        _paint_way(painter, track, side, start, game)
        for hole in range(1, target):
            _paint_hole(painter, track, side, hole)
    for where, words in ((start, "Start"), (game, f"{target}: game!")):
        fill_rounded(painter, where, 10, WHITE, BLACK, 2.5)
        center(painter, where, words, 20, bold=True)
    for result, hole in Ledger(target=target).skunk_lines.items():
        _paint_skunk_line(painter, track, hole, f"{result.label} line")


def _paint_way(
    painter: QPainter, track: WindingTrack, side: int, start: QRectF, game: QRectF
) -> None:
    """The line that joins one side's holes, from the start to the game hole."""
    ends = [QPointF(start.left(), start.center().y() + (8 if side == 0 else -8))]
    for last in range(track.across, track.target, track.across):
        ends += [track.hole(side, last - track.across + 1), track.hole(side, last)]
    ends.append(QPointF(game.left(), game.center().y() + (-8 if side == 0 else 8)))
    path = QPainterPath(ends[0])
    for bend, (leave, join) in enumerate(zip(ends[::2], ends[1::2], strict=True)):
        inset = 2 + (_BEND if bend % 2 == side else 0)
        x = track.rect.right() - inset if bend % 2 else track.rect.left() + inset
        for corner in (QPointF(x, leave.y()), QPointF(x, join.y()), join):
            path.lineTo(corner)
    pen = QPen(color_of(GRAY if side else BLACK), 4 if side else 1.5)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path, pen)


def _paint_hole(painter: QPainter, track: WindingTrack, side: int, hole: int) -> None:
    """One side's are round and white, and the other's square and gray."""
    middle, size, fifth = track.hole(side, hole), track.diameter, hole % _GROUP == 0
    where = around(middle.x(), middle.y(), size, size)
    radius, color = (size / 8, PALE) if side else (size / 2, WHITE)
    fill_rounded(painter, where, radius, color, BLACK, 2.2 if fifth else 1)
    center(painter, where, str(hole), size * (0.35 if fifth else 0.3), bold=fifth)


def _paint_skunk_line(painter: QPainter, track: WindingTrack, hole: int, name: str) -> None:
    """Each comes at the end of a row, so it lies between two rows and across their bend."""
    y = (track.hole(0, hole).y() + track.hole(0, hole + 1).y()) / 2
    painter.setPen(QPen(color_of(BLACK), 2, Qt.PenStyle.DashLine))
    painter.drawLine(QPointF(track.rect.left() - 4, y), QPointF(track.rect.right() + 4, y))
    label = around(track.rect.center().x(), y, 150, _ROW_GAP - 2)
    painter.fillRect(label, WHITE)
    center(painter, label, name, 12, bold=True)
