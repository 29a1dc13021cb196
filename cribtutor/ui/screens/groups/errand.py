"""A page that takes the place of the group for one job, and then goes back to it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cribtutor.ui.controls.arranging import Part, column, row
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.flow import Flow


class Errand(QWidget):
    """`ended` gives anything that there is to say of it."""

    ended = Signal(str)

    def __init__(self, leave: str) -> None:
        super().__init__()
        self.eyebrow, self.title = Label("", "eyebrow", wrap=True), Label("", "title", wrap=True)
        self.leave, self.outcome = Button(leave, self.end), Outcome()

    def arrange(self, buttons: tuple[Button, ...], *body: Part) -> None:
        head = row((column(self.eyebrow, self.title, spacing=0), 1), Flow(buttons, 6))
        self.setLayout(column(head, *body, self.outcome))

    @property
    def is_under_way(self) -> bool:
        """Whether it should wait while another screen is looked at."""
        return False

    def undo(self) -> None:
        """Only what was done on this page."""

    def end(self) -> None:
        self.ended.emit("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.leave.isVisible():
            self.leave.click()
        else:
            super().keyPressEvent(event)
