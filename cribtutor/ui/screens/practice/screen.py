"""The Practice screen: the menu, or the drills being worked through."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.modes import Again, Practice, Sprint
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.learning.schedule.skills import Subject
from cribtutor.storage.database import Change, Database
from cribtutor.ui.controls.exercises.sitting_view import Onward, SittingView
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.practice.menu import PracticeMenu
from cribtutor.ui.shell.navigator import Navigator


class PracticeScreen(Screen):
    built_from = Change.LEARNER

    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self._student = Student(database)
        self.practice: Practice
        self._way_back: Callable[[], object] | None = None
        self.menu = PracticeMenu(self._student)
        self.sittings = SittingView(navigator, "All practice", self._onward)
        self.player, self.ticker = self.sittings.player, QTimer(self, interval=250)
        self.addWidget(self.menu)
        self.addWidget(self.sittings)
        self.menu.started.connect(self.start)
        self.sittings.left.connect(self._leave)
        self.ticker.timeout.connect(self._tick)

    def enter(self) -> None:
        if self.currentWidget() is self.sittings:
            self.sittings.take_focus()
        else:
            self.menu.refresh()
            self.menu.setFocus()

    def start(self, practice: Practice, way_back: Callable[[], object] | None = None) -> None:
        self.practice, self._way_back = practice, way_back
        self.setCurrentWidget(self.sittings)
        self.ticker.start()
        self.sittings.play(practice)

    def drill(self, subject: Subject | None) -> None:
        self.menu.start(subject)

    def start_placement(self) -> None:
        self.menu.placement.click()

    def try_again(self, task: Task, way_back: Callable[[], object]) -> None:
        self.start(Again(self._student, self.menu.rng, task), way_back)

    def _tick(self) -> None:
        if not isinstance(self.practice, Sprint) or self.practice.finished:
            self.ticker.stop()
        elif self.practice.seconds_left:
            self.player.show_heading()
        elif self.isVisible():
            self.sittings.end()

    def _onward(self) -> Onward | None:
        if isinstance(self.practice, Sprint):
            return Onward("Sprint again", self.menu.sprints[self.practice.skill].click)
        if lesson := self._student.bookmarks.next_lesson(course()):
            return Onward(f"Next: {lesson.short or lesson.title}", partial(self._open, lesson))
        return None

    def _open(self, lesson: Lesson) -> None:
        self._leave()
        self.navigator.open_lesson(lesson)

    def _leave(self) -> None:
        self.setCurrentWidget(self.menu)
        self.enter()
        if self._way_back:
            self._way_back()
