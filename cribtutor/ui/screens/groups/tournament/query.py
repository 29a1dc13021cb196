"""A question with two answers, asked in place when an entry must not be taken as it stands."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Button, Label, Panel, announce
from cribtutor.ui.controls.flow import Flow

_SIDES: dict[int, int] = {Qt.Key.Key_Left: 0, Qt.Key.Key_Right: 1}
_KEYS = "The left arrow is {}, and the right arrow {}. Escape goes back."
Act = Callable[[], object]


class Query(Panel):
    """Only the arrows answer, so a second Enter, or the next result typed, cannot."""

    def __init__(self) -> None:
        super().__init__("missed")
        self._acts: list[Act] = []
        self.question = Label("", "strong", wrap=True)
        self.answers = [Button("", partial(self._answer, side)) for side in _SIDES.values()]
        self.back = Button("Back", partial(self._answer, len(_SIDES)), "plain")
        buttons = Flow((*self.answers, self.back), 6, justified=True)
        self.setLayout(column(self.question, buttons, spacing=6, margin=8))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.hide()

    def ask(self, question: str, answers: Sequence[tuple[str, Act]], go_back: Act) -> None:
        (left, on_left), (right, on_right) = answers
        self._acts = [on_left, on_right, go_back]
        self.question.setText(question)
        self.answers[0].setText(f"← {left}")
        self.answers[1].setText(f"{right} →")
        self.setAccessibleName(question)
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

    def _answer(self, place: int) -> None:
        self._acts[place]()
