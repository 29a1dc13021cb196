"""The line for a result, which gives way to a question when it must not be taken as it stands."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from cribtutor.activities.groups.tournament.proposal import Proposal
from cribtutor.rules.errors import CribbageError
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Button, Label, Panel, announce
from cribtutor.ui.controls.entry_line import EntryLine
from cribtutor.ui.controls.flow import Flow

_SIDES: dict[int, int] = {Qt.Key.Key_Left: 0, Qt.Key.Key_Right: 1}
_KEYS = "The left arrow is {}, and the right arrow {}. Escape goes back."


class ResultEntry(EntryLine):
    """A line that would replace a result stands out while it is still being typed."""

    def __init__(self, propose: Callable[[str], Proposal], take: Callable[[str], None]) -> None:
        self._propose = propose
        super().__init__("A result", "Type a result", "Enter", take, lambda t: propose(t).words)

    def read_again(self) -> None:
        super().read_again()
        with suppress(CribbageError):
            if self.edit.text() and self._propose(self.edit.text()).replaces:
                for part in (self.edit, self.message):
                    set_look(part, "missed")


class Query(Panel):
    """`answered` gives a scoring, or None. `withdrawn` gives back the line that was typed.

    Only the arrows answer, so that neither a second Enter nor the next result can do so unseen.
    """

    answered = Signal(object)
    withdrawn = Signal(str)

    def __init__(self) -> None:
        super().__init__("missed")
        self._proposal: Proposal
        self._typed, self.question = "", Label("", "strong", wrap=True)
        self.answers = [Button("", partial(self._answer, side)) for side in _SIDES.values()]
        self.back = Button("Back", lambda: self.withdrawn.emit(self._typed), "plain")
        buttons = Flow((*self.answers, self.back), 6, justified=True)
        self.setLayout(column(self.question, buttons, spacing=6, margin=8))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.hide()

    def ask(self, proposal: Proposal, typed: str) -> None:
        self._proposal, self._typed = proposal, typed
        left, right = (answer.label for answer in proposal.answers)
        self.question.setText(proposal.words)
        self.answers[0].setText(f"← {left}")
        self.answers[1].setText(f"{right} →")
        self.setAccessibleName(proposal.words)
        announce(self, _KEYS.format(left, right))
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SIDES:
            self._answer(_SIDES[event.key()])
        elif event.key() == Qt.Key.Key_Escape:
            self.back.click()
        else:
            super().keyPressEvent(event)

    def _answer(self, side: int) -> None:
        self.answered.emit(self._proposal.answers[side].scoring)
