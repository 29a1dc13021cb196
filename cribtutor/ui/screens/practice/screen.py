"""The Practice screen: the menu, or the drills being worked through."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.modes import Again, Practice, Sprint
from cribtutor.storage.database import Change, Database
from cribtutor.ui.controls.exercises.exercise_view import ExerciseView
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
        self.menu, self.player = PracticeMenu(self._student), ExerciseView(navigator)
        self.ticker = QTimer(self, interval=250)
        self.addWidget(self.menu)
        self.addWidget(self.player)
        self.menu.refresh("")
        self.menu.started.connect(self.start)
        self.player.left.connect(self._finish)
        self.ticker.timeout.connect(self._tick)

    def enter(self) -> None:
        if self.currentWidget() is self.player:
            self.player.take_focus()
        else:
            self.menu.setFocus()

    def start(self, practice: Practice, way_back: Callable[[], object] | None = None) -> None:
        self.practice, self._way_back = practice, way_back
        self.setCurrentWidget(self.player)
        self.ticker.start()
        self.player.show_sitting(practice)

    def try_again(self, task: Task, way_back: Callable[[], object]) -> None:
        self.start(Again(self._student, self.menu.rng, task), way_back)

    def _tick(self) -> None:
        if not isinstance(self.practice, Sprint):
            self.ticker.stop()
        elif self.practice.seconds_left:
            self.player.show_heading()
        else:
            self._finish()

    def _finish(self) -> None:
        self.ticker.stop()
        self.menu.refresh(self.practice.finish())
        self.menu.show_top()
        self.setCurrentWidget(self.menu)
        if self._way_back:
            self._way_back()
        elif self.isVisible():
            # Not on a button: an Enter meant for the last answer would start more practice.
            self.setFocus()
