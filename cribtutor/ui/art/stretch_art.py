"""A stretch of the board, magnified, on which one peg is moved."""

import math
from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cribtutor.rules.ledger import Ledger
from cribtutor.storage.settings import Theme
from cribtutor.ui.art.board_art import back_hole, paint_peg
from cribtutor.ui.art.colors import COLORS, THEMES
from cribtutor.ui.art.lettering import draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.art.style import SCREEN, Style

_GROUP_GAP = 0.5
_LEAST_HOLES, _MOST_BEHIND, _BEHIND = 15, 8, 2
_LANES = (0.5, 0.72)


@dataclass(frozen=True, slots=True)
class Stretch:
    """The holes from `first` to `last`. A back peg far behind them is `parked` at the left."""

    first: int
    last: int
    parked: int | None = None

    @classmethod
    def around(cls, ledger: Ledger, side: int, points: int) -> "Stretch":
        """It runs on past the right hole, so that its end gives nothing away."""
        front, back = ledger.pegs[side].front, back_hole(ledger.pegs[side])
        far = front - back > _MOST_BEHIND
        first = front - _BEHIND if far else max(-1, back - 1)
        last = min(ledger.target, math.ceil(max(front + points + 2, first + _LEAST_HOLES) / 5) * 5)
        return cls(first, last, back if far else None)

    @property
    def holes(self) -> range:
        return range(self.first, self.last + 1)


class StretchLayout:
    def __init__(self, rect: QRectF, stretch: Stretch, style: Style = SCREEN) -> None:
        self.rect, self.stretch = rect, stretch
        self._start = _column(stretch.first) - (0 if stretch.parked is None else 2)
        self.pitch = rect.width() / (_column(stretch.last) - self._start + 2.4)
        self.peg = min(self.pitch * 0.42, rect.height() * 0.085)
        self.text = max(style.least_text, 13.0, min(rect.height() * 0.095, self.pitch * 0.55))

    def hole(self, lane: int, hole: int) -> QPointF:
        column = self._start if hole < self.stretch.first else _column(hole)
        x = self.rect.left() + (column - self._start + 1.2) * self.pitch
        return QPointF(x, self.rect.top() + self.rect.height() * _LANES[lane])

    def nearest(self, x: float) -> int:
        parked = [] if self.stretch.parked is None else [self.stretch.parked]
        return min((*parked, *self.stretch.holes), key=lambda hole: abs(self.hole(0, hole).x() - x))


def _column(hole: int) -> float:
    return hole + (hole - 1) // 5 * _GROUP_GAP


def paint_stretch(
    painter: QPainter, rect: QRectF, stretch: Stretch, target: int, style: Style = SCREEN
) -> None:
    """Everything but the pegs."""
    layout = StretchLayout(rect, stretch, style)
    fill_rounded(painter, rect, 14, COLORS.wood[0], COLORS.wood_edge, 2)
    for lane in range(len(_LANES)):
        tint = QColor(COLORS.pegs[lane])
        tint.setAlphaF(0.24)
        painter.setPen(QPen(tint, rect.height() * 0.19, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(layout.hole(lane, stretch.first), layout.hole(lane, stretch.last))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(COLORS.on_wood))
        for hole in stretch.holes:
            painter.drawEllipse(layout.hole(lane, hole), layout.peg * 0.36, layout.peg * 0.36)
    named = {
        hole: str(hole) for hole in stretch.holes if hole > 0 and (hole % 5 == 0 or hole == target)
    }
    if stretch.first <= 0:
        named[0] = "start"
    if stretch.parked is not None and not style.projected:
        named[stretch.parked] = f"{stretch.parked} …" if stretch.parked > 0 else "start …"
    for hole, name in named.items():
        where = around(
            layout.hole(0, hole).x(),
            rect.top() + rect.height() * 0.9,
            layout.text * 4,
            layout.text * 1.4,
        )
        draw_text(painter, where, name, layout.text, COLORS.on_wood, bold=True)


def paint_standing_pegs(
    painter: QPainter, layout: StretchLayout, ledger: Ledger, lifted: int | None, side: int = 0
) -> None:
    """Every peg in sight, except one that the `side` has `lifted` from its hole."""
    for lane, pegs in enumerate(ledger.pegs):
        for hole, hollow in ((back_hole(pegs), True), (pegs.front, False)):
            in_sight = hole in layout.stretch.holes or (lane, hole) == (side, layout.stretch.parked)
            if in_sight and (lane, hole) != (side, lifted):
                paint_peg(
                    painter,
                    layout.hole(lane, hole),
                    layout.peg * (0.8 if hollow else 1),
                    lane,
                    hollow=hollow,
                )


def paint_jump(
    painter: QPainter, layout: StretchLayout, hole: int, to: QPointF, side: int = 0
) -> None:
    """A dashed ring where the peg was, and the arc that it has come along."""
    start = layout.hole(side, hole)
    painter.setPen(QPen(QColor(COLORS.pegs[side]), 2.5, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(start, layout.peg * 0.85, layout.peg * 0.85)
    arc = QPainterPath(start - QPointF(0, layout.peg))
    arc.quadTo(
        QPointF((start.x() + to.x()) / 2, layout.rect.top() - layout.rect.height() * 0.15), to
    )
    painter.drawPath(arc)


def paint_ring(painter: QPainter, layout: StretchLayout, hole: int, color: str) -> None:
    painter.setPen(QPen(QColor(color), 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(layout.hole(0, hole), layout.peg * 1.15, layout.peg * 1.15)


def paint_cross(painter: QPainter, layout: StretchLayout, hole: int) -> None:
    center, reach = layout.hole(0, hole), layout.peg * 0.7
    painter.setPen(QPen(QColor(THEMES[Theme.LIGHT].wrong), 4, c=Qt.PenCapStyle.RoundCap))
    for slant in (QPointF(reach, reach), QPointF(reach, -reach)):
        painter.drawLine(center - slant, center + slant)


def paint_counting(painter: QPainter, layout: StretchLayout, front: int, last: int) -> None:
    """Each hole past the front peg gets its number, as it is counted aloud."""
    crowded = text_width("00", layout.text, bold=True) > layout.pitch * 0.9
    for hole in range(front + 1, last + 1):
        raised = crowded and hole - front > 9 and (hole - front) % 2
        above = layout.hole(0, hole) - QPointF(
            0, layout.rect.height() * 0.16 + (layout.text if raised else 0)
        )
        where = around(above.x(), above.y(), 2 * layout.pitch, layout.text * 1.4)
        draw_text(painter, where, str(hole - front), layout.text, COLORS.on_wood, bold=True)


def paint_peg_jumping(
    painter: QPainter, rect: QRectF, before: Ledger, after: Ledger, share: float, style: Style
) -> None:
    """A whole stretch, with a back peg `share` of the way through its jump."""
    side = after.jumped_since(before)[0]
    pegs, landing = before.pegs[side], after.scores[side]
    stretch = Stretch.around(before, side, landing - pegs.front)
    layout = StretchLayout(rect, stretch, style)
    paint_stretch(painter, rect, stretch, after.target, style)
    standing = replace(after, pegs=(*after.pegs[:side], pegs, *after.pegs[side + 1 :]))
    paint_standing_pegs(painter, layout, standing, back_hole(pegs), side)
    start, end = layout.hole(side, back_hole(pegs)), layout.hole(side, landing)
    flying = start + (end - start) * share - QPointF(0, math.sin(share * math.pi) * layout.peg * 3)
    paint_jump(painter, layout, back_hole(pegs), flying, side)
    paint_peg(painter, flying, layout.peg * 1.25, side)
