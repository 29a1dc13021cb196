"""The dark strip down the left of the window, with a button for each screen."""

from functools import partial

from PySide6.QtCore import Qt, Signal

from cribtutor.ui.motion import Motion
from cribtutor.ui.screens import SCREENS
from cribtutor.ui.widgets.controls import Button, Label, Panel, column


class Rail(Panel):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__("rail")
        self.setFixedWidth(140)
        self.buttons = {
            name: Button(title, partial(self.chosen.emit, name), "rail")
            for name, title in SCREENS.items()
        }
        self.motion = Button("Motion: on", self._switch_motion, "rail")
        for button in self.buttons.values():
            button.setCheckable(True)
        brand = Label("Cribtutor", "brand")
        brand.setAlignment(Qt.AlignmentFlag.AlignCenter)
        brand.setMinimumHeight(56)
        self.setLayout(
            column(brand, *self.buttons.values(), None, self.motion, spacing=2, margin=8)
        )

    def mark(self, screen: str) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == screen)

    def _switch_motion(self) -> None:
        Motion.enabled = not Motion.enabled
        self.motion.setText(f"Motion: {'on' if Motion.enabled else 'off'}")
