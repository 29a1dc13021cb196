"""What the table is asking, and the buttons and keys that answer it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.scene import Pegging
from cribtutor.rules.cards import Rank
from cribtutor.ui.art.theme import TARGET, scaled, set_look
from cribtutor.ui.controls.arranging import clear, column, row
from cribtutor.ui.controls.basic import Button, Label, announce, is_enter, quiet_button
from cribtutor.ui.controls.games.keys import (
    TEN_OR_ACE,
    NumberKeys,
    RankKeys,
    is_ten_or_ace,
    typed_rank,
)
from cribtutor.ui.controls.popover import Popover

_SHORT = 56


class PromptBar(QWidget):
    """`answered` carries what to do, so that the screen can run it and show any refusal."""

    answered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.prompt = Prompt("", "")
        self.buttons: dict[str, Button] = {}
        self._typed = self._text = self._typing_for = ""
        self.words, self.rule = Label("", "strong", wrap=True), Label(wrap=True)
        self.why = quiet_button("Why?", self._explain)
        self._popover = Popover(self.why)
        self._popover.setLayout(column(self.rule, margin=14))
        self.ranks, self.numbers = RankKeys(self._card), NumberKeys(self._number)
        self._beside, self._below = row(spacing=4), row(spacing=4)
        asking = row((self.words, 1), self.why, self._beside)
        self.setLayout(column(asking, self._below, self.ranks, self.numbers, spacing=6))

    def show_prompt(self, prompt: Prompt, text: str, typing_for: str = "") -> None:
        """With `typing_for`, a side's name, numbers are typed for it and get no row of keys."""
        old, self.prompt, self._text, self._typing_for = self.prompt, prompt, text, typing_for
        self._typed = self._typed if prompt.take_number and prompt.text == old.text else ""
        self.ranks.setVisible(prompt.take_card is not None)
        self.numbers.setVisible(prompt.take_number is not None and not typing_for)
        self._popover.hide()
        clear(self._beside)
        clear(self._below)
        self.buttons = {option.key: self._button(option) for option in prompt.options}
        below = prompt.view and len(prompt.options) > 1
        for button in self.buttons.values():
            (self._below if below else self._beside).addWidget(button)
        self._show_words()
        announce(self, prompt.text if prompt.text != old.text else "")

    def show_error(self, message: str) -> None:
        self.words.setText(message)
        set_look(self.words, "wrong")

    def handle_key(self, event: QKeyEvent) -> bool:
        key, prompt = ENTER if is_enter(event) else event.text().upper(), self.prompt
        if prompt.take_number and key.isdecimal():
            self._typed = (self._typed + key)[:3]
        elif self._typed and key == ENTER:
            self._number(int(self._typed))
            return True
        elif self._typed and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self._typed = self._typed[:-1] if event.key() == Qt.Key.Key_Backspace else ""
        elif key in self.buttons or key == "?":
            self.buttons.get(key, self.why).click()
            return True
        elif prompt.take_card and is_ten_or_ace(event):
            self.words.setText(TEN_OR_ACE)
            return True
        elif prompt.take_card and (rank := typed_rank(event)):
            self._card(rank)
            return True
        elif typed_rank(event) and isinstance(prompt.view, Pegging):
            self.show_error(f"{key} was not entered. First: {self._text}")
            return True
        else:
            return False
        self._show_words()
        return True

    def _button(self, option: Option) -> Button:
        main = option.key == ENTER
        text = "" if main else f"{option.label} ({option.key})"
        return quiet_button(text, partial(self._choose, option), "primary" * main)

    def _choose(self, option: Option) -> None:
        if option.key == ENTER and self._typed:
            self._number(int(self._typed))
        else:
            self.answered.emit(option.choose)

    def _show_words(self) -> None:
        for option in self.prompt.options:
            if option.key == ENTER:
                label = f"Enter {self._typed}" if self._typed else option.label
                self.buttons[ENTER].setText(f"{label}  ⏎")
        whose = f" for {self._typing_for}" if self._typing_for else ""
        self.words.setText(f"{self._typed}{whose}: press Enter." if self._typed else self._text)
        self.words.setMinimumHeight(scaled(TARGET))
        set_look(self.words, "heading" if self._typed or len(self._text) < _SHORT else "strong")

    def _card(self, rank: Rank) -> None:
        self._give(self.prompt.take_card, rank)

    def _number(self, points: int) -> None:
        self._typed = ""
        self._show_words()
        self._give(self.prompt.take_number, points)

    def _give(self, take: Callable[..., None] | None, value: int) -> None:
        if take:
            self.answered.emit(partial(take, value))

    def _explain(self) -> None:
        if self._popover.isVisible():
            self._popover.hide()
        else:
            self.rule.setText(self.prompt.why)
            self._popover.setFixedWidth(min(scaled(460), self.width()))
            self._popover.open()
