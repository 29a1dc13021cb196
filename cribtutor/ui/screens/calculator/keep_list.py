"""The 15 keeps in rank order, each with its figures."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.calculator.keep_table import KeepTable
from cribtutor.rules.cards import Card, Cards, labels
from cribtutor.rules.show import HAND_SIZE
from cribtutor.ui.art.card_art import chip_picture
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import draw_text
from cribtutor.ui.art.painting import fill_rounded, painter_on
from cribtutor.ui.controls.row_list import RowList
from cribtutor.ui.controls.zooming import is_cramped

# The left and right edges of the keep, the throw and the figures, as shares of a row's width.
_ONE_LINE = (0.01, 0.32), (0.34, 0.495), (0.505, 0.995)
_STACKED = (0.01, 0.64), (0.675, 0.99), (0.01, 0.99)


class KeepList(RowList):
    heading_rows = 1

    def __init__(self) -> None:
        super().__init__("Keeps, best first")
        self.table: KeepTable
        self._chips: dict[Card, QPixmap] = {}

    def show_table(self, table: KeepTable) -> None:
        self.table = table
        self.set_rows(
            [f"Keep {labels(k.keep)}: {table.in_brief(n)}" for n, k in enumerate(table.keeps)]
        )
        self.choose(0)
        QWidget.update(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stack(is_cramped(self, self.least_width))
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        cell = self._cells(self._row_rect)[0]
        size = QSizeF(cell.width() / HAND_SIZE * 0.92, cell.height() * 0.8)
        with painter_on(self.viewport()) as painter:
            painter.scale(self.zoom, self.zoom)
            self._chips = {card: chip_picture(painter, size, card) for card in self.table.dealt}
        super().paintEvent(event)

    def paint_heading(self, painter: QPainter, rect: QRectF) -> None:
        headings = ("Keep", "Throw", *self.table.lines[0])
        for cell, heading in zip(self._cells(rect), headings, strict=True):
            draw_text(painter, cell, heading.upper(), 12, COLORS.muted, bold=True)

    @property
    def _row_rect(self) -> QRectF:
        return QRectF(0, 0, self.viewport().width() / self.zoom, self.row_height / self.zoom)

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        line, (keep, throw, *cells) = self.table.lines[index], self._cells(rect)
        if index == self.current:
            fill_rounded(painter, rect, 6, COLORS.right_wash, COLORS.right, 1.5)
        self._paint_chips(painter, keep, self.table.keeps[index].keep)
        self._paint_chips(painter, throw, self.table.keeps[index].throw)
        size = max(14, keep.height() * 0.45)
        for cell, (heading, figure) in zip(cells, line.items(), strict=True):
            main = heading == self.table.ranked_by
            draw_text(painter, cell, figure, size, COLORS.ink if main else COLORS.muted, bold=main)

    def _paint_chips(self, painter: QPainter, cell: QRectF, cards: Cards) -> None:
        pitch, top = cell.width() / len(cards), cell.top() + cell.height() * 0.1
        for place, card in enumerate(cards):
            corner = QPointF(cell.left() + (place + 0.04) * pitch, top)
            painter.drawPixmap(corner, self._chips[card])

    def _cells(self, rect: QRectF) -> list[QRectF]:
        """The keep, the throw, and then each figure."""
        keep, throw, (start, end) = _STACKED if self.stacked else _ONE_LINE
        left, top, width, height = rect.left(), rect.top(), rect.width(), rect.height()
        height, figures = height / 2 if self.stacked else height, len(self.table.lines[0])
        pitch, below = width * (end - start) / figures, top + height if self.stacked else top
        cards = [QRectF(left + a * width, top, (b - a) * width, height) for a, b in (keep, throw)]
        left += start * width
        return cards + [QRectF(left + n * pitch, below, pitch, height) for n in range(figures)]
