"""One exercise after another: what every sitting has, and a learner's way through a lesson."""

import secrets
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.activities.lessons.student import Student
from cribtutor.learning.course.lesson_files import step_teaching
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.storage.database import Database


class Sitting(ABC):
    """A lesson or some practice, from its first exercise until it is `finished` or left."""

    def __init__(self, student: Student, first: Exercise) -> None:
        self.student, self.exercise, self.finished = student, first, False

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @property
    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """How far it has got, out of how much."""

    @property
    @abstractmethod
    def is_last(self) -> bool: ...

    @abstractmethod
    def next(self) -> None:
        """Go on, if nothing is left to answer."""

    @property
    def title(self) -> str:
        return self.exercise.task.title

    @property
    def text(self) -> str:
        """Markdown."""
        return self.exercise.task.text

    def answer(self, answer: Any) -> None:
        self._worked(self.student.answer(self.exercise, answer))

    def show_me(self, draft: Any = None) -> None:
        self._worked(self.student.give_up(self.exercise, draft))

    def hint(self) -> None:
        self._worked(replace(self.exercise, hinted=True))

    def retry(self) -> None:
        self._worked(self.exercise.retry())

    def _worked(self, exercise: Exercise) -> None:
        """A move that is accepted goes straight on."""
        self.exercise = exercise
        if exercise.solved and exercise.question.is_move:
            self.next()


class LessonSitting(Sitting):
    """`step` counts from 0. Unless it is only `looking`, it keeps the learner's bookmark."""

    def __init__(
        self,
        student: Student,
        lesson: Lesson,
        step: int = 0,
        seed: int = 0,
        *,
        looking: bool = False,
    ) -> None:
        self.lesson, self._looking = lesson, looking
        self._openings = opening_tasks(lesson, seed)
        self._trail: list[tuple[int, Exercise]] = []
        super().__init__(student, Exercise(self._openings[step]))
        self._turn_to(step, self.exercise)

    @property
    def heading(self) -> str:
        return "{} · {} of {}".format(self.lesson.title, *self.progress)

    @property
    def progress(self) -> tuple[int, int]:
        return self.step + 1, len(self.lesson.steps)

    @property
    def is_last(self) -> bool:
        last_step = self.step + 1 == len(self._openings)
        return last_step and self.exercise.settled and self.exercise.following() is None

    @property
    def title(self) -> str:
        return super().title or self.lesson.steps[self.step].title

    @property
    def text(self) -> str:
        step = self.lesson.steps[self.step]
        return super().text or (self.exercise.revealed and step.then) or step.text

    @property
    def can_go_back(self) -> bool:
        return bool(self._trail or self.step)

    def next(self) -> None:
        if not self.exercise.settled:
            return
        if self.is_last:
            self.finished = True
            self._mark(0, done=True)
            return
        self._trail.append((self.step, self.exercise))
        if task := self.exercise.following():
            self.exercise = Exercise(task)
        else:
            self._turn_to(self.step + 1, Exercise(self._openings[self.step + 1]))

    def back(self) -> None:
        """An answer is still there on going back to it, but a move is taken back."""
        if self._trail:
            step, exercise = self._trail.pop()
            was_a_move = exercise.task.question and exercise.question.is_move
            self._turn_to(step, exercise.retry() if was_a_move else exercise)
        elif self.step:
            self._turn_to(self.step - 1, Exercise(self._openings[self.step - 1]))

    def _turn_to(self, step: int, exercise: Exercise) -> None:
        self.step: int = step
        self.exercise = exercise
        self._mark(step)

    def _mark(self, step: int, *, done: bool = False) -> None:
        if not self._looking:
            self.student.bookmarks.mark(self.lesson, step, done=done)


class OpenLessons:
    """A lesson that is closed goes on from the very card, and after a restart from its step."""

    def __init__(self, database: Database) -> None:
        self._student = Student(database)
        self._left_open: dict[str, LessonSitting] = {}

    def resume(self, lesson: Lesson) -> LessonSitting:
        sitting = self._left_open.get(lesson.id)
        if sitting is None or sitting.lesson != lesson or sitting.finished:
            step = self._student.bookmarks.step(lesson)
            sitting = LessonSitting(self._student, lesson, step, secrets.randbits(32))
            self._left_open[lesson.id] = sitting
        return sitting

    def look_up(self, mistake: str) -> LessonSitting:
        """The step that teaches it, with no bookmark moved."""
        return LessonSitting(self._student, *step_teaching(mistake), looking=True)
