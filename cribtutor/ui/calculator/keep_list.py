"""The 15 keeps in rank order, each with its figures."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from cribtutor.activities.keep_table import KeepTable
from cribtutor.rules.cards import Card, Cards, labels
from cribtutor.rules.show import HAND_SIZE
from cribtutor.ui.colors import COLORS
from cribtutor.ui.widgets.card_art import chip_picture
from cribtutor.ui.widgets.painting import draw_text, fill_rounded
from cribtutor.ui.widgets.row_list import RowList

# The left and right edges of each part of a row, as shares of its width.
_KEEP, _THROW, _FIGURES = (0.01, 0.32), (0.34, 0.495), (0.505, 0.995)
_CHIP = (_KEEP[1] - _KEEP[0]) / HAND_SIZE


class KeepList(RowList):
    headed = True

    def __init__(self) -> None:
        super().__init__("Keeps, best first")
        self.table: KeepTable
        self._chips: dict[Card, QPixmap] = {}

    def show_table(self, table: KeepTable) -> None:
        self.table = table
        self.set_rows([f"Keep {labels(n.ranked.alone.keep)}: {n.verdict}" for n in table.lines])
        self.choose(0)

    def paint_around(self, painter: QPainter) -> None:
        rect, headings = self.row_rect(-1), ("Keep", "Throw", *self.table.lines[0].figures)
        size = QSizeF(rect.width() * _CHIP * 0.92, rect.height() * 0.8)
        self._chips = {card: chip_picture(painter, size, card) for card in self.table.dealt}
        cells = (_cell(rect, *_KEEP), _cell(rect, *_THROW), *self._figure_cells(rect))
        for cell, heading in zip(cells, headings, strict=True):
            draw_text(painter, cell, heading.upper(), 12, COLORS.muted, bold=True)

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        line, size = self.table.lines[index], max(14, rect.height() * 0.45)
        if index == self.current:
            fill_rounded(painter, rect, 6, COLORS.right_wash, COLORS.right, 1.5)
        self._paint_chips(painter, rect, _KEEP[0], line.ranked.alone.keep)
        self._paint_chips(painter, rect, _THROW[0], line.ranked.alone.throw)
        for cell, heading in zip(self._figure_cells(rect), line.figures, strict=True):
            main = heading == line.ranked_by
            color = COLORS.ink if main else COLORS.muted
            draw_text(painter, cell, line.figures[heading], size, color, bold=main)

    def _paint_chips(self, painter: QPainter, rect: QRectF, start: float, cards: Cards) -> None:
        pitch, top = rect.width() * _CHIP, rect.top() + rect.height() * 0.1
        left = rect.left() + rect.width() * start + pitch * 0.04
        for place, card in enumerate(cards):
            painter.drawPixmap(QPointF(left + place * pitch, top), self._chips[card])

    def _figure_cells(self, rect: QRectF) -> list[QRectF]:
        whole, number = _cell(rect, *_FIGURES), len(self.table.lines[0].figures)
        left, top, width, height = whole.left(), whole.top(), whole.width() / number, whole.height()
        return [QRectF(left + place * width, top, width, height) for place in range(number)]


def _cell(rect: QRectF, left: float, right: float) -> QRectF:
    return rect.adjusted(rect.width() * left, 0, -rect.width() * (1 - right), 0)
