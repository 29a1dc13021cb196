"""What the pages of the Tournament tab have in common."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.rules.errors import CribbageError
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import row, stack_when
from cribtutor.ui.controls.zooming import in_tight_window

_STACKED_HEIGHT = 260


class TournamentPage(QWidget):
    """Two parts, side by side if there is room. `acted` gives news, and whether it is a refusal."""

    acted = Signal(str, bool)

    def __init__(self, organizer: Organizer) -> None:
        super().__init__()
        self.organizer = organizer
        self._parts: QBoxLayout
        self._panes: tuple[QWidget, ...]

    @property
    def title(self) -> str:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        raise NotImplementedError

    def arrange(self, main: tuple[QWidget, int], side: tuple[QWidget, int]) -> None:
        self._parts, self._panes = row(main, side, spacing=14), (main[0], side[0])
        self.setLayout(self._parts)

    def share_out(self, *shares: int) -> None:
        for place, share in enumerate(shares):
            self._parts.setStretch(place, share)

    def act(self, action: Callable[[], str]) -> None:
        try:
            news = action()
        except CribbageError as error:
            self.acted.emit(str(error), True)
        else:
            self.acted.emit(news, False)

    def attempt(self, action: Callable[[], str]) -> str:
        """For a line that shows its own refusal. That may come of a change in another window."""
        try:
            return action()
        except CribbageError:
            self.acted.emit("", False)
            raise

    def resizeEvent(self, event: QResizeEvent) -> None:
        """One above the other, each keeps a useful height, and the screen scrolls."""
        stack_when(self._parts, stacked := in_tight_window(self))
        for pane in self._panes:
            pane.setMinimumHeight(scaled(_STACKED_HEIGHT) if stacked else 0)
