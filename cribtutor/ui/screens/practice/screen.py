"""The Practice screen: the menu, or the session being worked through."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.modes import Again, Session, Sprint
from cribtutor.activities.scene import Task
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import Panes
from cribtutor.ui.controls.exercises.exercise_view import TaskView
from cribtutor.ui.screens.practice.menu import PracticeMenu


class PracticeScreen(Panes):
    def __init__(self, database: Database) -> None:
        super().__init__()
        student = Student(database)
        self.session: Session
        self._way_back: Callable[[], object] | None = None
        self.menu, self.player = PracticeMenu(student), TaskView(student)
        self.ticker = QTimer(self, interval=250)
        self.addWidget(self.menu)
        self.addWidget(self.player)
        self.menu.refresh("")
        self.menu.started.connect(self.start)
        self.player.worked.connect(self._worked)
        self.player.went_on.connect(self._go_on)
        self.player.closed.connect(self._finish)
        self.ticker.timeout.connect(self._tick)

    def enter(self) -> None:
        if self.currentWidget() is self.player:
            self.player.take_focus()
        else:
            self.menu.setFocus()

    def start(self, session: Session, way_back: Callable[[], object] | None = None) -> None:
        self.session, self._way_back = session, way_back
        self.setCurrentWidget(self.player)
        self.ticker.start()
        self._show()

    def try_again(self, task: Task, way_back: Callable[[], object]) -> None:
        self.start(Again(task), way_back)

    def _worked(self, exercise: Exercise) -> None:
        self.session.worked(exercise)
        self._show()

    def _go_on(self) -> None:
        self.session.next()
        self._show()

    def _show(self) -> None:
        if self.session.finished:
            self._finish()
        else:
            self.player.show_page(self.session.page)

    def _tick(self) -> None:
        if not isinstance(self.session, Sprint):
            self.ticker.stop()
        elif self.session.seconds_left:
            self.player.show_heading(self.session.page)
        else:
            self._finish()

    def _finish(self) -> None:
        self.ticker.stop()
        self.menu.refresh(self.session.finish())
        self.menu.show_top()
        self.setCurrentWidget(self.menu)
        if self._way_back:
            self._way_back()
        elif self.isVisible():
            # Not on a button: an Enter meant for the last answer would start another session.
            self.setFocus()
