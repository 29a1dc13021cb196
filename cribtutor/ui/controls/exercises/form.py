"""What every way of answering has in common."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.lessons.exercise import Exercise


class Form(QWidget):
    """With an `action`, the answer is given by the main button, which bears that name.

    `keys` tells someone who cannot see the form how to answer.
    """

    answered = Signal(object)
    action = "Check"
    keys = ""

    def draft(self) -> Any:
        """What has been entered, or None if nothing has. Raises if it cannot be read."""
        return None

    def submit(self) -> None:
        self.answered.emit(self.draft())

    def act(self) -> None:
        """The main button was pressed."""
        self.submit()

    def show_exercise(self, exercise: Exercise) -> None:
        self.setVisible(not exercise.revealed)

    def take_focus(self) -> None:
        self.setFocus()

    def card_clicked(self, place: int) -> None:
        """A card on the felt was clicked."""

    def handle_key(self, event: QKeyEvent) -> bool:
        """Take a key that nothing else on the page wanted."""
        return False
