"""What the teacher enters for the class: a tally, the teams' totals, or a card that it chooses."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.slides import Wanted
from cribtutor.ui.controls.arranging import clear, column, row
from cribtutor.ui.controls.basic import Button, Label, quiet_button
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.flow import Flow

_MOST_AT_ONCE, _ACROSS = 40, 10
_HOW_TO_TALLY = "By keys, nine who said 13 is 9x13, Enter."


class EntryPad(QWidget):
    """`given` has a number, or None to take the last back, and how many pupils gave it."""

    given = Signal(object, int)

    def __init__(self) -> None:
        super().__init__()
        self.words, self._hint = (
            Label("", "strong", wrap=True),
            Label(_HOW_TO_TALLY, "muted", wrap=True),
        )
        self.pupils = DropDown("How many pupils said it", 6)
        self.pupils.addItems([f"{n} said…" for n in range(1, _MOST_AT_ONCE + 1)])
        self.pupils.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.take_back = quiet_button("Undo", partial(self.given.emit, None, 1))
        self.keys: dict[int, Button] = {}
        self._labels: Mapping[int, str] = {}
        self._keys = column()
        head = row(
            (column(self.words, self._hint, spacing=0), 1), Flow((self.pupils, self.take_back))
        )
        self.setLayout(column(head, self._keys, spacing=4))

    def show_wanted(self, wanted: Wanted | None, typed: str) -> None:
        self.setVisible(wanted is not None)
        if wanted is None:
            return
        self.words.setText(f"{typed}…" if typed else wanted.words)
        for part in (self.pupils, self._hint):
            part.setVisible(wanted.tallied)
        if wanted.labels != self._labels:
            self._labels = wanted.labels
            clear(self._keys)
            self.keys = {
                n: quiet_button(label, partial(self._give, n), "key" if label.isdecimal() else "")
                for n, label in wanted.labels.items()
            }
            numbers = len(self.keys) > _ACROSS
            self._keys.addWidget(
                Flow(self.keys.values(), 3, justified=True, columns=_ACROSS if numbers else 0)
            )

    def _give(self, number: int) -> None:
        pupils = self.pupils.currentIndex() + 1
        self.pupils.setCurrentIndex(0)
        self.given.emit(number, pupils)
