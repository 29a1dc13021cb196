"""What every screen has, and what those have that are looked at in passing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from cribtutor.storage.database import Change, Database
from cribtutor.ui.controls.arranging import Panes, column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.shell.navigator import Navigator

_SCROLLING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Screen(Panes):
    """It is built on first use, and again after any change that it is `built_from`."""

    built_from = Change.NOTHING

    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__()
        self.database, self.navigator = database, navigator
        # What Undo and Redo in the Edit menu do here, if anything.
        self.on_undo: Callable[[], object] | None = None
        self.on_redo: Callable[[], object] | None = None

    def enter(self) -> None:
        """It has just been shown, and should take the focus."""

    def follow(self, change: Change) -> None:
        """Keep up with a change for which it need not be built again."""


class Aside(Screen):
    """Closing it goes back to the screen before."""

    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.leave = Button("Close", navigator.close_aside)

    def head(self, title: str) -> QLayout:
        return row(Label(title, "title"), None, self.leave)

    def arrange(self, title: str, body: QLayout) -> None:
        """As one column, which scrolls."""
        self.scroller = scrolling(holding(body))
        self.addWidget(
            holding(column(self.head(title), (self.scroller, 1), spacing=14, margin=MARGIN))
        )

    def enter(self) -> None:
        self.leave.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave.click()
        elif event.key() in _SCROLLING_KEYS:
            self.scroller.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
