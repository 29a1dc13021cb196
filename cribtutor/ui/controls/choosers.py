"""Choosing one thing: from a row of buttons, from a long list, or as a number."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox, QSpinBox, QStyledItemDelegate, QWidget

from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import Button, quiet_button
from cribtutor.ui.controls.flow import Flow

T = TypeVar("T")


class Choices(Flow, Generic[T]):
    """`on_choice` hears of the user's choices, not of those made with `choose`."""

    def __init__(
        self, name: str, options: Mapping[T, str], on_choice: Callable[[], object] = lambda: None
    ) -> None:
        buttons = {v: Button(text, partial(self._clicked, v)) for v, text in options.items()}
        super().__init__(buttons.values())
        self.buttons, self._on_choice = buttons, on_choice
        self.setAccessibleName(name)
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setAccessibleDescription(name)
        self.choose(next(iter(options)))

    def choose(self, value: T) -> None:
        self.value = value
        for option, button in self.buttons.items():
            button.setChecked(option == value)

    def _clicked(self, value: T) -> None:
        self.choose(value)
        self._on_choice()


class DropDown(QComboBox):
    def __init__(self, name: str, least_letters: int = 10) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # The usual delegate ignores the style sheet, and its rows are too low to hit.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setMinimumContentsLength(least_letters)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A style sheet that gives it a border takes its arrow away."""
        super().paintEvent(event)
        tip = QPointF(self.width() - 19, self.height() / 2 + 4)
        color = QColor(COLORS.ink if self.isEnabled() else COLORS.outline)
        with painter_on(self) as painter:
            painter.setPen(QPen(color, 2.5, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([tip + QPointF(-7, -7), tip, tip + QPointF(7, -7)])


class Stepper(QWidget):
    def __init__(self, name: str, usual: int, most: int) -> None:
        super().__init__()
        self.field = QSpinBox()
        self.field.setRange(1, most)
        self.field.setValue(usual)
        # Its own arrows are too small to hit.
        self.field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.fewer = quiet_button("−", self.field.stepDown, "key")
        self.more = quiet_button("+", self.field.stepUp, "key")
        for part in (self, self.field):
            part.setAccessibleName(name)
        self.fewer.setAccessibleName(f"Fewer {name.lower()}")
        self.more.setAccessibleName(f"More {name.lower()}")
        self.setLayout(row(self.fewer, self.field, self.more, None, spacing=4))
