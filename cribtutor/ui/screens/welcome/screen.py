"""The first thing a new user sees: three doors."""

from functools import partial

from cribtutor.activities.scene import hand_piles
from cribtutor.rules.notation import parse_hand
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.tabletop.felt import Felt
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.shell.navigator import Navigator, ScreenName

_DOORS = {
    ScreenName.LEARN: (
        "Learn",
        "Short lessons, from the four suits to a whole game. Bring a deck of cards.",
    ),
    ScreenName.TABLE: ("Keep score", "A board and a referee, for when you play with real cards."),
    ScreenName.CLASSROOM: (
        "Teach",
        "Hands on a projector, questions for the class, and worksheets.",
    ),
}


class WelcomeScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.doors = {
            screen: Button(name, partial(navigator.show_screen, screen), "door")
            for screen, (name, _) in _DOORS.items()
        }
        panels = (
            (
                holding(
                    column(self.doors[screen], Label(words, wrap=True), None, margin=14), "panel"
                ),
                1,
            )
            for screen, (_, words) in _DOORS.items()
        )
        felt = Felt()
        felt.show_rows((hand_piles(parse_hand("5C 5D 5H JS 5S"), "The best hand in cribbage"),))
        self.larger = Button(
            "Larger text or other colors",
            partial(navigator.show_screen, ScreenName.SETTINGS),
            "link",
        )
        head = column(Label("Welcome to Cribtutor", "title"), Label("What would you like to do?"))
        parts = (head, row(*panels, spacing=12), (felt, 1), row(self.larger, None))
        self.addWidget(holding(column(*parts, spacing=14, margin=MARGIN)))

    def enter(self) -> None:
        self.doors[ScreenName.LEARN].setFocus()
