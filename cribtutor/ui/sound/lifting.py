"""Lifts each combination's cards as the voice counts it."""

from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cribtutor.activities.aloud.bulletin import Phrase
from cribtutor.learning.counting.verdict import Row
from cribtutor.ui.controls.tabletop.hand_view import HandView
from cribtutor.ui.sound.voice import Voice


class _Lift(NamedTuple):
    """The row that is lifted, and the one that was chosen `before` the count."""

    view: HandView
    rows: tuple[Row, ...]
    place: int
    before: int | None


class Lifter(QObject):
    def __init__(self, screens: QWidget, voice: Voice) -> None:
        super().__init__(screens)
        self._screens, self._voice = screens, voice
        self._lift: _Lift | None = None
        voice.began.connect(self._follow)
        voice.finished.connect(self._put_back)

    def _follow(self, phrase: Phrase) -> None:
        lift = self._lift_in_view
        if phrase.row is None:
            self._put_back()
        elif lift and lift.view.chart.current != lift.place:
            # Someone has chosen another row, and so taken over the count.
            self._voice.hush()
        else:
            for view in self._screens.findChildren(HandView):
                if view.isVisible() and phrase.row in (rows := view.chart.rows):
                    before = lift.before if lift else view.chart.current
                    self._lift = _Lift(view, rows, rows.index(phrase.row), before)
                    view.choose(self._lift.place)

    def _put_back(self) -> None:
        """After the count, the first thing that was missed rises again."""
        lift, self._lift = self._lift_in_view, None
        if lift and lift.view.chart.current == lift.place:
            lift.view.choose(lift.before)

    @property
    def _lift_in_view(self) -> _Lift | None:
        lift = self._lift
        return lift if lift and isValid(lift.view) and lift.view.chart.rows == lift.rows else None
