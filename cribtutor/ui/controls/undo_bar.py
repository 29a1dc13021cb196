"""What has just been done, and the way to take it back."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cribtutor.storage.people import Undo
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import Button, Outcome


class UndoBar(QWidget):
    """`changed` gives the id of what was changed: a group, a person or a game."""

    changed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._done: list[tuple[str, str, Undo]] = []
        self.outcome, self.button = Outcome(), Button("", self.undo)
        parts = row((self.outcome, 1), self.button)
        parts.setAlignment(self.button, Qt.AlignmentFlag.AlignRight)
        self.setLayout(parts)
        self.button.hide()

    def do(self, subject: str, doing: str, news: str, act: Callable[[], Undo]) -> None:
        with self.outcome.of(news):
            self.did(subject, doing, act())

    def did(self, subject: str, doing: str, undo: Undo) -> None:
        """For what has been done already."""
        self._done.append((subject, doing, undo))
        self._tell(subject)

    def undo(self) -> None:
        if self._done:
            subject, doing, undo = self._done.pop()
            with self.outcome.of(f"Undid {doing}."):
                try:
                    undo()
                finally:
                    self._tell(subject)

    def _tell(self, subject: str) -> None:
        self.button.setText(f"Undo {self._done[-1][1]}" if self._done else "")
        self.button.setVisible(bool(self._done))
        self.changed.emit(subject)
