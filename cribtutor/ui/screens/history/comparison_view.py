"""Two choices on the felt, one above the other, each with its bars."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.comparison import Bar, Side
from cribtutor.ui.art.card_art import paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.felt_art import Placed, lay_out, paint_piles
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text
from cribtutor.ui.art.painting import fill_rounded, saved
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.zooming import zoomed

_LEAST_WIDTH, _LEAST_SIDE, _GAP, _MARGIN = 520, 100, 8, 18
_BARS_SHARE, _LEAST_BARS, _BAR_ROW = 0.31, 172, 38
# The felt is dark in every theme.
_IN_YOUR_FAVOR = "#7fd9a6"


class ComparisonView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sides: Sequence[Side] = ()
        self.setAccessibleName("Two choices")

    def show_sides(self, sides: Sequence[Side]) -> None:
        self.sides = sides
        self.setAccessibleDescription(". ".join(side.spoken for side in sides))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH - 100, 2 * _LEAST_SIDE + scaled(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self, _LEAST_WIDTH) as (painter, whole):
            felt = QRectF(0, 0, whole.width(), (whole.height() - _GAP) / 2)
            inner = felt.adjusted(_MARGIN, _MARGIN / 3, -_MARGIN, -_MARGIN / 3)
            cards, bars = QRectF(inner), QRectF(inner)
            bars.setLeft(inner.right() - max(_LEAST_BARS, whole.width() * _BARS_SHARE))
            cards.setRight(bars.left() - _MARGIN)
            # The two rows are laid out together, so that their cards are of one size.
            cards.setHeight(2 * inner.height())
            placed = iter(lay_out(tuple(side.piles for side in self.sides), cards))
            for place, side in enumerate(self.sides):
                fill_rounded(painter, felt, 12, COLORS.felt)
                _paint_bars(painter, bars, side.bars)
                with saved(painter):
                    painter.translate(0, -place * inner.height())
                    _paint_cards(painter, felt, [next(placed) for _ in side.piles], side.laid)
                painter.translate(0, felt.height() + _GAP)


def _paint_cards(painter: QPainter, felt: QRectF, piles: list[Placed], laid: str) -> None:
    paint_piles(painter, piles, felt)
    for placed in piles:
        for card, slot in zip(placed.pile.cards, placed.slots, strict=True):
            paint_card(painter, slot, card, lifted=placed.pile.label == laid)


def _paint_bars(painter: QPainter, room: QRectF, bars: Sequence[Bar]) -> None:
    pitch = min(_BAR_ROW, room.height() / len(bars))
    top = room.center().y() - pitch * len(bars) / 2
    for place, bar in enumerate(bars):
        _paint_bar(painter, QRectF(room.left(), top + place * pitch, room.width(), pitch), bar)


def _paint_bar(painter: QPainter, rect: QRectF, bar: Bar) -> None:
    words = QRectF(rect.left(), rect.top(), rect.width(), rect.height() * 0.6)
    draw_text(painter, words.adjusted(0, 0, -44, 0), bar.name, 15, COLORS.on_felt, align=LEFT)
    draw_text(painter, words, bar.figure, 15, COLORS.on_felt, bold=True, align=RIGHT)
    track = QRectF(rect.left(), words.bottom(), rect.width(), rect.height() * 0.22)
    fill_rounded(painter, track, track.height() / 2, COLORS.rail)
    track.setWidth(track.width() * bar.share)
    color = _IN_YOUR_FAVOR if bar.in_your_favor else COLORS.highlight
    fill_rounded(painter, track, track.height() / 2, color)
