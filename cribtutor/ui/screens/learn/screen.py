"""The Learn screen: home, or the lesson being played."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from cribtutor import TYPE_CHECKING
from cribtutor.activities.lessons.shelf import first_few, open_lesson_file, shelf
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.database import Change, Database
from cribtutor.storage.people import People
from cribtutor.ui.controls.user_files import LESSON_FILES, ask_for_file
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.learn.home import Home
from cribtutor.ui.shell.navigator import Navigator, ScreenName

if TYPE_CHECKING:
    from cribtutor.activities.lessons.sitting import OpenLessons
    from cribtutor.ui.controls.exercises.exercise_view import ExerciseView
    from cribtutor.ui.controls.exercises.sitting_view import Onward, SittingView


class LearnScreen(Screen):
    """Home is often the first screen, so what plays a lesson is loaded only when one opens."""

    built_from = Change.LEARNER

    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.home = Home(database, navigator)
        self._playing: Lesson | None = None
        self._way_back: Callable[[], object] | None = None
        self.addWidget(self.home)
        self.home.opened.connect(self.open_lesson)
        self.home.open.clicked.connect(self._ask_for_lesson)

    @cached_property
    def sittings(self) -> "SittingView":
        from cribtutor.ui.controls.exercises.sitting_view import SittingView

        view = SittingView(self.navigator, "All lessons", self._onward)
        view.left.connect(self._leave)
        self.addWidget(view)
        return view

    @property
    def player(self) -> "ExerciseView":
        return self.sittings.player

    @cached_property
    def _open_lessons(self) -> "OpenLessons":
        from cribtutor.activities.lessons.sitting import OpenLessons

        return OpenLessons(self.database)

    def enter(self) -> None:
        if self.currentWidget() is self.home:
            self._show_home()
        else:
            self.sittings.take_focus()

    def open_lesson(self, lesson: Lesson) -> None:
        self._playing, self._way_back = lesson, None
        self.setCurrentWidget(self.sittings)
        self.sittings.play(self._open_lessons.resume(lesson))

    def open_file(self, path: Path) -> None:
        self._show_home()
        with self.home.outcome.of():
            lesson, warnings = open_lesson_file(path)
            self.open_lesson(lesson)
            if warnings:
                self.navigator.warn(first_few(warnings))

    def look_up(self, mistake: str, way_back: Callable[[], object]) -> None:
        """Go to the step that teaches it. Closing that goes back to where one first was."""
        self._way_back = self._way_back or way_back
        self.setCurrentWidget(self.sittings)
        self.sittings.play(self._open_lessons.look_up(mistake))

    def _ask_for_lesson(self) -> None:
        ask_for_file(self, "Open a lesson", LESSON_FILES, self.open_file)

    def _onward(self) -> "Onward":
        from cribtutor.ui.controls.exercises.sitting_view import Onward

        bookmarks = Bookmarks(self.database, People(self.database).current)
        if lesson := bookmarks.next_lesson(shelf().lessons):
            return Onward(
                f"Next: {lesson.short or lesson.title}", partial(self.open_lesson, lesson)
            )
        return Onward("Play a whole game", partial(self.navigator.show_screen, ScreenName.PLAY))

    def _leave(self) -> None:
        playing, way_back = self._playing, self._way_back
        self._show_home()
        if way_back:
            if playing:
                self.open_lesson(playing)
            way_back()

    def _show_home(self) -> None:
        self._playing = self._way_back = None
        self.home.refresh(shelf())
        self.setCurrentWidget(self.home)
        self.home.setFocus()
