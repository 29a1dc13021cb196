"""A sitting from its first exercise to its recap, with any second go at what was missed."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import Signal

from cribtutor.activities.lessons.sitting import SecondGo, Sitting
from cribtutor.ui.controls.arranging import Panes
from cribtutor.ui.controls.exercises.exercise_view import ExerciseView
from cribtutor.ui.controls.exercises.recap_view import RecapView
from cribtutor.ui.shell.navigator import Navigator


class Onward(NamedTuple):
    """The main button of a recap."""

    words: str
    go: Callable[[], object]


class SittingView(Panes):
    """`left` is sent when it is over."""

    left = Signal()

    def __init__(
        self, navigator: Navigator, leave: str, onward: Callable[[], Onward | None]
    ) -> None:
        super().__init__()
        self._navigator, self._leave, self._find_onward = navigator, leave, onward
        self._onward: Onward | None = None
        self.player = ExerciseView(navigator)
        self.addWidget(self.player)
        self.player.left.connect(self.end)

    @cached_property
    def recap(self) -> RecapView:
        view = RecapView(self._leave)
        view.leave.clicked.connect(self.left)
        view.again.clicked.connect(
            lambda: self.play(SecondGo(self.player.sitting, view.recap.missed))
        )
        view.onward.clicked.connect(lambda: self._onward and self._onward.go())
        self.addWidget(view)
        return view

    def play(self, sitting: Sitting) -> None:
        self.setCurrentWidget(self.player)
        self.player.show_sitting(sitting)

    def end(self) -> None:
        if recap := self.player.sitting.recap():
            self._onward = self._find_onward()
            self.recap.show_recap(recap, self._onward.words if self._onward else "")
            self._navigator.tell(recap, self.recap, "Tab goes to the buttons.")
            self.setCurrentWidget(self.recap)
            self.take_focus()
        else:
            self.left.emit()

    def take_focus(self) -> None:
        if self.currentWidget() is self.player:
            self.player.take_focus()
        elif self.isVisible():
            # Not on a button: an Enter meant for the last answer would skip the recap.
            self.recap.setFocus()
