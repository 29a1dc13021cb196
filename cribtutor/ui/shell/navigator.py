"""The screens by name, and all that one may ask of another. It loads no Qt, nor any screen."""

from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from pathlib import Path

    from PySide6.QtWidgets import QWidget

    from cribtutor.activities.aloud.bulletin import Reported
    from cribtutor.activities.lessons.exercise import Task
    from cribtutor.learning.course.lesson_format import Lesson
    from cribtutor.learning.diagnosis.mistakes import Mistake
    from cribtutor.learning.schedule.skills import Subject
    from cribtutor.learning.sheets.order import Order
    from cribtutor.rules.show import Hand
    from cribtutor.storage.classroom import Program
    from cribtutor.storage.games import SavedGame
    from cribtutor.ui.sound.commentary import Commentary


class ScreenName(StrEnum):
    """The screen called "learn" is the class `LearnScreen` in `ui/screens/learn/screen.py`."""

    LEARN = "learn"
    PRACTICE = "practice"
    TABLE = "table"
    PLAY = "play"
    HISTORY = "history"
    CALCULATOR = "calculator"
    CLASSROOM = "classroom"
    GROUPS = "groups"
    EDITOR = "editor"
    PROGRESS = "progress"
    GLOSSARY = "glossary"
    SETTINGS = "settings"
    WELCOME = "welcome"
    SHORTCUTS = "shortcuts"
    ABOUT = "about"

    @property
    def label(self) -> str:
        longer = {ScreenName.SHORTCUTS: "Keyboard shortcuts", ScreenName.EDITOR: "Lesson editor"}
        return longer.get(self, self.title())


# These have a button on the rail, and an entry in the Go menu.
RAIL_GROUPS = {
    "Study": (ScreenName.LEARN, ScreenName.PRACTICE, ScreenName.PLAY, ScreenName.PROGRESS),
    "Real cards": (ScreenName.TABLE, ScreenName.CALCULATOR, ScreenName.HISTORY),
    "Teach": (ScreenName.CLASSROOM, ScreenName.GROUPS),
}
ON_THE_RAIL = (*(name for names in RAIL_GROUPS.values() for name in names), ScreenName.GLOSSARY)
# These are looked at in passing, and closing one goes back to the screen before.
ASIDES = (ScreenName.GLOSSARY, ScreenName.SETTINGS, ScreenName.SHORTCUTS, ScreenName.ABOUT)


class Navigator(Protocol):
    def show_screen(self, name: ScreenName) -> None: ...

    def toggle_aside(self, name: ScreenName) -> None: ...

    def close_aside(self) -> None: ...

    def open_file(self, path: "Path") -> None:
        """A lesson is played, a backup merged, a photo counted, and any other read as a record."""

    def restore(self, path: "Path") -> None:
        """Merge a backup into the data here."""

    def open_lesson(self, lesson: "Lesson") -> None: ...

    def present_lesson(self, lesson: "Lesson") -> None: ...

    def present(self, program: "Program") -> None: ...

    def prepare_to_print(self, order: "Order") -> None: ...

    def edit_lesson(self, lesson: "Lesson | None") -> None:
        """One's own lesson is reopened, and any other copied. With None, one's own are listed."""

    def look_up(self, mistake: "Mistake") -> None:
        """Visit the step that teaches it, and then come back."""

    def open_drill(self, subject: "Subject | None") -> None:
        """Without a subject, today's practice."""

    def open_placement(self) -> None: ...

    def try_again(self, task: "Task") -> None:
        """Set a decision from a review, and then come back."""

    def open_review(self, saved: "SavedGame") -> None: ...

    def resume(self, saved: "SavedGame") -> None: ...

    def peg_at_the_table(self, hand: "Hand") -> None: ...

    def open_tournament(self, group: str = "") -> None:
        """Of that group, or of the one last opened, or of the first that is made."""

    def new_game(self) -> None: ...

    @property
    def commentary(self) -> "Commentary": ...

    def tell(self, activity: "Reported", view: "QWidget", keys: str = "") -> None:
        """Let what is new in it be heard. A screen reader also gets the `keys` that work it."""

    def warn(self, words: str) -> None:
        """Say something across the top of the window, whichever screen shows."""
