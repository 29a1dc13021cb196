"""A line in which something is typed, with what was understood of it underneath."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.rules.errors import CribbageError
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column, row
from cribtutor.ui.controls.basic import Label, announce, quiet_button

_FIELD_LOOKS = {"error": "wrong", "missed": "missed"}


class YieldingEdit(QLineEdit):
    """While it is empty, Ctrl+Z is left to the window, to take back what was just entered."""

    def event(self, event: QEvent) -> bool:
        is_undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if is_undo and event.type() == QEvent.Type.ShortcutOverride and not self.text():
            return False
        return super().event(event)


class EntryLine(QWidget):
    """`read` says what a text means, and `take` enters it. Either may refuse it."""

    def __init__(
        self,
        name: str,
        placeholder: str,
        verb: str,
        take: Callable[[str], object],
        read: Callable[[str], str] = lambda _: "",
    ) -> None:
        super().__init__()
        self._read, self._take, self._at_rest = read, take, ("", "muted")
        self.edit = YieldingEdit(placeholderText=placeholder)
        self.edit.setAccessibleName(name)
        self.add = quiet_button(verb, self._submit)
        self.message = Label("", "muted", wrap=True)
        self.setLayout(column(row((self.edit, 1), self.add), self.message, spacing=4))
        self.setFocusProxy(self.edit)
        self.message.hide()
        self.edit.textChanged.connect(self.read_again)
        self.edit.returnPressed.connect(self._submit)

    def rest_on(self, words: str, look: str = "muted") -> None:
        """What to say while the line is empty."""
        self._at_rest = (words, look)
        self.read_again()

    def read_again(self) -> None:
        """A line that is only half typed is not yet wrong, so its fault is told quietly."""
        text = self.edit.text().strip()
        try:
            self._say(*(self._reading(text) if text else self._at_rest))
        except CribbageError as error:
            self._say(str(error), "muted")

    def _reading(self, text: str) -> tuple[str, str]:
        """What it means, and the look to say that in."""
        return self._read(text), "small"

    def _submit(self) -> None:
        self.edit.setFocus()
        try:
            self._take(self.edit.text())
        except CribbageError as error:
            self._say(str(error), "error")
            announce(self, str(error))
        else:
            self.edit.setText("")

    def _say(self, words: str, look: str) -> None:
        self.message.say(words)
        self.edit.setAccessibleDescription(words)
        set_look(self.message, look)
        set_look(self.edit, _FIELD_LOOKS.get(look, ""))
