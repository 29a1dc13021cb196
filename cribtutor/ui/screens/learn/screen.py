"""The Learn screen: the list of lessons, or the lesson being played."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cribtutor.activities.lessons.shelf import first_few, open_lesson_file, shelf
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.database import Change, Database
from cribtutor.storage.people import People
from cribtutor.ui.controls.basic import Button
from cribtutor.ui.controls.user_files import LESSON_FILES, ask_for_file
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.learn.lesson_list import LessonList
from cribtutor.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cribtutor.activities.lessons.sitting import OpenLessons
    from cribtutor.ui.controls.exercises.exercise_view import ExerciseView


class LearnScreen(Screen):
    """The list is often the first screen, so what plays a lesson is loaded only when one opens."""

    built_from = Change.LEARNER

    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.lessons = LessonList()
        self._playing: Lesson | None = None
        self._way_back: Callable[[], object] | None = None
        self.open = Button("Open a file…", self._ask_for_lesson)
        self.placement = Button("Skip ahead…", navigator.open_placement)
        self.lessons.tools.addWidget(self.open)
        self.lessons.tools.addWidget(self.placement)
        self.addWidget(self.lessons)
        self.lessons.opened.connect(self.open_lesson)

    @cached_property
    def player(self) -> "ExerciseView":
        from cribtutor.ui.controls.exercises.exercise_view import ExerciseView

        player = ExerciseView(self.navigator)
        player.left.connect(self._leave)
        self.addWidget(player)
        return player

    @cached_property
    def _open_lessons(self) -> "OpenLessons":
        from cribtutor.activities.lessons.sitting import OpenLessons

        return OpenLessons(self.database)

    def enter(self) -> None:
        if self.currentWidget() is self.lessons:
            self._show_list()
        else:
            self.player.take_focus()

    def open_lesson(self, lesson: Lesson) -> None:
        self._playing, self._way_back = lesson, None
        self.setCurrentWidget(self.player)
        self.player.show_sitting(self._open_lessons.resume(lesson))

    def open_file(self, path: Path) -> None:
        self._show_list()
        with self.lessons.outcome.of():
            lesson, warnings = open_lesson_file(path)
            self.open_lesson(lesson)
            if warnings:
                self.navigator.warn(first_few(warnings))

    def look_up(self, mistake: str, way_back: Callable[[], object]) -> None:
        """Go to the step that teaches it. Closing that goes back to where one first was."""
        self._way_back = self._way_back or way_back
        self.setCurrentWidget(self.player)
        self.player.show_sitting(self._open_lessons.look_up(mistake))

    def _ask_for_lesson(self) -> None:
        ask_for_file(self, "Open a lesson", LESSON_FILES, self.open_file)

    def _leave(self) -> None:
        playing, way_back = self._playing, self._way_back
        self._show_list(playing if self.player.sitting.finished and not way_back else None)
        if way_back:
            if playing:
                self.open_lesson(playing)
            way_back()

    def _show_list(self, finished: Lesson | None = None) -> None:
        self._playing = self._way_back = None
        bookmarks = Bookmarks(self.database, People(self.database).current)
        self.lessons.show_shelf(shelf())
        self.lessons.show_bookmarks(bookmarks, finished)
        self.setCurrentWidget(self.lessons)
        self.lessons.setFocus()
