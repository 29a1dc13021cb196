"""The dark strip down the left of the window, with a button for each screen."""

from functools import partial

from PySide6.QtCore import Qt, Signal

from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Button, Label, Panel
from cribtutor.ui.shell.screen_list import ON_THE_RAIL, SCREENS


class Rail(Panel):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__("rail")
        self.buttons = {
            name: Button(SCREENS[name].title, partial(self.chosen.emit, name), "rail")
            for name in (*ON_THE_RAIL, "settings")
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        brand = Label("Cribtutor", "brand")
        brand.setAlignment(Qt.AlignmentFlag.AlignCenter)
        brand.setMinimumHeight(56)
        *screens, settings = self.buttons.values()
        self.setLayout(column(brand, *screens, None, settings, spacing=2, margin=8))

    def mark(self, screen: str) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == screen)
