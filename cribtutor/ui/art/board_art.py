"""The board and its pegs: where the holes are, and painting them at any size."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from cribtutor.rules.ledger import Ledger, Pegs
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded, saved
from cribtutor.ui.art.style import SCREEN, Style
from cribtutor.ui.art.theme import scaled

# In hole widths.
_GROUP_GAP = 0.6
_START = 5.0
_BEND = 1.0
_CORNERS = {
    1: ((0, -1.25), (1.25, 0), (0, 1.25), (-1.25, 0)),
    2: ((0, -1.3), (1.25, 0.9), (-1.25, 0.9)),
}


class BoardLayout:
    def __init__(self, rect: QRectF, tracks: int, target: int, style: Style = SCREEN) -> None:
        self.rect, self.tracks, self.target = rect, tracks, target
        self.row_holes = (target - 1) // 2
        usual = min(max(17.0, rect.height() * 0.165), rect.width() * 0.03)
        self.margin = style.least_text * 1.15 or usual
        self.radius = rect.height() / 2 - self.margin
        self.lane = min(self.radius / (tracks + 0.55), rect.width() / 42)
        holes = self.row_holes - 1 + (self.row_holes / 5 - 1) * _GROUP_GAP
        bend = min(self.radius, rect.width() * 0.055)
        self.bend_x = rect.right() - self.margin / 2 - bend
        self.bend_share = bend / self.radius
        self.pitch = (self.bend_x - rect.left()) / (holes + _START + _BEND)
        self.peg = min(self.lane * 0.52, self.pitch * 0.72)

    def offset(self, side: int) -> float:
        """How far a side's track lies from the board's middle line."""
        return self.radius - (side + 0.5) * self.lane

    def x(self, hole: int) -> float:
        """Holes 0 and -1 are those that the pegs start in."""
        column = hole - 1 if hole <= self.row_holes else 2 * self.row_holes - hole
        return self.rect.left() + (_START + column + column // 5 * _GROUP_GAP) * self.pitch

    def hole(self, side: int, hole: int) -> QPointF:
        middle = self.rect.center().y()
        if hole == self.target:
            return QPointF(self.x(-1) - self.pitch / 2, middle + self.offset(0) - self.lane / 2)
        return QPointF(self.x(hole), middle + self.offset(side) * self.row_sign(hole))

    def row_sign(self, hole: int) -> int:
        return -1 if hole <= self.row_holes else 1

    @property
    def holes(self) -> range:
        """From the two that the pegs start in to the game hole."""
        return range(-1, self.target + 1)

    def nearest_side(self, point: QPointF) -> int:
        from_middle = abs(point.y() - self.rect.center().y())
        return min(range(self.tracks), key=lambda side: abs(self.offset(side) - from_middle))

    def nearest_hole(self, side: int, point: QPointF, among: Iterable[int]) -> int:
        return min(among, key=lambda hole: QLineF(self.hole(side, hole), point).length())


def paint_board(painter: QPainter, layout: BoardLayout, style: Style = SCREEN) -> None:
    """Everything but the pegs."""
    _paint_wood(painter, layout, style)
    _paint_holes(painter, layout, style)
    _paint_numbers(painter, layout, style)
    for result, hole in Ledger(target=layout.target).skunk_lines.items():
        _paint_skunk_line(painter, layout, hole, result.label, style)


def paint_pegs(
    painter: QPainter, layout: BoardLayout, ledger: Ledger, before: Ledger, share: float
) -> None:
    """A peg that has gone forward since `before` is `share` of the way through its jump."""
    earlier = before if len(before.pegs) == len(ledger.pegs) else ledger
    for side, (pegs, was) in enumerate(zip(ledger.pegs, earlier.pegs, strict=True)):
        # The back peg leapfrogs, except while a count is added to and the front one moves on.
        start = layout.hole(side, back_hole(was) if pegs.back == was.front else was.front)
        along = share if pegs.front > was.front else 1
        lift = math.sin(along * math.pi)
        front = start + (layout.hole(side, pegs.front) - start) * along
        front -= QPointF(0, lift * layout.lane * 1.2)
        paint_peg(painter, layout.hole(side, back_hole(pegs)), layout.peg * 0.72, side, hollow=True)
        paint_peg(painter, front, layout.peg * (1 + lift * 0.35), side)


def paint_peg(
    painter: QPainter, center: QPointF, radius: float, side: int, *, hollow: bool = False
) -> None:
    shape = QPainterPath()
    if side in _CORNERS:
        shape.addPolygon(QPolygonF([center + QPointF(x, y) * radius for x, y in _CORNERS[side]]))
        shape.closeSubpath()
    else:
        shape.addEllipse(center, radius, radius)
    color, white = QColor(COLORS.pegs[side]), QColor(COLORS.card)
    painter.setBrush(white if hollow else color)
    painter.setPen(QPen(color if hollow else white, radius * (0.38 if hollow else 0.22)))
    painter.drawPath(shape)


def paint_ghost(painter: QPainter, layout: BoardLayout, side: int, hole: int, points: int) -> None:
    """Where a peg would land, and a bubble with its points, clear of the finger that aims it."""
    center, board = layout.hole(side, hole), layout.rect
    with saved(painter):
        painter.setOpacity(0.65)
        paint_peg(painter, center, layout.peg * 1.15, side)
    words, size = f"+{points}", max(scaled(20), board.height() * 0.16)
    width, height = text_width(words, size, bold=True) + size, size * 1.45
    ahead = (width / 2 + layout.peg * 2) * -layout.row_sign(hole)
    if not board.left() + width / 2 < center.x() + ahead < board.right() - width / 2:
        ahead = -ahead
    y = max(center.y() - height, board.top() + height / 2 + 2)
    bubble = around(center.x() + ahead, y, width, height)
    fill_rounded(painter, bubble, height / 2, COLORS.pegs[side], COLORS.card, 2)
    draw_text(painter, bubble, words, size, COLORS.card, bold=True)


def paint_legend(painter: QPainter, layout: BoardLayout, entries: Sequence[str]) -> None:
    """As large as leaves the first skunk line's name clear."""
    size, y, x = _text_size(layout, SCREEN) * 1.15, layout.rect.center().y(), layout.x(1)
    room = layout.x(layout.row_holes // 2) - text_width("skunk", size, bold=True) - x
    needed = sum(text_width(entry, size, bold=True) + size * 2.2 for entry in entries)
    size = math.floor(size * min(1.0, room / needed))
    for side, entry in enumerate(entries):
        paint_peg(painter, QPointF(x, y), size * 0.42, side)
        where = QRectF(x + size * 0.9, y - size, text_width(entry, size, bold=True), size * 2)
        draw_text(painter, where, entry, size, COLORS.on_wood, bold=True, align=LEFT)
        x = where.right() + size * 1.3


def paint_frame(painter: QPainter, layout: BoardLayout, holes: range) -> None:
    """Around the stretch that is being magnified, which may turn the bend."""
    painter.setPen(QPen(QColor(COLORS.card), 2.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for _, in_row in groupby(holes, layout.row_sign):
        first, *rest = in_row
        corners = layout.hole(0, first), layout.hole(layout.tracks - 1, [first, *rest][-1])
        reach = layout.lane * 0.6
        box = QRectF(*corners).normalized().adjusted(-reach, -reach, reach, reach)
        painter.drawRoundedRect(box, 6, 6)


def back_hole(pegs: Pegs) -> int:
    return pegs.back if pegs.front else -1


def _text_size(layout: BoardLayout, style: Style) -> float:
    usual = min(layout.margin * 0.6 + 1, layout.rect.width() / 66)
    return style.least_text or max(usual, min(scaled(11), layout.margin * 0.85))


def _paint_wood(painter: QPainter, layout: BoardLayout, style: Style) -> None:
    grain = QLinearGradient(layout.rect.topLeft(), layout.rect.bottomLeft())
    for stop, color in enumerate(COLORS.wood):
        grain.setColorAt(stop, QColor(color))
    painter.setBrush(grain)
    painter.setPen(QPen(QColor(style.colors.wood_edge), 2))
    painter.drawRoundedRect(layout.rect.adjusted(1, 1, -1, -1), 14, 14)
    for side in range(layout.tracks):
        _paint_lane(painter, layout, side)


def _paint_lane(painter: QPainter, layout: BoardLayout, side: int) -> None:
    offset, middle = layout.offset(side), layout.rect.center().y()
    reach = max(layout.lane / 4, layout.radius * layout.bend_share - (side + 0.5) * layout.lane)
    path = QPainterPath(layout.hole(side, 1))
    path.arcTo(around(layout.bend_x, middle, 2 * reach, 2 * offset), 90, -180)
    path.lineTo(layout.hole(side, layout.target - 1))
    tint = QColor(COLORS.pegs[side])
    tint.setAlphaF(0.24)
    painter.strokePath(path, QPen(tint, layout.lane * 0.8, c=Qt.PenCapStyle.RoundCap))


def _paint_holes(painter: QPainter, layout: BoardLayout, style: Style) -> None:
    """The game hole has a ring around it."""
    size, pen = layout.peg * 0.36, QPen(QColor(style.colors.on_wood), 1)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(COLORS.on_wood))
    for side in range(layout.tracks):
        for hole in layout.holes:
            painter.drawEllipse(layout.hole(side, hole), size, size)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(layout.hole(0, layout.target), layout.peg, layout.peg)


def _paint_numbers(painter: QPainter, layout: BoardLayout, style: Style) -> None:
    """Every fifth hole or, where the numbers are large, every tenth."""
    size, target = _text_size(layout, style), layout.target
    holes = range(5, target, 5) if size < layout.pitch * 1.5 else range(10, target - 1, 10)
    reach, width = layout.radius + layout.margin * 0.45, max(layout.pitch * 5, size * 2.2)
    game_hole = layout.hole(0, target).x() + size * 2.4
    clear_of_it = (hole for hole in holes if hole <= layout.row_holes or layout.x(hole) > game_hole)
    for hole in (*clear_of_it, target):
        x = max(
            layout.hole(0, hole).x(),
            layout.rect.left() + text_width(str(hole), size, bold=True) / 2 + 4,
        )
        where = around(
            x, layout.rect.center().y() + reach * layout.row_sign(hole), width, layout.margin
        )
        draw_text(painter, where, str(hole), size, style.colors.on_wood, bold=True)


def _paint_skunk_line(
    painter: QPainter, layout: BoardLayout, hole: int, name: str, style: Style
) -> None:
    between_rows = 2 * (layout.offset(layout.tracks - 1) - layout.peg * 0.36)
    size = max(min(_text_size(layout, style), between_rows), style.least_text)
    middle, color = layout.rect.center().y(), style.colors.on_wood
    if hole == layout.row_holes:
        end = QPointF(layout.bend_x + layout.radius * layout.bend_share, middle)
        start = QPointF(end.x() - layout.tracks * layout.lane - 4, middle)
    else:
        start = QPointF((layout.x(hole) + layout.x(hole + 1)) / 2, middle - size * 0.3)
        end = QPointF(start.x(), middle + layout.radius)
    painter.setPen(QPen(QColor(color), max(2, style.least_text / 8)))
    painter.drawLine(start, end)
    where = QRectF(start.x() - size * 10.4, middle - size, size * 10, size * 2)
    draw_text(painter, where, name, size, color, bold=True, align=RIGHT)
