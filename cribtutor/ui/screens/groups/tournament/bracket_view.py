"""The last rounds of a knockout, as the projector draws them."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.slides import Bracket
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import fill_rounded
from cribtutor.ui.art.tournament_art import paint_bracket
from cribtutor.ui.controls.zooming import zoomed

_TEXT, _LEAST_WIDTH = 14, 420


class BracketView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._bracket: Bracket
        self.setAccessibleName("The bracket")
        self.setMinimumHeight(13 * _TEXT)

    def show_bracket(self, bracket: Bracket) -> None:
        self._bracket = bracket
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with zoomed(self, _LEAST_WIDTH) as (painter, whole):
            fill_rounded(painter, whole, 12, COLORS.felt)
            paint_bracket(painter, whole.adjusted(10, 6, -10, -6), self._bracket, _TEXT)
