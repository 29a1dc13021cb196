"""Playing a lesson, and keeping its place."""

import secrets
from collections.abc import Callable

from PySide6.QtCore import Signal

from cribtutor.activities.lessons.sitting import LessonRun
from cribtutor.activities.lessons.student import Student
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.storage.database import Database
from cribtutor.ui.controls.exercises.exercise_view import TaskView


class LessonPlayer(TaskView):
    """`left` carries the lesson if it was finished, and otherwise None."""

    left = Signal(object)

    def __init__(self, database: Database) -> None:
        student = Student(database)
        super().__init__(student)
        self.run: LessonRun
        self._bookmarks = student.bookmarks
        self._left_open: dict[str, LessonRun] = {}
        self._way_back: Callable[[], object] | None = None
        self.worked.connect(lambda exercise: self.show_run(self.run.worked(exercise)))
        self.went_on.connect(lambda: self.show_run(self.run.next()))
        self.went_back.connect(lambda: self.show_run(self.run.back()))
        self.closed.connect(self._leave)

    def open_lesson(self, lesson: Lesson) -> None:
        self._way_back, run = None, self._left_open.get(lesson.id)
        if run is None or run.lesson != lesson or run.finished:
            run = LessonRun.start(lesson, secrets.randbits(32), self._bookmarks.step(lesson))
        self.show_run(run)

    def look_up(self, lesson: Lesson, step: int, way_back: Callable[[], object]) -> None:
        """Visit one step without moving any bookmark. Closing it goes back to where one was."""
        self._way_back = self._way_back or way_back
        self.show_run(LessonRun.start(lesson, step=step))

    def show_run(self, run: LessonRun) -> None:
        self.run = run
        if self._way_back is None:
            before, self._left_open[run.lesson.id] = self._left_open.get(run.lesson.id), run
            if run.finished:
                self._bookmarks.mark(run.lesson, done=True)
            elif before is None or before.finished or before.visit.step != run.visit.step:
                # Marking reads the database, which would save the attempt before its verdict shows.
                self._bookmarks.mark(run.lesson, run.visit.step)
        if run.finished:
            self._leave(run.lesson)
        else:
            self.show_page(run.page)

    def _leave(self, finished: Lesson | None = None) -> None:
        way_back, self._way_back = self._way_back, None
        self.left.emit(None if way_back else finished)
        if way_back:
            way_back()
