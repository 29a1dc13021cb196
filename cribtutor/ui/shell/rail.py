"""The dark strip down the left of the window, with a button for each screen."""

from functools import partial

from PySide6.QtCore import Qt

from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Button, Label, Panel
from cribtutor.ui.shell.navigator import ON_THE_RAIL, Navigator, ScreenName


class Rail(Panel):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__("rail")
        self.buttons = {
            name: Button(name.label, partial(navigator.show_screen, name), "rail")
            for name in (*ON_THE_RAIL, ScreenName.SETTINGS)
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        brand = Label("Cribtutor", "brand")
        brand.setAlignment(Qt.AlignmentFlag.AlignCenter)
        brand.setMinimumHeight(56)
        *screens, settings = self.buttons.values()
        self.setLayout(column(brand, *screens, None, settings, spacing=2, margin=8))

    def mark(self, screen: ScreenName) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == screen)
