"""The dark strip down the left of the window, with a button for each screen."""

from functools import partial

from PySide6.QtCore import Qt, Signal

from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.ui.motion import Motion
from cribtutor.ui.screens import SCREENS
from cribtutor.ui.widgets.controls import Button, Label, Panel, column


class Rail(Panel):
    chosen = Signal(str)

    def __init__(self, database: Database) -> None:
        super().__init__("rail")
        self.setFixedWidth(140)
        self.buttons = {
            name: Button(title, partial(self.chosen.emit, name), "rail")
            for name, title in SCREENS.items()
        }
        self._database = database
        self.motion = Button("", lambda: self._set_motion(not Motion.enabled), "rail")
        self._show_motion()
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

    def _set_motion(self, on: bool) -> None:
        settings.MOTION.set(self._database, on)
        self._show_motion()

    def _show_motion(self) -> None:
        Motion.enabled = settings.MOTION.get(self._database)
        self.motion.setText(f"Motion: {'on' if Motion.enabled else 'off'}")
