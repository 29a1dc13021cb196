"""The table of a task: piles of cards, a hand over its chart, or the scratchpad."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from cribtutor.activities.scenes import Counting, Pegging, Spread, View
from cribtutor.ui.widgets.arranging import column, holding
from cribtutor.ui.widgets.banner import Banner
from cribtutor.ui.widgets.felt import Felt
from cribtutor.ui.widgets.hand_view import HandView
from cribtutor.ui.widgets.scratchpad import Scratchpad


class Stage(QStackedWidget):
    card_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.hand_view = HandView()
        self.scratchpad = Scratchpad()
        self._spread, self._beside_pad = Felt(), Felt()
        self._pegging = holding(column((self.scratchpad, 3), (self._beside_pad, 2)))
        self.banner = Banner()
        self.setMinimumHeight(120)
        self.felt = self._spread
        for page in (self.banner, self._spread, self.hand_view, self._pegging):
            self.addWidget(page)
        for felt in (self._spread, self.hand_view.felt, self._beside_pad):
            felt.card_clicked.connect(self.card_clicked)

    def show_view(self, view: View | str, placeholder: str = "") -> None:
        """Words can take the place of cards. `placeholder` stands in an empty chart."""
        match view:
            case str():
                self.setCurrentWidget(self.banner)
                self.banner.say(view)
            case Spread():
                self.setCurrentWidget(self._spread)
                self.felt = self._spread
                self.felt.show_rows(view.rows)
            case Counting():
                self.setCurrentWidget(self.hand_view)
                self.felt = self.hand_view.felt
                self.hand_view.show_hand(
                    view.hand, view.chart, label=view.label, placeholder=placeholder
                )
            case Pegging():
                self.setCurrentWidget(self._pegging)
                self.felt = self._beside_pad
                self.felt.show_rows(view.rows)
                self.felt.setVisible(bool(view.rows))
                self.scratchpad.show_play(view)
