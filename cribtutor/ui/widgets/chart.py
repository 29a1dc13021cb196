"""The combination chart: a row for each combination, under the cards it comes from."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.learning.marks import Row
from cribtutor.rules.cards import Cards
from cribtutor.ui.theme import COLORS
from cribtutor.ui.widgets.chart_art import paint_row
from cribtutor.ui.widgets.painting import LEFT, draw_text, fill_rounded, painter_on

LEAST_ROW = 19
PADDING = 6
_FOOTNOTE = "Each row sits under its cards. Click one, or press ↑ ↓, to lift them."
_STEPS = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}


class Chart(QWidget):
    chosen = Signal(Row)

    def __init__(self) -> None:
        super().__init__()
        self.rows: tuple[Row, ...] = ()
        self.current: int | None = None
        self._cards: Cards = ()
        self._columns: Sequence[float] = ()
        self._placeholder = ""
        self.setAccessibleName("Combinations")

    def show_rows(self, cards: Cards, rows: tuple[Row, ...], placeholder: str = "") -> None:
        self._cards, self.rows, self._placeholder = cards, rows, placeholder
        self.current = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if rows else Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(len(rows) * LEAST_ROW + 2 * PADDING)
        self.setAccessibleDescription(". ".join(map(self._spoken, rows)) or placeholder)
        self.update()

    def align(self, columns: Sequence[float]) -> None:
        """Take the x of each card above."""
        self._columns = columns
        self.update()

    def choose(self, index: int) -> None:
        self.current = index
        self.update()
        self.chosen.emit(self.rows[index])

    def step(self, event: QKeyEvent) -> bool:
        """Move to the next row if the key is Up or Down, wherever the focus is."""
        step = _STEPS.get(event.key())
        if not (step and self.rows):
            return False
        start = self.current if self.current is not None else -1 if step > 0 else 0
        self.choose((start + step) % len(self.rows))
        return True

    def row_rect(self, index: int) -> QRectF:
        roomy = max(38, self.width() / 21)
        height = min(roomy, (self.height() - 2 * PADDING) / max(1, len(self.rows)))
        return QRectF(PADDING, PADDING + index * height, self.width() - 2 * PADDING, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.step(event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(len(self.rows)):
            if self.row_rect(index).contains(event.position()):
                self.choose(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        edge = (COLORS.focus, 2) if self.hasFocus() else (COLORS.line, 1)
        with painter_on(self) as painter:
            fill_rounded(painter, whole, 12, COLORS.panel, *edge)
            if not self.rows:
                inner = whole.adjusted(40, 10, -40, -10)
                draw_text(painter, inner, self._placeholder, 16, COLORS.muted, wrap=True)
                return
            bottom = self.row_rect(len(self.rows)).top()
            painter.setPen(QColor(COLORS.quiet_wash))
            for x in self._columns:
                painter.drawLine(QPointF(x, PADDING), QPointF(x, bottom))
            for index, row in enumerate(self.rows):
                rect, chosen = self.row_rect(index), index == self.current
                paint_row(painter, rect, row, self._cards, self._columns, chosen=chosen)
            foot = QRectF(20, whole.bottom() - 36, whole.width() - 40, 30)
            if foot.top() > bottom:
                draw_text(painter, foot, _FOOTNOTE, 13, COLORS.muted, align=LEFT)

    def _spoken(self, row: Row) -> str:
        names = (self._cards[place].name for place in row.places)
        return ", ".join(filter(None, (row.call, *names, row.mark)))
