"""What a game is asking, and the buttons and keys that answer it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.scene import Pegging
from cribtutor.rules.cards import Card
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.play import GO, Go
from cribtutor.ui.art.theme import TARGET, scaled, set_look
from cribtutor.ui.controls.arranging import Part, clear, column, holding, row
from cribtutor.ui.controls.basic import Button, Label, announce, is_enter, quiet_button
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.games.keys import (
    TEN_OR_ACE,
    NumberKeys,
    RankKeys,
    is_ten_or_ace,
    typed_card,
)
from cribtutor.ui.controls.keyboard import text_of
from cribtutor.ui.controls.popover import Popover
from cribtutor.ui.controls.workspace import MARGIN

_SHORT = 56


class InputBar(QWidget):
    """It lies across a screen or, if `upright`, stands in a narrow column."""

    acted = Signal()

    def __init__(self, *, upright: bool = False) -> None:
        super().__init__()
        self.prompt, self._upright = Prompt(""), upright
        self.buttons: dict[str, Button] = {}
        self._typed = self._text = self._typing_for = ""
        self.words, self.rule = Label("", "strong", wrap=True), Label(wrap=True)
        self.why = quiet_button("Why?", self._explain)
        self._popover = Popover(self.why)
        # The buttons that answer are below it.
        self._popover.upward = self._popover.leftward = True
        self._popover.setLayout(column(self.rule, margin=14))
        self.ranks, self.numbers = (
            RankKeys(lambda rank: self.give(Card(rank))),
            NumberKeys(self.give),
        )
        self.field = QLineEdit(placeholderText="or type them: 5 5 J Q")
        self.field.setAccessibleName("Cards")
        self.field.textEdited.connect(self._take_text)
        self.field.setMaximumWidth(scaled(230))
        self.go = quiet_button("Go (G)", partial(self.give, GO), "key")
        # The ranks keep their places when the play begins.
        reserved = self.go.sizePolicy()
        reserved.setRetainSizeWhenHidden(not upright)
        self.go.setSizePolicy(reserved)
        self._cards = holding(row((self.ranks, 13), (self.go, 2), spacing=4))
        self._beside, self._below = row(spacing=4), column(spacing=0)
        asking = row((self.words, 1), self.field, self.why, self._beside)
        keys = (self.numbers, self._cards)
        # In a column the main button comes last, so that it stays in one place. Across a screen
        # the cards do, and numbers never take their place.
        parts: tuple[Part, ...] = (*keys, self._below) if upright else (self._below, *keys)
        self.setLayout(column(asking, *parts, spacing=6))
        # Until a prompt asks for them, they must not claim the width of a screen.
        for unasked in (*keys, self.field):
            unasked.hide()

    def show_prompt(self, prompt: Prompt, text: str, typing_for: str = "") -> None:
        """With `typing_for`, a side's name, numbers are typed for it and get no row of keys."""
        old, self.prompt, self._text, self._typing_for = self.prompt, prompt, text, typing_for
        self._typed = self._typed if prompt.take_number and prompt.text == old.text else ""
        if prompt.take_number:
            self.numbers.offer(prompt.numbers)
        self.numbers.setVisible(
            prompt.take_number is not None and not (typing_for or prompt.claims)
        )
        self._cards.setVisible(self._takes_ranks or (prompt.view is not None and not self._upright))
        self.ranks.setEnabled(self._takes_ranks)
        self.go.setEnabled(prompt.take_go is not None)
        self.go.setVisible(isinstance(prompt.view, Pegging))
        self.field.setVisible(prompt.take_text is not None)
        if self.field.text() != prompt.typed:
            self.field.setText(prompt.typed)
        self.why.setVisible(bool(prompt.why))
        self._popover.hide()
        clear(self._beside)
        clear(self._below)
        self.buttons = {
            option.key or option.label: self._button(option, option in prompt.claims)
            for option in (*prompt.claims, *prompt.options)
        }
        if self.buttons and (
            self._upright or (prompt.view and (len(self.buttons) > 1 or ENTER in self.buttons))
        ):
            self._below.addWidget(Flow(self.buttons.values(), justified=True))
        else:
            for button in self.buttons.values():
                self._beside.addWidget(button)
        self._show_words()

    def act(self, action: Callable[[], object]) -> None:
        """Do something to the game. If it is refused, the reason takes the place of the prompt."""
        try:
            action()
        except CribbageError as error:
            self.complain(str(error))
        else:
            self.acted.emit()

    def give(self, given: Card | Go | int) -> None:
        """A stray card does not wipe a number that is half typed."""
        if isinstance(given, int):
            self._type("")
        self.act(partial(self.prompt.take, given))

    def handle_key(self, event: QKeyEvent) -> bool:
        key, prompt = ENTER if is_enter(event) else text_of(event).upper(), self.prompt
        if prompt.take_number and key.isdecimal():
            self._type((self._typed + key)[:3])
        elif self._typed and key == ENTER:
            self.give(int(self._typed))
        elif self._typed and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self._type(self._typed[:-1] if event.key() == Qt.Key.Key_Backspace else "")
        elif key in self.buttons or (key == "?" and prompt.why):
            self.buttons.get(key, self.why).click()
        elif key == "G" and prompt.take_go:
            self.give(GO)
        elif key == ENTER and self.numbers.isVisible():
            self.complain(f"A number is missing. {self._text}")
        elif self._takes_ranks and is_ten_or_ace(event):
            self.words.setText(TEN_OR_ACE)
            announce(self, TEN_OR_ACE)
        elif (card := typed_card(event)) and (self._takes_ranks or self._interrupts_the_play):
            self.give(card)
        else:
            return False
        return True

    @property
    def _takes_ranks(self) -> bool:
        return self.prompt.take_card is not None and not self.prompt.from_hand

    @property
    def _interrupts_the_play(self) -> bool:
        """Someone typing card after card must hear that one was not taken."""
        return isinstance(self.prompt.view, Pegging) and not self.prompt.from_hand

    def _button(self, option: Option, is_a_claim: bool) -> Button:
        if option.key == ENTER:
            return quiet_button("", partial(self._choose, option), "primary")
        label = f"{option.label} ({option.key})" if option.key else option.label
        return quiet_button(label, partial(self._choose, option), "points" if is_a_claim else "")

    def _take_text(self, text: str) -> None:
        if take_text := self.prompt.take_text:
            self.act(partial(take_text, text))

    def _choose(self, option: Option) -> None:
        if option.key == ENTER and self._typed:
            self.give(int(self._typed))
        else:
            self.act(option.choose)

    def _type(self, digits: str) -> None:
        self._typed = digits
        self._show_words()
        if digits:
            announce(self, self.words.text())

    def complain(self, message: str) -> None:
        self.words.setText(message)
        set_look(self.words, "wrong")
        announce(self, message)

    def _show_words(self) -> None:
        for option in self.prompt.options:
            if option.key == ENTER:
                label = f"Enter {self._typed}" if self._typed else option.label
                self.buttons[ENTER].setText(f"{label}  ⏎")
                self.buttons[ENTER].setAccessibleName(option.label)
        whose = f" for {self._typing_for}" if self._typing_for else ""
        self.words.setText(f"{self._typed}{whose}: press Enter." if self._typed else self._text)
        self.words.setMinimumHeight(scaled(TARGET))
        set_look(self.words, "heading" if self._typed or len(self._text) < _SHORT else "strong")

    def _explain(self) -> None:
        if self._popover.isVisible():
            self._popover.hide()
        else:
            self.rule.setText(" ".join(self.prompt.why))
            self._popover.setFixedWidth(min(scaled(460), self.window().width() - 2 * MARGIN))
            self._popover.open()
            announce(self, self.rule.text())
