"""Stars, ticks, bars of mastery and fans of cards: the small pictures of how learning is going."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cribtutor.activities.scene import Pile
from cribtutor.storage.bookmarks import MOST_STARS
from cribtutor.ui.art.card_art import ASPECT, paint_back, paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import around, fill_rounded

_STEP, _LEAST_STEP, _GAP = 1.1, 0.38, 0.3


def paint_stars(painter: QPainter, rect: QRectF, earned: int, color: str) -> None:
    """Those not earned are hollow."""
    radius = rect.height() / 2
    for place in range(MOST_STARS):
        center = rect.center() + QPointF((place - (MOST_STARS - 1) / 2) * radius * 2.2, 0)
        turns = ((n * math.pi / 5, radius * (0.42 if n % 2 else 0.95)) for n in range(10))
        painter.setPen(QPen(QColor(color), max(1.0, radius / 12)))
        painter.setBrush(QColor(color) if place < earned else Qt.BrushStyle.NoBrush)
        painter.drawPolygon([center + QPointF(math.sin(a), -math.cos(a)) * r for a, r in turns])


def paint_tick(painter: QPainter, center: QPointF, radius: float) -> None:
    fill_rounded(
        painter, around(center.x(), center.y(), 2 * radius, 2 * radius), radius, COLORS.right
    )
    painter.setPen(QPen(QColor(COLORS.panel), radius * 0.2, c=Qt.PenCapStyle.RoundCap))
    points = ((-0.38, 0.02), (-0.1, 0.3), (0.4, -0.28))
    painter.drawPolyline([center + QPointF(x, y) * radius for x, y in points])


def paint_bar(painter: QPainter, rect: QRectF, mastery: int) -> None:
    fill_rounded(painter, rect, rect.height() / 2, COLORS.quiet_wash, COLORS.line)
    if mastery:
        filled = QRectF(rect)
        filled.setWidth(max(rect.height(), rect.width() * mastery / 100))
        fill_rounded(painter, filled, rect.height() / 2, COLORS.right)


def paint_fan(
    painter: QPainter, rect: QRectF, piles: Sequence[Pile], *, centered: bool = False
) -> None:
    """The cards overlap as far as they must, with a gap between the piles."""
    if not piles:
        return
    steps, whole = sum(len(pile.cards) - 1 for pile in piles), len(piles) * (1 + _GAP) - _GAP
    width = min(rect.height() * ASPECT, rect.width() / (whole + steps * _LEAST_STEP))
    step = min(_STEP * width, (rect.width() - whole * width) / max(1, steps))
    spare = rect.width() - whole * width - steps * step
    x, top = rect.left() + (spare / 2 if centered else 0), rect.center().y() - width / ASPECT / 2
    for pile in piles:
        for card in pile.cards:
            slot = QRectF(x, top, width, width / ASPECT)
            if pile.face_down:
                paint_back(painter, slot)
            else:
                paint_card(painter, slot, card)
            x += step
        x += width * (1 + _GAP) - step
