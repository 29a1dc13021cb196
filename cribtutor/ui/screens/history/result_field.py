"""The line in which a result from elsewhere is typed, with what was understood of it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.activities.games.entered_results import EnteredResult
from cribtutor.activities.games.result_line import EXAMPLE
from cribtutor.rules.errors import CribbageError
from cribtutor.storage.database import Database
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import Label, announce, quiet_button


class _Line(QLineEdit):
    """While it is empty, Ctrl+Z is left to the window, to take back the result just added."""

    def event(self, event: QEvent) -> bool:
        is_undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if is_undo and event.type() == QEvent.Type.ShortcutOverride and not self.text():
            return False
        return super().event(event)


class ResultField(QWidget):
    """`on_entry` is given each result that was understood and is to be added."""

    def __init__(self, database: Database, on_entry: Callable[[EnteredResult], object]) -> None:
        super().__init__()
        self._database, self._on_entry = database, on_entry
        self.edit = _Line(
            placeholderText=f"Played elsewhere? Type it like this: yesterday {EXAMPLE}"
        )
        self.edit.setAccessibleName("A result played elsewhere")
        self.add = quiet_button("Add result", self._submit)
        self.message = Label("", "muted", wrap=True)
        self.setLayout(column(row((self.edit, 1), self.add), self.message, spacing=4))
        self.message.hide()
        self.edit.textChanged.connect(self.read_again)
        self.edit.returnPressed.connect(self._submit)

    def read_again(self) -> None:
        """A line that is only half typed is not yet wrong, so its fault is told quietly."""
        text = self.edit.text().strip()
        try:
            self._say(text and EnteredResult(self._database, text).reading, "small")
        except CribbageError as error:
            self._say(str(error), "muted")

    def _submit(self) -> None:
        try:
            result = EnteredResult(self._database, self.edit.text())
        except CribbageError as error:
            self._say(str(error), "error")
            announce(self, str(error))
        else:
            self.edit.setText("")
            self._on_entry(result)
        self.edit.setFocus()

    def _say(self, words: str, look: str) -> None:
        self.message.say(words)
        self.edit.setAccessibleDescription(words)
        set_look(self.message, look)
        set_look(self.edit, "wrong" if look == "error" else "")
