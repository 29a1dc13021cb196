"""The first thing a new user sees: where to start."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from cribtutor.activities.scene import Pile
from cribtutor.learning.course.lesson_format import FIRST_DEAL, THE_DECK
from cribtutor.rules.notation import parse_cards
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import column, holding, row, scrolling, stack_when
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.fan import Fan
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.controls.zooming import in_tight_window
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.shell.navigator import Navigator, ScreenName

_OTHER_DOORS = {
    ScreenName.TABLE: "Keep score with real cards",
    ScreenName.CLASSROOM: "Teach a class",
}


class WelcomeScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.new_to_cards = Button("New to cards", partial(self._start, THE_DECK), "door")
        self.new_to_cribbage = Button("New to cribbage", partial(self._start, FIRST_DEAL), "door")
        self.played_before = Button("Played before", navigator.open_placement, "door")
        starts = {
            self.new_to_cards: ("AC AD AH AS", "Meet the suits and ranks, and then play."),
            self.new_to_cribbage: ("7H 8C", "Play your first deal, in five minutes."),
            self.played_before: (
                "5C 5D 5H JS 5S",
                "Eight questions skip what you know.",
            ),
        }
        for door, (_, words) in starts.items():
            door.setAccessibleDescription(
                f"{words} Read aloud, in the View menu, reads any screen."
            )
        panels = (
            (
                holding(
                    column(
                        (Fan([Pile("", parse_cards(cards))], 80, centered=True), 1),
                        Label(words, wrap=True),
                        door,
                        spacing=12,
                        margin=16,
                    ),
                    "panel",
                ),
                1,
            )
            for door, (cards, words) in starts.items()
        )
        self._starts = row(*panels, spacing=12)
        self.doors = {
            screen: Button(words, partial(navigator.show_screen, screen))
            for screen, words in _OTHER_DOORS.items()
        }
        self.doors[ScreenName.GROUPS] = Button("Run a club night", navigator.open_tournament)
        self.larger = Button(
            "Larger text or other colors", partial(navigator.show_screen, ScreenName.SETTINGS)
        )
        body = column(
            None,
            Label("Welcome to Cribtutor", "title"),
            Label(
                "Are you new to cards, new to cribbage, or have you played before?",
                "heading",
                wrap=True,
            ),
            (self._starts, 3),
            Label("Or go straight to:", "muted"),
            Flow((*self.doors.values(), self.larger), 8),
            None,
            spacing=14,
            margin=MARGIN,
        )
        self.addWidget(scrolling(holding(body)))

    def enter(self) -> None:
        self.new_to_cribbage.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._starts, in_tight_window(self))

    def _start(self, name: str) -> None:
        # Reading the lessons would slow the very first start.
        from cribtutor.activities.lessons.shelf import shelf

        self.navigator.open_lesson(shelf().find(name))
