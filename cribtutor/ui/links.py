"""How a widget, however deep, asks the window to go to a lesson or a drill."""

from typing import Protocol, runtime_checkable

from PySide6.QtWidgets import QWidget

from cribtutor.activities.scenes import Task
from cribtutor.learning.lessons import Lesson
from cribtutor.learning.skills import Subject
from cribtutor.storage.games import SavedGame


@runtime_checkable
class Links(Protocol):
    def open_lesson(self, lesson: Lesson) -> None: ...

    def look_up(self, lesson: Lesson, step: int) -> None: ...

    def open_review(self, saved: SavedGame) -> None: ...

    def try_again(self, task: Task) -> None: ...

    def open_placement(self) -> None: ...

    def open_drill(self, subject: Subject | None) -> None:
        """Without a subject, today's practice."""


def links(widget: QWidget) -> Links:
    window = widget.window()
    assert isinstance(window, Links)
    return window
