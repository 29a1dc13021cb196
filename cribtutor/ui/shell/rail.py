"""The dark strip down the left of the window, with a button for each screen."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import Part, column
from cribtutor.ui.controls.basic import Button, Label, Panel
from cribtutor.ui.shell.navigator import ON_THE_RAIL, RAIL_GROUPS, Navigator, ScreenName

_MARGIN = 8
# In the shortest window, this leaves room for the headings.
_LEAST_BUTTON = 32


class Rail(Panel):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__("rail")
        self.buttons = {
            name: Button(name.label, partial(navigator.show_screen, name), "rail")
            for name in (*ON_THE_RAIL, ScreenName.SETTINGS)
        }
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setMinimumHeight(_LEAST_BUTTON)
        self._brand, self._headings = Label("Cribtutor", "brand"), list[Label]()
        parts: list[Part] = [_giving_way(self._brand, 48)]
        for group, names in RAIL_GROUPS.items():
            self._headings.append(Label(group.upper(), "rail-group"))
            parts.append(_giving_way(self._headings[-1], 30))
            parts += (self.buttons[name] for name in names)
        foot = (self.buttons[ScreenName.GLOSSARY], self.buttons[ScreenName.SETTINGS])
        self._column = column(*parts, None, *foot, spacing=0, margin=_MARGIN)
        self.setLayout(self._column)

    def slim(self, slim: bool) -> None:
        self._brand.setVisible(not slim)
        self._column.setContentsMargins(*[2 if slim else _MARGIN] * 4)
        for parts, look in ((self.buttons.values(), "rail"), (self._headings, "rail-group")):
            for part in parts:
                set_look(part, f"slim {look}" if slim else look)

    def mark(self, screen: ScreenName) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == screen)


def _giving_way(label: Label, height: int) -> tuple[Label, int]:
    """In a short window, the buttons need the room."""
    label.setMinimumHeight(height * 3 // 4)
    label.setMaximumHeight(height)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return label, height
