"""A hand on the felt, above its combination chart."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.piles import hand_piles
from cribtutor.learning.marks import Mark, Row
from cribtutor.rules.show import Hand
from cribtutor.ui.widgets.chart import LEAST_ROW, PADDING, Chart
from cribtutor.ui.widgets.controls import scrolling
from cribtutor.ui.widgets.felt import Felt

_SPACING = 8
_COMFORTABLE_ROW = LEAST_ROW + 8


class HandView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.felt = Felt(caption_share=0.29)
        self.chart = Chart()
        self._scroll = scrolling(self.chart)
        self.felt.setParent(self)
        self._scroll.setParent(self)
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
        """The first thing that went wrong, if anything did, is lifted at once."""
        self.felt.show_rows((hand_piles(hand, label),))
        self.chart.show_rows(hand.cards, rows, placeholder)
        self._share_height()
        for index, row in enumerate(rows):
            if row.mark not in (Mark.UNMARKED, Mark.FOUND) and row.places:
                self.chart.choose(index)
                break

    def minimumSizeHint(self) -> QSize:
        return QSize(440, 220)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        """The felt gives way to a long chart, down to the least height it needs."""
        width, height = self.width(), self.height() - _SPACING
        left_over = height - len(self.chart.rows) * _COMFORTABLE_ROW - 2 * PADDING
        felt = round(max(self.felt.minimumHeight(), min(width * 0.28, height * 0.45, left_over)))
        self.felt.setGeometry(0, 0, width, felt)
        self._scroll.setGeometry(0, felt + _SPACING, width, height - felt)

    def _align(self) -> None:
        self.chart.align([card.x() + card.width() / 2 for card in self.felt.cards])

    def _lift(self, row: Row) -> None:
        self.felt.lift(row.places, row.working)
        if self.chart.current is not None:
            self._scroll.ensureVisible(
                0, round(self.chart.row_rect(self.chart.current).center().y())
            )
