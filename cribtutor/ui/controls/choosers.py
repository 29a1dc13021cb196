"""Choosing one thing: from a row of buttons, from a long list, or as a number."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QCompleter,
    QLineEdit,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from cribtutor.rules.agreement import folded
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.painting import painter_on
from cribtutor.ui.controls.arranging import row
from cribtutor.ui.controls.basic import Button, quiet_button
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.touch import scroll_by_touch

T = TypeVar("T")


class Choices(Flow, Generic[T]):
    """Buttons of which one is chosen. `on_choice` hears of the user's choices, not of `choose`."""

    def __init__(
        self, name: str, options: Mapping[T, str], on_choice: Callable[[], object] = lambda: None
    ) -> None:
        buttons = {value: Button(text, on_choice) for value, text in options.items()}
        super().__init__(buttons.values())
        self.buttons, self._group = buttons, QButtonGroup(self)
        self.setAccessibleName(name)
        for place, button in enumerate(buttons.values()):
            button.setCheckable(True)
            button.setChecked(place == 0)
            button.setAccessibleDescription(name)
            self._group.addButton(button, place)

    @property
    def value(self) -> T:
        return list(self.buttons)[self._group.checkedId()]

    def choose(self, value: T) -> None:
        """A value that is not on offer changes nothing."""
        if value in self.buttons:
            self.buttons[value].setChecked(True)


class DropDown(QComboBox):
    """For too many things for a row of buttons."""

    def __init__(self, name: str, least_letters: int = 10) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # The usual delegate ignores the style sheet, and its rows are too low to hit.
        self.setItemDelegate(QStyledItemDelegate(self))
        scroll_by_touch(self.view())
        self.setMinimumContentsLength(least_letters)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def show_people(self, names: Mapping[str, str], chosen: str | None = None) -> None:
        """List people in order of name, with their ids as data."""
        self.clear()
        for person in sorted(names, key=lambda each: folded(names[each])):
            self.addItem(names[person], person)
        self.setCurrentIndex(self.findData(chosen))

    def paintEvent(self, event: QPaintEvent) -> None:
        """A style sheet that gives it a border takes its arrow away."""
        super().paintEvent(event)
        tip = QPointF(self.width() - 19, self.height() / 2 + 4)
        color = QColor(COLORS.ink if self.isEnabled() else COLORS.outline)
        with painter_on(self) as painter:
            painter.setPen(QPen(color, 2.5, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([tip + QPointF(-7, -7), tip, tip + QPointF(7, -7)])


class NameField(DropDown):
    """A name to type, or to choose from those that are known."""

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(name, 6)
        self.edit = QLineEdit(placeholderText=placeholder)
        self.setLineEdit(self.edit)
        self.setInsertPolicy(self.InsertPolicy.NoInsert)
        # Completing in the field would turn a new Ann into the Anna who is known.
        completer = QCompleter(
            self.model(), self, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive
        )
        self.setCompleter(completer)
        if popup := completer.popup():
            popup.setItemDelegate(QStyledItemDelegate(popup))
            popup.setProperty("look", "names")

    def offer(self, names: Sequence[str]) -> None:
        typed = self.edit.text()
        self.clear()
        self.addItems(names)
        self.setCurrentIndex(-1)
        self.edit.setText(typed)


class Stepper(QWidget):
    """A number to type, between buttons for one fewer and one more."""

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
