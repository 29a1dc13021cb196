"""A hand on the felt, above a chart with a row for each combination."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.scene import hand_piles
from cribtutor.learning.counting.verdict import Mark, Row
from cribtutor.rules.cards import Cards
from cribtutor.rules.show import Hand
from cribtutor.ui.art.chart_art import paint_heading, paint_row, text_size
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.lettering import LEFT, draw_text
from cribtutor.ui.art.painting import color_of, painter_on
from cribtutor.ui.art.theme import BODY_SIZE
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.row_list import LEAST_ROW, PADDING, RowList
from cribtutor.ui.controls.tabletop.felt import Felt
from cribtutor.ui.controls.zooming import is_cramped

_FOOTNOTE = "Each row sits under its cards. Click one, or press ↑ ↓, to lift them."
_SPACING = 8
_HEADING = 0.7
_CAPTION_SHARE = 0.29
_COMFORTABLE_ROW = LEAST_ROW + 8


class Chart(RowList):
    """A row for each combination, under the cards that it comes from."""

    def __init__(self) -> None:
        super().__init__("Combinations")
        self.rows: tuple[Row, ...] = ()
        self._cards: Cards = ()
        self._columns: Sequence[float] = ()
        self._xs: Sequence[float] = ()
        self._placeholder = ""

    def show_rows(self, cards: Cards, rows: tuple[Row, ...], placeholder: str = "") -> None:
        self._cards, self.rows, self._placeholder = cards, rows, placeholder
        self.heading_rows = _HEADING if any(row.name for row in rows) else 0
        self.set_rows([self._said(row) for row in rows])

    def align(self, columns: Sequence[float]) -> None:
        """Take the x of each card above."""
        self._columns = columns
        self.viewport().update()

    def paint_row(self, painter: QPainter, index: int, rect: QRectF) -> None:
        row, chosen = self.rows[index], index == self.current
        paint_row(painter, rect, row, self._cards, self._xs, chosen=chosen, stacked=self.stacked)

    def paint_heading(self, painter: QPainter, rect: QRectF) -> None:
        first = (self._columns[0] - PADDING) / self.zoom
        size = BODY_SIZE if self.stacked else text_size(self.row_height / self.zoom, first)
        paint_heading(painter, rect, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.viewport().rect())
        self._xs = [(x - PADDING) / self.zoom for x in self._columns]
        with painter_on(self.viewport()) as painter:
            painter.scale(self.zoom, self.zoom)
            self._paint_behind(painter, QRectF(QPointF(), area.size() / self.zoom))
        super().paintEvent(event)

    def _paint_behind(self, painter: QPainter, area: QRectF) -> None:
        if not self.rows:
            inner = area.adjusted(14, 0, -14, 0)
            draw_text(painter, inner, self._placeholder, 16, COLORS.muted, wrap=True)
        elif not self.stacked:
            bottom = self.count * self.row_height / self.zoom
            for x in self._xs:
                painter.fillRect(round(x), 0, 1, round(bottom), color_of(COLORS.quiet_wash))
            foot = QRectF(14, area.height() - 30, area.width() - 28, 30)
            if foot.top() > bottom:
                draw_text(painter, foot, _FOOTNOTE, 13, COLORS.muted, align=LEFT)

    def _said(self, row: Row) -> str:
        names = (self._cards[place].name for place in row.places)
        what = f"{row.name} for {row.points}, {row.so_far} so far" if row.name else row.call
        return ", ".join(filter(None, (what, *names, row.mark)))


class HandView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.felt = Felt()
        self.chart = Chart()
        self.felt.setParent(self)
        self.chart.setParent(self)
        self._tray: Flow | None = None
        self.felt.laid_out.connect(self._align)
        self.chart.chosen.connect(self._lift)

    def show_hand(
        self,
        hand: Hand,
        rows: tuple[Row, ...] = (),
        *,
        label: str | None = None,
        placeholder: str = "",
    ) -> None:
        self.felt.show_rows((hand_piles(hand, label),))
        self.show_chart(rows, placeholder)

    def show_chart(self, rows: tuple[Row, ...], placeholder: str = "") -> None:
        """The first thing that went wrong, if anything did, is lifted at once."""
        self.felt.lift(())
        self._share_height(len(rows))
        self.chart.show_rows(tuple(button.card for button in self.felt.cards), rows, placeholder)
        for index, row in enumerate(rows):
            if row.mark not in (Mark.UNMARKED, Mark.FOUND) and row.places:
                self.chart.choose(index)
                break

    def choose(self, index: int | None) -> None:
        """Lift a row's cards or, with None, lay them all down."""
        if index is None:
            self.chart.clearSelection()
            self.felt.lift(())
        else:
            self.chart.choose(index)

    def set_tray(self, tray: Flow | None) -> None:
        """Controls between the cards and the chart. They get their room with the next rows."""
        if self._tray:
            self._tray.hide()
            self._tray.deleteLater()
        self._tray = tray
        if tray:
            tray.setParent(self)
            tray.show()

    def minimumSizeHint(self) -> QSize:
        return QSize(440, 200)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height(self.chart.count)

    def _share_height(self, rows: int) -> None:
        """The felt gives way to a long chart, down to the least height it needs."""
        tray = self._tray.height_at(self.width()) + _SPACING if self._tray else 0
        width, height = self.width(), self.height() - _SPACING - tray
        left_over = height - (rows + _HEADING) * _COMFORTABLE_ROW * self.chart.zoom - 2 * PADDING
        # With no rows to label or lift, the cards can be larger.
        charted = bool(rows or self._tray)
        cramped = is_cramped(self, self.chart.least_width)
        self.chart.stack(cramped)
        wanted = min(width * 0.28, height * 0.45) if charted else min(width * 0.42, height * 0.6)
        least = min(self.felt.height_for_row(width, above=charted), height / 2) if cramped else 0
        felt = round(max(self.felt.minimumHeight(), least, min(wanted, left_over)))
        beside = _CAPTION_SHARE if charted and not cramped else 0
        self.felt.fit(QSize(width, felt), beside, above=charted and cramped)
        if self._tray:
            self._tray.setGeometry(0, felt + _SPACING, width, tray - _SPACING)
        self.chart.setGeometry(0, felt + _SPACING + tray, width, height - felt)

    def _align(self) -> None:
        self.chart.align([card.x() + card.width() / 2 for card in self.felt.cards])

    def _lift(self, index: int) -> None:
        row = self.chart.rows[index]
        self.felt.lift(row.lifted, row.working)
