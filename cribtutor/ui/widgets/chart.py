"""The combination chart: a row for each combination, under the cards it comes from."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from cribtutor.learning.marks import Row
from cribtutor.rules.cards import Cards
from cribtutor.ui.colors import COLORS
from cribtutor.ui.widgets.chart_art import paint_row
from cribtutor.ui.widgets.lettering import LEFT, draw_text
from cribtutor.ui.widgets.row_list import PADDING, RowList

_FOOTNOTE = "Each row sits under its cards. Click one, or press ↑ ↓, to lift them."


class Chart(RowList):
    def __init__(self) -> None:
        super().__init__("Combinations")
        self.rows: tuple[Row, ...] = ()
        self._cards: Cards = ()
        self._columns: Sequence[float] = ()
        self._placeholder = ""

    def show_rows(self, cards: Cards, rows: tuple[Row, ...], placeholder: str = "") -> None:
        self._cards, self.rows, self._placeholder = cards, rows, placeholder
        self.set_rows([self._spoken(row) for row in rows])

    def align(self, columns: Sequence[float]) -> None:
        """Take the x of each card above."""
        self._columns = columns
        self.update()

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        row, chosen = self.rows[index], index == self.current
        paint_row(painter, rect, row, self._cards, self._xs, chosen=chosen, stacked=self.stacked)

    def paint_around(self, painter: QPainter) -> None:
        if not self.rows:
            inner = self.area.adjusted(20, 6, -20, -6)
            draw_text(painter, inner, self._placeholder, 16, COLORS.muted, wrap=True)
            return
        bottom = self.row_rect(self.count).top()
        painter.setPen(QColor(COLORS.quiet_wash))
        for x in () if self.stacked else self._xs:
            painter.drawLine(QPointF(x, PADDING), QPointF(x, bottom))
        foot = QRectF(20, self.area.height() - 36, self.area.width() - 40, 30)
        if foot.top() > bottom and not self.stacked:
            draw_text(painter, foot, _FOOTNOTE, 13, COLORS.muted, align=LEFT)

    @property
    def _xs(self) -> list[float]:
        return [x / self.zoom for x in self._columns]

    def _spoken(self, row: Row) -> str:
        names = (self._cards[place].name for place in row.places)
        return ", ".join(filter(None, (row.call, *names, row.mark)))
