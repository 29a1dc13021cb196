"""A field for a number of points, typed or picked from a pad."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from cribtutor.rules.play import LIMIT
from cribtutor.ui.art.theme import TARGET, scaled
from cribtutor.ui.controls.arranging import column, grid, scroll_into_view
from cribtutor.ui.controls.basic import Button, is_enter
from cribtutor.ui.controls.keyboard import text_of
from cribtutor.ui.controls.popover import Popover

_COLUMNS = 8


class NumberPad(Popover):
    def __init__(
        self, anchor: QWidget, numbers: Iterable[int], pick: Callable[[int], None]
    ) -> None:
        super().__init__(anchor)
        self._numbers, self._pick = numbers, pick
        self.keys: dict[int, Button] = {}

    def open(self) -> None:
        """The keys are made only now, since most pads are never opened."""
        if not self.keys:
            self.keys = {n: Button(str(n), partial(self._picked, n), "key") for n in self._numbers}
            self.setLayout(column(grid(list(self.keys.values()), _COLUMNS, 4), margin=9))
            for key in self.keys.values():
                key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        super().open()

    def _picked(self, number: int) -> None:
        self.hide()
        self._pick(number)


class NumberField(QLineEdit):
    submitted = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.pad: NumberPad | None = None
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(scaled(TARGET) + 16, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def event(self, event: QEvent) -> bool:
        """Ctrl+Z is left to the screen, where it takes back a move."""
        undoing = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        return not undoing and super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.selectAll()
        self.pad = self.pad or NumberPad(self, range(LIMIT + 1), lambda n: self.setText(str(n)))
        # The cards that are being added up lie to the right.
        self.pad.leftward = True
        self.pad.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.pad:
            self.pad.hide()
        scroll_into_view(self)
        if is_enter(event):
            self.submitted.emit()
        elif text_of(event) != event.text():
            self.insert(text_of(event))
        else:
            super().keyPressEvent(event)
