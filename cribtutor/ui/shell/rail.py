"""The dark strip down the left of the window, with a button for each screen."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from cribtutor.ui.controls.arranging import Part, column
from cribtutor.ui.controls.basic import Button, Label, Panel
from cribtutor.ui.shell.navigator import ON_THE_RAIL, RAIL_GROUPS, Navigator, ScreenName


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
        parts: list[Part] = [_giving_way(brand, 48)]
        for group, names in RAIL_GROUPS.items():
            parts.append(_giving_way(Label(group.upper(), "rail-group"), 30))
            parts += (self.buttons[name] for name in names)
        foot = (self.buttons[ScreenName.GLOSSARY], self.buttons[ScreenName.SETTINGS])
        self.setLayout(column(*parts, None, *foot, spacing=0, margin=8))

    def mark(self, screen: ScreenName) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == screen)


def _giving_way(label: Label, height: int) -> tuple[Label, int]:
    """In a short window, the buttons need the room."""
    label.setMinimumHeight(1)
    label.setMaximumHeight(height)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return label, height
