"""The Learn screen: the list of lessons, or the lesson being played."""

import secrets

from PySide6.QtWidgets import QStackedWidget

from cribtutor.activities.lesson_run import LessonRun
from cribtutor.activities.student import Student
from cribtutor.learning.lesson_files import course
from cribtutor.learning.lessons import Lesson
from cribtutor.ui.learn.lesson_list import LessonList
from cribtutor.ui.links import links
from cribtutor.ui.tasks.task_view import TaskView
from cribtutor.ui.widgets.controls import Button


class LearnScreen(QStackedWidget):
    def __init__(self, student: Student) -> None:
        super().__init__()
        self.run: LessonRun
        self._left_open: dict[str, LessonRun] = {}
        self._bookmarks = student.bookmarks
        self.lessons, self.player = LessonList(course()), TaskView(student)
        self.placement = Button("Played before? Skip ahead", lambda: links(self).open_placement())
        self.lessons.tools.addWidget(self.placement)
        self.addWidget(self.lessons)
        self.addWidget(self.player)
        self.lessons.opened.connect(self.open_lesson)
        self.player.worked.connect(lambda exercise: self.show_run(self.run.worked(exercise)))
        self.player.went_on.connect(lambda: self.show_run(self.run.next()))
        self.player.went_back.connect(lambda: self.show_run(self.run.back()))
        self.player.closed.connect(self._show_list)
        self._show_list()

    def open_lesson(self, lesson: Lesson, step: int | None = None) -> None:
        self.setCurrentWidget(self.player)
        run = self._left_open.get(lesson.id)
        if run is None or run.finished or step is not None:
            start = self._bookmarks.step(lesson) if step is None else step
            run = LessonRun.start(lesson, secrets.randbits(32), start)
        self.show_run(run)

    def enter(self) -> None:
        if self.currentWidget() is self.player:
            self.player.take_focus()
        else:
            self.lessons.show_bookmarks(self._bookmarks)
            self.lessons.setFocus()

    def show_run(self, run: LessonRun) -> None:
        self.run = self._left_open[run.lesson.id] = run
        self._bookmarks.mark(run.lesson, 0 if run.finished else run.visit.step, done=run.finished)
        if run.finished:
            self._show_list(run.lesson)
        else:
            self.player.show_page(run.page)

    def _show_list(self, finished: Lesson | None = None) -> None:
        self.lessons.show_bookmarks(self._bookmarks, finished)
        self.setCurrentWidget(self.lessons)
        self.lessons.setFocus()
