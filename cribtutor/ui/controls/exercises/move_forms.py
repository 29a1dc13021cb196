"""Making a move: throwing to the crib, playing a card, typing one's own cards, choosing a way."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.learning.questions.moves import Choice, TypedCardsQuestion
from cribtutor.rules.cards import Cards, labels
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.play import GO
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.card_field import CardField
from cribtutor.ui.controls.exercises.form import Form
from cribtutor.ui.controls.tabletop.felt import Felt


def _lift_outcome(felt: Felt, exercise: Exercise) -> None:
    """Once the answer is out, its cards stand up from the rest."""
    if exercise.revealed:
        cards = exercise.outcome if isinstance(exercise.outcome, tuple) else (exercise.outcome,)
        felt.lift_cards(cards)


class ThrowForm(Form):
    action = "Throw"
    keys = "Pick two cards with 1 to 6, and press Enter."

    def __init__(self, felt: Felt) -> None:
        super().__init__()
        self._felt = felt
        self.setLayout(column(Label("Click two cards, or press their keys.", "muted", wrap=True)))
        felt.show_keys()

    def draft(self) -> Cards | None:
        return self._felt.lifted_cards or None

    def submit(self) -> None:
        self.answered.emit(self.draft() or ())

    def show_exercise(self, exercise: Exercise) -> None:
        super().show_exercise(exercise)
        if not (exercise.missed and exercise.task.consequence):
            _lift_outcome(self._felt, exercise)

    def take_focus(self) -> None:
        self._felt.focus_cards()


class TurnForm(Form):
    def __init__(self, felt: Felt, *, go: bool) -> None:
        super().__init__()
        self._felt, self.action = felt, "Go (G)" if go else ""
        how = "Click a card to play it, or press the key shown on it."
        self.keys = "Play a card with its key: 1 for the first, and so on."
        if go:
            how += " If none fits, say go."
            self.keys += " G says go."
        self.setLayout(column(Label(how, "muted", wrap=True)))
        felt.show_keys()

    def show_exercise(self, exercise: Exercise) -> None:
        super().show_exercise(exercise)
        # A bad card is played out on the table, which is then laid afresh.
        self._felt.show_keys(shown=not exercise.revealed)
        _lift_outcome(self._felt, exercise)

    def submit(self) -> None:
        """Enter plays the card that has the focus."""
        if focused := next((card for card in self._felt.cards if card.hasFocus()), None):
            focused.click()

    def take_focus(self) -> None:
        self._felt.focus_cards()

    def card_clicked(self, place: int) -> None:
        self._felt.lift(())
        self.answered.emit(self._felt.cards[place].card)

    def handle_key(self, event: QKeyEvent) -> bool:
        if going := event.text().upper() == "G" and bool(self.action):
            self.act()
        return going

    def act(self) -> None:
        self.answered.emit(GO)


class TypedCardsForm(Form):
    action = "Enter"
    keys = "Type each card as its rank and its suit’s letter, such as 5 H with no space."

    def __init__(self, question: TypedCardsQuestion) -> None:
        super().__init__()
        self._question = question
        self.field = CardField(
            question.label, lambda text: labels(question.parse(text)), camera=True
        )
        self.field.taken = question.seen
        self.field.submitted.connect(self.submit)
        self.setLayout(column(self.field))
        self.setFocusProxy(self.field)

    def submit(self) -> None:
        try:
            cards = self._question.parse(self.field.text)
        except CribbageError as error:
            self.field.show_error(error)
        else:
            self.answered.emit(cards)


class ChoiceForm(Form):
    action = ""
    keys = "Choose with Tab and Enter."

    def __init__(self, question: Choice) -> None:
        super().__init__()
        self.buttons = [
            Button(option, partial(self.answered.emit, number), "" if number else "primary")
            for number, option in enumerate(question.options)
        ]
        self.setLayout(column(*self.buttons))
        self.setFocusProxy(self.buttons[0])

    def submit(self) -> None:
        self.take_focus()
