"""Which lessons a learner has finished, and where they left the others."""

from collections.abc import Iterable

from cribtutor.activities.lesson_run import LessonRun
from cribtutor.learning.lessons import Lesson


class Bookmarks:
    def __init__(self) -> None:
        self._done: set[str] = set()
        self._steps: dict[str, int] = {}

    def is_done(self, lesson: Lesson) -> bool:
        return lesson.id in self._done

    def step(self, lesson: Lesson) -> int:
        return self._steps.get(lesson.id, 0)

    def next_lesson(self, lessons: Iterable[Lesson]) -> Lesson | None:
        return next((lesson for lesson in lessons if not self.is_done(lesson)), None)

    def mark(self, run: LessonRun) -> None:
        self._steps[run.lesson.id] = 0 if run.finished else run.visit.step
        if run.finished:
            self._done.add(run.lesson.id)
