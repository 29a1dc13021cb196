"""A number to type, between buttons for one fewer and one more."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from cribtutor.ui.widgets.arranging import row
from cribtutor.ui.widgets.controls import quiet_button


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
