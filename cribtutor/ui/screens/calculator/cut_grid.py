"""What a keep scores with each starter that could be cut."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.coach.keeps import Keep
from cribtutor.rules.cards import Card, Rank, Suit
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import draw_text
from cribtutor.ui.art.painting import around, fill_rounded, painter_on
from cribtutor.ui.art.suit_art import paint_suit
from cribtutor.ui.art.theme import scaled


class CutGrid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points: dict[Card, int] = {}
        self.setAccessibleName("Score for each starter")

    def show_keep(self, keep: Keep) -> None:
        self.points = keep.cuts
        self.setAccessibleDescription(", ".join(f"{c.name} {n}" for c, n in self.points.items()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inner = QRectF(self.rect()).adjusted(8, 4, -8, -5)
        width, height = inner.width() / (len(Rank) + 1), inner.height() / (len(Suit) + 1)
        size = max(13, height * 0.55, min(scaled(13), height * 0.85))

        def cell(place: int, line: int, lines: int = 1) -> QRectF:
            x, y = inner.left() + place * width, inner.top() + line * height
            return QRectF(x, y, width, height * lines).adjusted(1, 1, -1, -1)

        with painter_on(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 12, COLORS.panel, COLORS.line)
            draw_text(painter, cell(0, 0), "Starter", size * 0.9, COLORS.muted, bold=True)
            for rank in Rank:
                draw_text(painter, cell(rank, 0), rank.label, size, COLORS.muted, bold=True)
            lines = {suit: line for line, suit in enumerate(Suit, start=1)}
            for suit, line in lines.items():
                center = cell(0, line).center()
                fill_rounded(
                    painter, around(center.x(), center.y(), size * 2, height - 2), 4, COLORS.card
                )
                paint_suit(painter, around(center.x(), center.y(), size, size), suit)
            shades = {points: self._shade(points) for points in set(self.points.values())}
            for card, points in self.points.items():
                where = cell(card.rank, lines[card.suit]) if card.suit else cell(card.rank, 1, 4)
                painter.fillRect(where, shades[points])
                draw_text(painter, where, str(points), size, COLORS.ink)

    def _shade(self, points: int) -> QColor:
        low, high = min(self.points.values()), max(self.points.values())
        shade = QColor(COLORS.highlight)
        shade.setAlphaF(0.08 + 0.34 * (points - low) / max(1, high - low))
        return shade
