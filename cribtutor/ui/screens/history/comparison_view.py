"""Two choices on the felt, one above the other, each with its bars."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.comparison import Bar, Side
from cribtutor.ui.art.card_art import paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.felt_art import face_up, lay_out, paint_piles
from cribtutor.ui.art.lettering import LEFT, RIGHT, draw_text
from cribtutor.ui.art.painting import fill_rounded
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.zooming import zoomed

_LEAST_WIDTH, _LEAST_SIDE, _GAP = 520, 112, 8
_BARS_SHARE, _LEAST_BARS, _BAR_ROW = 0.31, 170, 38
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
            height = (whole.height() - _GAP) / 2
            felts = (QRectF(0, top, whole.width(), height) for top in (0, height + _GAP))
            for side, felt in zip(self.sides, felts, strict=False):
                _paint_side(painter, felt, side)


def _paint_side(painter: QPainter, felt: QRectF, side: Side) -> None:
    fill_rounded(painter, felt, 12, COLORS.felt)
    width = max(_LEAST_BARS, felt.width() * _BARS_SHARE)
    placed = lay_out((side.piles,), felt.adjusted(18, 6, -width - 36, -6))
    paint_piles(painter, placed, felt)
    for card, slot in face_up(placed):
        paint_card(painter, slot, card)
    pitch = min(_BAR_ROW, (felt.height() - 12) / len(side.bars))
    top = felt.center().y() - pitch * len(side.bars) / 2
    for place, bar in enumerate(side.bars):
        _paint_bar(
            painter, QRectF(felt.right() - width - 16, top + place * pitch, width, pitch), bar
        )


def _paint_bar(painter: QPainter, rect: QRectF, bar: Bar) -> None:
    words = QRectF(rect.left(), rect.top(), rect.width(), rect.height() * 0.6)
    draw_text(painter, words.adjusted(0, 0, -44, 0), bar.name, 15, COLORS.on_felt, align=LEFT)
    draw_text(painter, words, bar.figure, 15, COLORS.on_felt, bold=True, align=RIGHT)
    track = QRectF(rect.left(), words.bottom(), rect.width(), rect.height() * 0.22)
    fill_rounded(painter, track, track.height() / 2, COLORS.rail)
    track.setWidth(track.width() * bar.share)
    color = _IN_YOUR_FAVOR if bar.in_your_favor else COLORS.highlight
    fill_rounded(painter, track, track.height() / 2, color)
