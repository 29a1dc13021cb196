"""The four suits as outlines, so that they are sharp at any size and need no font."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cribtutor.rules.cards import Suit
from cribtutor.ui.art.painting import saved
from cribtutor.ui.art.style import BLACK, SCREEN, Style

_SUITS = tuple(Suit)


def suit_color(suit: Suit | None, style: Style) -> str:
    return style.colors.suits[_SUITS.index(suit)] if suit else style.colors.on_card


def paint_suit(
    painter: QPainter, rect: QRectF, suit: Suit, style: Style = SCREEN, *, inverted: bool = False
) -> None:
    half = min(rect.width(), rect.height()) / 2
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(half, -half if inverted else half)
        if suit.is_red and style.on_paper:
            pen = QPen(QColor(BLACK), 0.17, j=Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(_outline(suit), pen)
        else:
            painter.fillPath(_outline(suit), QColor(suit_color(suit, style)))


@cache
def _outline(suit: Suit) -> QPainterPath:
    """Within the square from -1 to 1."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    match suit:
        case Suit.DIAMONDS:
            path.moveTo(0, -1)
            for x, y, bend_x, bend_y in (
                (0.78, 0, 0.33, -0.45),
                (0, 1, 0.33, 0.45),
                (-0.78, 0, -0.33, 0.45),
                (0, -1, -0.33, -0.45),
            ):
                path.quadTo(bend_x, bend_y, x, y)
        case Suit.HEARTS:
            _add_heart(path, tip=0.95, top=-0.9)
        case Suit.SPADES:
            _add_heart(path, tip=-1, top=0.62)
            _add_stem(path, 1)
        case Suit.CLUBS:
            for leaf in (QPointF(0, -0.55), QPointF(-0.52, 0.2), QPointF(0.52, 0.2)):
                path.addEllipse(leaf, 0.44, 0.44)
            path.addEllipse(QPointF(0, 0), 0.25, 0.25)
            _add_stem(path, 1)
    return path


def _add_heart(path: QPainterPath, tip: float, top: float) -> None:
    def y(share: float) -> float:
        return top + (tip - top) * share

    path.moveTo(0, tip)
    path.cubicTo(0.3, y(0.74), 0.93, y(0.55), 0.93, y(0.27))
    path.cubicTo(0.93, y(-0.05), 0.17, y(-0.1), 0, y(0.22))
    path.cubicTo(-0.17, y(-0.1), -0.93, y(-0.05), -0.93, y(0.27))
    path.cubicTo(-0.93, y(0.55), -0.3, y(0.74), 0, tip)


def _add_stem(path: QPainterPath, foot: float) -> None:
    path.moveTo(0, 0)
    path.quadTo(0.06, 0.8, 0.38, foot)
    path.lineTo(-0.38, foot)
    path.quadTo(-0.06, 0.8, 0, 0)
