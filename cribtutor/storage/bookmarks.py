"""Which lessons a learner has finished, and where they left the others."""

from collections.abc import Iterable
from dataclasses import dataclass

from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.storage.database import Database

_SAVE = """INSERT INTO lessons VALUES (?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET step = excluded.step, done = max(done, excluded.done)"""


@dataclass(frozen=True, slots=True)
class Bookmarks:
    database: Database
    learner: str

    def is_done(self, lesson: Lesson) -> bool:
        return bool(self._row(lesson)[1])

    def step(self, lesson: Lesson) -> int:
        """The first, if the lesson has since been shortened."""
        step = self._row(lesson)[0]
        return step if step < len(lesson.steps) else 0

    def next_lesson(self, lessons: Iterable[Lesson]) -> Lesson | None:
        return next((lesson for lesson in lessons if not self.is_done(lesson)), None)

    def mark(self, lesson: Lesson, step: int = 0, *, done: bool = False) -> None:
        was_at, was_done = self._row(lesson)
        if step != was_at or (done and not was_done):
            row = (self.learner, lesson.id, step, done or bool(was_done))
            self.database.write(("lesson", *row[:2]), lambda db: db.execute(_SAVE, row))

    def _row(self, lesson: Lesson) -> tuple[int, int]:
        query = "SELECT step, done FROM lessons WHERE learner = ? AND lesson = ?"
        return next(iter(self.database.read(query, (self.learner, lesson.id))), (0, 0))
