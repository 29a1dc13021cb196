"""What has just been done to a group, and the way to take it back."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cribtutor.storage.people import Undo
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import Button, Outcome


class UndoBar(QWidget):
    """`changed` gives the id of the group that was changed."""

    changed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._done: list[tuple[str, str, Undo]] = []
        self.outcome, self.button = Outcome(), Button("", self.undo)
        parts = row((self.outcome, 1), self.button)
        parts.setAlignment(self.button, Qt.AlignmentFlag.AlignRight)
        self.setLayout(parts)
        self.button.hide()

    def do(self, group: str, doing: str, news: str, act: Callable[[], Undo]) -> None:
        with self.outcome.of(news):
            self._done.append((group, doing, act()))
            self._tell(group)

    def undo(self) -> None:
        if self._done:
            group, doing, undo = self._done.pop()
            with self.outcome.of(f"Undid {doing}."):
                undo()
            self._tell(group)

    def _tell(self, group: str) -> None:
        self.button.setText(f"Undo {self._done[-1][1]}" if self._done else "")
        self.button.setVisible(bool(self._done))
        self.changed.emit(group)
