"""The Learn screen: the list of lessons, or the lesson being played."""

import secrets
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QStackedWidget

from cribtutor.activities.lesson_run import LessonRun
from cribtutor.activities.own_lessons import open_lesson_file, shelf
from cribtutor.activities.student import Student
from cribtutor.learning.lessons import Lesson
from cribtutor.storage.database import Database
from cribtutor.ui.learn.lesson_list import LessonList
from cribtutor.ui.links import links
from cribtutor.ui.tasks.task_view import TaskView
from cribtutor.ui.widgets.controls import Button
from cribtutor.ui.widgets.file_dialogs import LESSON_FILES, ask_for_file


class LearnScreen(QStackedWidget):
    def __init__(self, database: Database) -> None:
        super().__init__()
        student = Student(database)
        self.run: LessonRun
        self._left_open: dict[str, LessonRun] = {}
        self._way_back: Callable[[], object] | None = None
        self._bookmarks = student.bookmarks
        self.lessons, self.player = LessonList(), TaskView(student)
        self.placement = Button("Skip ahead…", lambda: links(self).open_placement())
        self.open = Button("Open a file…", self._ask_for_lesson)
        self.lessons.tools.addWidget(self.open)
        self.lessons.tools.addWidget(self.placement)
        self.addWidget(self.lessons)
        self.addWidget(self.player)
        self.lessons.opened.connect(self.open_lesson)
        self.player.worked.connect(lambda exercise: self.show_run(self.run.worked(exercise)))
        self.player.went_on.connect(lambda: self.show_run(self.run.next()))
        self.player.went_back.connect(lambda: self.show_run(self.run.back()))
        self.player.closed.connect(self._leave)
        self._show_list()

    def open_lesson(
        self,
        lesson: Lesson,
    ) -> None:
        self._way_back = None
        self.setCurrentWidget(self.player)
        run = self._left_open.get(lesson.id)
        if run is None or run.lesson != lesson or run.finished:
            start = self._bookmarks.step(lesson)
            run = LessonRun.start(lesson, secrets.randbits(32), start)
        self.show_run(run)

    def look_up(self, lesson: Lesson, step: int, way_back: Callable[[], object]) -> None:
        """Visit one step without moving any bookmark. Closing it goes back to where one was."""
        playing = self.run if self.currentWidget() is self.player else None

        def come_back() -> None:
            if playing:
                self.open_lesson(playing.lesson)
            way_back()

        self._way_back = self._way_back or come_back
        self.setCurrentWidget(self.player)
        self.show_run(LessonRun.start(lesson, step=step))

    def enter(self) -> None:
        if self.currentWidget() is self.player:
            self.player.take_focus()
        else:
            self._show_list()

    def show_run(self, run: LessonRun) -> None:
        self.run = run
        if self._way_back is None:
            self._left_open[run.lesson.id] = run
            self._bookmarks.mark(
                run.lesson, 0 if run.finished else run.visit.step, done=run.finished
            )
        if run.finished:
            self._leave(run.lesson)
        else:
            self.player.show_page(run.page)

    def open_file(self, path: Path) -> None:
        self._show_list()
        with self.lessons.outcome.of():
            self.open_lesson(open_lesson_file(path))

    def _ask_for_lesson(self) -> None:
        ask_for_file(self, "Open a lesson", LESSON_FILES, self.open_file)

    def _leave(self, finished: Lesson | None = None) -> None:
        way_back, self._way_back = self._way_back, None
        self._show_list(None if way_back else finished)
        if way_back:
            way_back()

    def _show_list(self, finished: Lesson | None = None) -> None:
        self.lessons.show_shelf(shelf())
        self.lessons.show_bookmarks(self._bookmarks, finished)
        self.setCurrentWidget(self.lessons)
        self.lessons.setFocus()
