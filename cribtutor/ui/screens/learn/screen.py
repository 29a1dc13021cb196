"""The Learn screen: the list of lessons, or the lesson being played."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cribtutor.activities.lessons.shelf import open_lesson_file, shelf
from cribtutor.learning.course.lesson_files import step_teaching
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.database import Database
from cribtutor.storage.settings import current_learner
from cribtutor.ui.controls.arranging import Panes
from cribtutor.ui.controls.basic import Button
from cribtutor.ui.controls.user_files import LESSON_FILES, ask_for_file
from cribtutor.ui.screens.learn.lesson_list import LessonList
from cribtutor.ui.shell.navigator import links

if TYPE_CHECKING:
    from cribtutor.ui.screens.learn.player import LessonPlayer


class LearnScreen(Panes):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database, self.lessons = database, LessonList()
        self.open = Button("Open a file…", self._ask_for_lesson)
        self.placement = Button("Skip ahead…", lambda: links(self).open_placement())
        self.lessons.tools.addWidget(self.open)
        self.lessons.tools.addWidget(self.placement)
        self.addWidget(self.lessons)
        self.lessons.opened.connect(self.open_lesson)

    @cached_property
    def player(self) -> "LessonPlayer":
        # The list is often the first screen, and the player would double the time it takes to show.
        from cribtutor.ui.screens.learn.player import LessonPlayer

        player = LessonPlayer(self._database)
        player.left.connect(self._show_list)
        self.addWidget(player)
        return player

    def enter(self) -> None:
        if self.currentWidget() is self.lessons:
            self._show_list()
        else:
            self.player.take_focus()

    def open_lesson(self, lesson: Lesson) -> None:
        self.setCurrentWidget(self.player)
        self.player.open_lesson(lesson)

    def open_file(self, path: Path) -> None:
        self._show_list()
        with self.lessons.outcome.of():
            self.open_lesson(open_lesson_file(path))

    def look_up(self, mistake: str, way_back: Callable[[], object]) -> None:
        """Go to the step that teaches it."""
        playing = self.player.run.lesson if self.currentWidget() is self.player else None

        def come_back() -> None:
            if playing:
                self.open_lesson(playing)
            way_back()

        self.setCurrentWidget(self.player)
        self.player.look_up(*step_teaching(mistake), come_back)

    def _ask_for_lesson(self) -> None:
        ask_for_file(self, "Open a lesson", LESSON_FILES, self.open_file)

    def _show_list(self, finished: Lesson | None = None) -> None:
        bookmarks = Bookmarks(self._database, current_learner(self._database))
        self.lessons.show_shelf(shelf())
        self.lessons.show_bookmarks(bookmarks, finished)
        self.setCurrentWidget(self.lessons)
        self.lessons.setFocus()
