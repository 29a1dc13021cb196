"""Counting card by card: pick some cards, then name their combination."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.learning.counting.claims import Claim, Name, unchecked_rows
from cribtutor.learning.questions.on_the_show import ClaimsQuestion
from cribtutor.rules.words import listed
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Button, Label, announce
from cribtutor.ui.controls.exercises.form import Form
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.tabletop.hand_view import HandView
from cribtutor.ui.controls.zooming import in_tight_window

KEYS = {
    Name.FIFTEEN: "F",
    Name.PAIR: "P",
    Name.RUN: "R",
    Name.FLUSH: "L",
    Name.NOBS: "N",
    Name.THREE_OF_A_KIND: "T",
    Name.FOUR_OF_A_KIND: "O",
    Name.DOUBLE_RUN: "D",
}
_HOW = "Pick cards above, then name what they make. Each claim is listed here until you check."
_BY_EAR = "Pick cards with 1 to 5, then name them: {keys}. Backspace takes one back. Enter checks."


class ClaimsForm(Form):
    def __init__(self, question: ClaimsQuestion, view: HandView) -> None:
        super().__init__()
        self._hand, self._view = question.hand, view
        self._claims: tuple[Claim, ...] = ()
        self.buttons = {n: Button(n.capitalize(), partial(self._claim, n)) for n in question.names}
        self.take_back = Button("Take back", self._take_back)
        self.error = Label("", "error", wrap=True)
        keys = ", ".join(f"{KEYS[name]} {name}" for name in question.names)
        advice = Label(f"Keys: 1 to 5 pick cards; {keys}.", "muted", wrap=True)
        self.keys = _BY_EAR.format(keys=keys)
        tray = Flow((*self.buttons.values(), self.take_back), 6, justified=True)
        if in_tight_window(view):
            # Under the cards, the buttons would leave no room for the chart.
            self.setLayout(column(tray, self.error, advice))
        else:
            view.set_tray(tray)
            self.setLayout(column(self.error, advice))
        view.felt.show_keys(starter=True)
        self._list(())

    def draft(self) -> tuple[Claim, ...] | None:
        return self._claims or None

    def submit(self) -> None:
        if self._picked:
            self.error.say("Press what the raised cards make, or click them to put them back.")
        else:
            self.answered.emit(self._claims)

    def show_exercise(self, exercise: Exercise) -> None:
        super().show_exercise(exercise)
        if exercise.answer and not (exercise.revealed or self._claims):
            self._list(exercise.answer)

    def take_focus(self) -> None:
        self._view.felt.focus_cards()

    def card_clicked(self, place: int) -> None:
        self.error.say("")
        self._view.chart.clearSelection()

    def handle_key(self, event: QKeyEvent) -> bool:
        keys = {KEYS[name]: button for name, button in self.buttons.items()}
        undoing = event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
        if button := self.take_back if undoing else keys.get(event.text().upper()):
            button.click()
        return button is not None

    @property
    def _picked(self) -> tuple[int, ...]:
        """Cards that rose because a row was chosen were not picked."""
        return self._view.felt.lifted if self._view.chart.current is None else ()

    def _claim(self, name: Name) -> None:
        if self._picked:
            claim = Claim(name, self._picked)
            announce(self, f"Claimed {self._said(claim)}.")
            self._list((*self._claims, claim))
        else:
            self.error.say("Pick the cards first, then name them.")

    def _take_back(self) -> None:
        """The chosen claim, or else the last."""
        chosen = self._view.chart.current
        place = len(self._claims) - 1 if chosen is None else chosen
        announce(self, f"Took back {self._said(self._claims[place])}.")
        self.take_focus()
        self._list(self._claims[:place] + self._claims[place + 1 :])

    def _said(self, claim: Claim) -> str:
        return f"{claim.name}: {listed(card.name for card in self._hand.at(claim.places))}"

    def _list(self, claims: tuple[Claim, ...]) -> None:
        self._claims = claims
        self.error.say("")
        self.take_back.setEnabled(bool(claims))
        self._view.show_chart(unchecked_rows(self._hand, claims), _HOW)
        self._view.chart.keep_in_view(len(claims) - 1)
