"""Text and cards for a projector: nothing is ever drawn smaller than the back row can read."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from cribtutor.rules.cards import Card
from cribtutor.ui.art.card_art import corner_radius, paint_card
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import CENTER
from cribtutor.ui.art.painting import around, fill_rounded
from cribtutor.ui.art.suit_art import paint_suit, suit_color
from cribtutor.ui.art.theme import font

LINES_A_SCREEN = 30
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_WRAP = Qt.TextFlag.TextWordWrap.value
_INDEX_SHARE = 0.24
_DIMMING = "#8817503f"


@dataclass(frozen=True, slots=True)
class Pen:
    """Sizes are in `unit`s, the least height of text."""

    painter: QPainter
    unit: float

    @classmethod
    def for_screen(cls, painter: QPainter, height: float) -> "Pen":
        return cls(painter, math.ceil(height / LINES_A_SCREEN))

    def measure(self, text: str, width: float, size: float = 1, *, bold: bool = False) -> QRectF:
        metrics = QFontMetricsF(font(self.unit * size, bold=bold))
        return metrics.boundingRect(QRectF(0, 0, width, 0), TOP_LEFT.value | _WRAP, text)

    def write(
        self,
        rect: QRectF,
        text: str,
        size: float = 1,
        color: str = "",
        *,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTER,
    ) -> float:
        """As large as fits, from `size` down to 1. Gives the height taken."""
        while True:
            needed = self.measure(text, rect.width(), size, bold=bold)
            if size <= 1 or (needed.width() <= rect.width() and needed.height() <= rect.height()):
                break
            size = max(1, size - 0.1)
        self.painter.setFont(font(self.unit * size, bold=bold))
        self.painter.setPen(QColor(color or COLORS.on_felt))
        self.painter.drawText(rect, align.value | _WRAP | Qt.TextFlag.TextDontClip.value, text)
        return needed.height() if text else 0

    def card(self, rect: QRectF, card: Card, *, lifted: bool = False, dimmed: bool = False) -> None:
        """A card too small for its corner index to be read shows one large rank and suit."""
        width = rect.width()
        if width * _INDEX_SHARE >= self.unit:
            paint_card(self.painter, rect, card, lifted=lifted, dimmed=dimmed)
            return
        edge = (COLORS.highlight, width * 0.05) if lifted else (COLORS.outline, 1.0)
        fill_rounded(self.painter, rect, corner_radius(rect), COLORS.card, *edge)
        x, y, step = rect.center().x(), rect.center().y(), rect.height() * 0.22 * bool(card.suit)
        rank, size = around(x, y - step, width, rect.height() * 0.6), width * 0.5 / self.unit
        self.write(rank, card.rank.label, max(1, size), suit_color(card.suit), bold=True)
        if card.suit:
            paint_suit(self.painter, around(x, y + step, width * 0.45, width * 0.45), card.suit)
        if dimmed:
            fill_rounded(self.painter, rect, corner_radius(rect), _DIMMING)

    def chip(self, x: float, y: float, height: float, card: Card) -> None:
        rect = around(x, y, self.unit * 3, height)
        fill_rounded(self.painter, rect, height * 0.2, COLORS.card)
        rank = around(x - self.unit * 0.45 * bool(card.suit), y, self.unit * 1.7, self.unit * 1.3)
        self.write(rank, card.rank.label, 1, suit_color(card.suit), bold=True)
        if card.suit:
            pip = around(x + self.unit * 0.8, y, self.unit * 0.8, self.unit * 0.8)
            paint_suit(self.painter, pip, card.suit)
