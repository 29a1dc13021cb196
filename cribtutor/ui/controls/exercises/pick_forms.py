"""Answering by pointing: at one of a few answers, or at cards on the felt."""

import textwrap
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from cribtutor.activities.aloud.wording import for_the_ear
from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.learning.questions.question import Pick, PickCards
from cribtutor.rules.cards import Cards
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import ARROWS, Button, Label
from cribtutor.ui.controls.exercises.form import Form
from cribtutor.ui.controls.tabletop.felt import Felt

# A button does not wrap its words. This many letters fit across the narrowest column.
_LETTERS_ACROSS = 26


class PickForm(Form):
    action = ""
    keys = "Choose with Tab and Enter."

    def __init__(self, question: Pick) -> None:
        super().__init__()
        self._options = [textwrap.fill(option, _LETTERS_ACROSS) for option in question.options]
        self._tried = 0
        self.buttons = [
            Button(option, partial(self._pick, place)) for place, option in enumerate(self._options)
        ]
        self._spoken = [for_the_ear(option).rstrip(".") for option in question.options]
        for button, spoken in zip(self.buttons, self._spoken, strict=True):
            button.setAccessibleName(spoken)
        self._crossed_out: set[int] = set()
        short = max(map(len, self._options)) < _LETTERS_ACROSS // 2
        self._across = 2 if short and len(self.buttons) % 2 == 0 else 1
        grid = QGridLayout()
        for place, button in enumerate(self.buttons):
            grid.addWidget(button, *divmod(place, self._across))
        self.setLayout(column(grid))

    def submit(self) -> None:
        self.take_focus()

    def show_exercise(self, exercise: Exercise) -> None:
        super().show_exercise(exercise)
        if exercise.missed:
            self._tried = exercise.answer
            self._crossed_out.add(self._tried)
            self.buttons[self._tried].setText(f"✗ {self._options[self._tried]}")
            self.buttons[self._tried].setAccessibleName(f"{self._spoken[self._tried]}, ruled out")

    def take_focus(self) -> None:
        self.buttons[self._tried].setFocus()

    def _pick(self, place: int) -> None:
        """A second Enter on the same answer must not use up the other try."""
        if place not in self._crossed_out:
            self.answered.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows are taken here, before the scrolling column can take them."""
        if event.key() not in ARROWS:
            super().keyPressEvent(event)
            return
        right, down = ARROWS[event.key()]
        here = next((n for n, button in enumerate(self.buttons) if button.hasFocus()), 0)
        self.buttons[(here + right + down * self._across) % len(self.buttons)].setFocus()


class PickCardsForm(Form):
    keys = "Pick cards with their keys, 1 for the first, or with Tab and Space. Enter checks."

    def __init__(self, question: PickCards, felt: Felt) -> None:
        super().__init__()
        self._wanted, self._felt = question.wanted, felt
        how = "Click a card to pick it or put it back, or press the key shown on it."
        self.error = Label("", "error", wrap=True)
        self.setLayout(column(Label(how, "muted", wrap=True), self.error))
        felt.show_keys(starter=True)

    def draft(self) -> Cards | None:
        return self._felt.lifted_cards or None

    def submit(self) -> None:
        picked = self.draft()
        self.error.say("" if picked else "Pick a card first.")
        if picked:
            self.answered.emit(picked)

    def show_exercise(self, exercise: Exercise) -> None:
        super().show_exercise(exercise)
        if exercise.revealed:
            self._felt.lift_cards(self._wanted)

    def take_focus(self) -> None:
        self._felt.focus_cards()
