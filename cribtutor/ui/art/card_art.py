"""The faces and backs of cards, painted at any size."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from cribtutor.rules.cards import Card, Rank
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.court_art import COURT_ASPECT, paint_court
from cribtutor.ui.art.lettering import LEFT, draw_text, text_width
from cribtutor.ui.art.painting import around, fill_rounded, picture, saved, stamp
from cribtutor.ui.art.style import GRAY, SCREEN, Style
from cribtutor.ui.art.suit_art import paint_suit, suit_color
from cribtutor.ui.art.theme import text_scale

ASPECT = 0.72

# Below this width, pips would be specks, so a card shows one rank and one suit.
_LEAST_WIDTH_FOR_PIPS = 58
# The size of the rank in a corner, as a share of the card's width.
_INDEX_SHARE = 0.24
# The widest that a court figure can be and leave both corners clear.
_COURT_SHARE = 0.46
_CLEAR = "#00000000"
_SHADOW = "#30000000"
_DIMMING = "#6617503f"
_BACK = "#8c2f39"
_BACK_PATTERN = "#c9838a"

# The heights (from -1 to 1) of each number's pips, in the two side columns and the middle one.
_THIRD = 1 / 3
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -_THIRD, _THIRD, 1), (0,)),
    10: ((-1, -_THIRD, _THIRD, 1), (-2 * _THIRD, 2 * _THIRD)),
}


def corner_radius(rect: QRectF) -> float:
    return rect.width() * 0.09


def paint_card(
    painter: QPainter,
    rect: QRectF,
    card: Card,
    style: Style = SCREEN,
    *,
    lifted: bool = False,
    dimmed: bool = False,
) -> None:
    """A lifted card has a bright edge; raising it is the caller's part."""
    if style.projected:
        _paint_jumbo_face(painter, rect, card, style)
    elif style.on_paper:
        # Painted directly, so that a PDF stays sharp.
        _paint_face(painter, rect, card, style)
    else:
        # A picture lands on whole pixels, and what is painted over it must too.
        rect = QRectF(rect.topLeft().toPoint(), rect.size())
        stamp(painter, rect, _paint_face, card, style)
    radius = corner_radius(rect)
    if lifted:
        edge = max(2.5, rect.width() * 0.04)
        fill_rounded(painter, rect, radius, _CLEAR, COLORS.highlight, edge)
    if dimmed:
        fill_rounded(painter, rect, radius, _DIMMING)


def _paint_face(painter: QPainter, rect: QRectF, card: Card, style: Style) -> None:
    radius, width = corner_radius(rect), rect.width()
    if not style.on_paper:
        fill_rounded(painter, rect.translated(0, width * 0.025), radius, _SHADOW)
    fill_rounded(painter, rect, radius, COLORS.card, style.colors.outline)
    # With large text, the pips give way to a large rank sooner. Only a screen has a text size.
    if width < _LEAST_WIDTH_FOR_PIPS * (text_scale() if style == SCREEN else 1):
        _paint_small_face(painter, rect, card, style)
        return
    _paint_index(painter, rect, card, style)
    _paint_middle(painter, rect, card, style)
    with saved(painter):
        painter.translate(rect.center() * 2)
        painter.rotate(180)
        _paint_index(painter, rect, card, style)


def paint_back(painter: QPainter, rect: QRectF) -> None:
    radius, margin = corner_radius(rect), rect.width() * 0.07
    fill_rounded(painter, rect, radius, COLORS.card, COLORS.outline)
    inner = rect.adjusted(margin, margin, -margin, -margin)
    fill_rounded(painter, inner, radius / 2, _BACK)
    with saved(painter):
        painter.setClipRect(inner.adjusted(margin, margin, -margin, -margin))
        painter.setPen(QPen(QColor(_BACK_PATTERN), max(1.0, margin / 5)))
        reach = inner.height() / 2
        for step in range(-6, 7):
            middle = inner.center() + QPointF(step * inner.width() / 4.5, 0)
            for slant in (QPointF(reach, reach), QPointF(-reach, reach)):
                painter.drawLine(middle - slant, middle + slant)


def paint_chip(painter: QPainter, rect: QRectF, card: Card, style: Style = SCREEN) -> None:
    """A card as a small tag: its rank and suit side by side."""
    if style == SCREEN:
        stamp(painter, rect, _paint_chip, card, style)
    else:
        _paint_chip(painter, rect, card, style)


def chip_picture(painter: QPainter, size: QSizeF, card: Card) -> QPixmap:
    """For a list that shows the same few cards many times."""
    return picture(painter, size, _paint_chip, card, SCREEN)


def _paint_chip(painter: QPainter, rect: QRectF, card: Card, style: Style) -> None:
    edge = GRAY if style.on_paper else COLORS.outline
    fill_rounded(painter, rect, rect.height() * 0.25, COLORS.card, edge)
    size = min(rect.height() * 0.66, rect.width() * 0.34)
    rank_width = text_width(card.rank.label, size, bold=True) + 1
    suit_width = size * 0.95 if card.suit else 0
    left = rect.center().x() - (rank_width + suit_width) / 2
    where = QRectF(left, rect.top(), rank_width, rect.height())
    draw_text(
        painter, where, card.rank.label, size, suit_color(card.suit, style), bold=True, align=LEFT
    )
    if card.suit:
        pip = around(where.right() + suit_width * 0.58, rect.center().y(), size * 0.8, size * 0.8)
        paint_suit(painter, pip, card.suit, style)


def _paint_small_face(painter: QPainter, rect: QRectF, card: Card, style: Style) -> None:
    width, suit, color = rect.width(), card.suit, suit_color(card.suit, style)
    if suit is None:
        draw_text(painter, rect, card.rank.label, width * 0.6, color, bold=True)
        return
    corner = QRectF(rect.left() + width * 0.09, rect.top() + width * 0.05, width * 0.8, width * 0.5)
    draw_text(painter, corner, card.rank.label, width * 0.44, color, bold=True, align=LEFT)
    x, y = rect.left() + width * 0.34, rect.top() + width * 0.88
    paint_suit(painter, around(x, y, width * 0.48, width * 0.48), suit, style)


def _paint_jumbo_face(painter: QPainter, rect: QRectF, card: Card, style: Style) -> None:
    """One large rank and suit, since a corner cannot be read from the back row."""
    width, (x, y) = rect.width(), (rect.center().x(), rect.center().y())
    fill_rounded(painter, rect, corner_radius(rect), COLORS.card, COLORS.outline)
    step, color = rect.height() * 0.22 if card.suit else 0, suit_color(card.suit, style)
    rank = around(x, y - step, width, rect.height() * 0.6)
    draw_text(
        painter, rank, card.rank.label, width * 0.64, color, bold=True, least=style.least_text
    )
    if card.suit:
        paint_suit(painter, around(x, y + step, width * 0.48, width * 0.48), card.suit)


def _paint_index(painter: QPainter, rect: QRectF, card: Card, style: Style) -> None:
    width = rect.width()
    x, y = rect.left() + width * 0.155, rect.top() + width * 0.18
    with saved(painter):
        painter.translate(x, y)
        # A ten is narrowed rather than shrunk, as on real cards.
        painter.scale(0.68 if card.rank is Rank.TEN else 0.92, 1)
        where = around(0, 0, width, width * 0.3)
        draw_text(
            painter,
            where,
            card.rank.label,
            width * _INDEX_SHARE,
            suit_color(card.suit, style),
            bold=True,
        )
    if card.suit:
        paint_suit(
            painter, around(x, y + width * 0.23, width * 0.15, width * 0.15), card.suit, style
        )


def _paint_middle(painter: QPainter, rect: QRectF, card: Card, style: Style) -> None:
    width, color = rect.width(), suit_color(card.suit, style)
    x, y = rect.center().x(), rect.center().y()
    if card.suit is None:
        where = around(x, y, width * 0.7, width * 0.6)
        draw_text(painter, where, card.rank.label, width * 0.46, color, bold=True)
    elif card.rank is Rank.ACE:
        paint_suit(painter, around(x, y, width * 0.46, width * 0.46), card.suit, style)
    elif card.rank > Rank.TEN:
        frame = around(x, y, width * _COURT_SHARE, width * _COURT_SHARE / COURT_ASPECT)
        paint_court(painter, frame, card.rank, card.suit, style)
    else:
        sides, middle = _PIPS[card.rank]
        size = width * (0.2 if card.rank < Rank.SEVEN else 0.16)
        spots = [(side, height) for height in sides for side in (-1, 1)]
        for side, height in (*spots, *((0, height) for height in middle)):
            spot = around(x + side * width * 0.135, y + height * width * 0.43, size, size)
            paint_suit(painter, spot, card.suit, style, inverted=height > 0)
