"""Buttons for what a keyboard lacks: the four suits, and bold."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from cribtutor.activities.editor.fields import Words
from cribtutor.rules.cards import Suit
from cribtutor.ui.art.theme import application
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import quiet_button
from cribtutor.ui.screens.editor.boxes import WordsBox

_BOLD = "**"
_PARAGRAPH = "\u2029"


class TypingKeys(QWidget):
    """They type into whichever box of the `form` last had the focus."""

    def __init__(self, form: QWidget) -> None:
        super().__init__()
        self._form = form
        self._edit: QLineEdit | QPlainTextEdit | None = None
        self.bold = quiet_button("Bold", self._embolden)
        self.suits = {
            suit: quiet_button(suit.symbol, partial(self._type, suit.symbol), "key")
            for suit in Suit
        }
        for suit, button in self.suits.items():
            button.setAccessibleName(f"Type the sign for {suit.word}")
        self.setLayout(row(*self.suits.values(), self.bold, None, spacing=4))
        self.aim_at(None)
        application().focusChanged.connect(self._follow)

    def aim_at(self, widget: QWidget | None) -> None:
        self._edit = widget if isinstance(widget, QLineEdit | QPlainTextEdit) else None
        box = widget.parentWidget() if widget else None
        words = box.field if isinstance(box, WordsBox) else None
        self.bold.setEnabled(isinstance(words, Words) and words.markdown)
        for button in self.suits.values():
            button.setEnabled(self._edit is not None)

    def _follow(self, _: QWidget | None, now: QWidget | None) -> None:
        if isinstance(now, QLineEdit | QPlainTextEdit) and self._form.isAncestorOf(now):
            self.aim_at(now)

    def _type(self, text: str) -> None:
        if isinstance(self._edit, QLineEdit):
            self._edit.insert(text)
        elif self._edit:
            self._edit.insertPlainText(text)
        if self._edit:
            self._edit.setFocus()

    def _embolden(self) -> None:
        """The chosen words, or else the one at the cursor. Bold words are made plain again."""
        assert isinstance(self._edit, QPlainTextEdit)
        cursor, document = self._edit.textCursor(), self._edit.document()
        if not cursor.hasSelection():
            cursor.select(cursor.SelectionType.WordUnderCursor)
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        if all(document.characterAt(n) == "*" for n in (start - 2, start - 1, end, end + 1)):
            start, end = start - len(_BOLD), end + len(_BOLD)
        cursor.setPosition(start)
        cursor.setPosition(end, cursor.MoveMode.KeepAnchor)
        cursor.insertText("\n".join(map(_toggled, cursor.selectedText().split(_PARAGRAPH))))
        self._edit.setTextCursor(cursor)
        self._edit.setFocus()


def _toggled(text: str) -> str:
    """The marks work only against a word, so spaces stay outside them."""
    if _BOLD in text:
        return text.replace(_BOLD, "")
    words = text.strip()
    return text.replace(words, f"{_BOLD}{words}{_BOLD}", 1) if words else text
