"""A learner's way through one lesson."""

from dataclasses import dataclass, replace

from cribtutor.activities.exercise import Exercise
from cribtutor.activities.pages import Page, Visit
from cribtutor.activities.scenes import Task
from cribtutor.activities.staging import stage
from cribtutor.learning.lessons import Lesson


@dataclass(frozen=True, slots=True)
class LessonRun:
    lesson: Lesson
    openings: tuple[Task, ...]
    trail: tuple[Visit, ...]
    finished: bool = False

    @classmethod
    def start(cls, lesson: Lesson, seed: int = 0, step: int = 0) -> "LessonRun":
        openings = stage(lesson, seed)
        return cls(lesson, openings, (Visit.of(step, openings[step]),))

    @property
    def visit(self) -> Visit:
        return self.trail[-1]

    @property
    def page(self) -> Page:
        visit, steps = self.visit, self.lesson.steps
        explanation = steps[visit.step].then if visit.exercise and visit.settled else ""
        return Page(
            visit,
            heading=f"{self.lesson.title} · {visit.step + 1} of {len(steps)}",
            title=visit.task.title or steps[visit.step].title,
            text=visit.task.text or explanation or steps[visit.step].text,
            progress=(visit.step + 1, len(steps)),
            can_go_back=self.can_go_back,
            is_last=visit.settled and self.next().finished,
        )

    @property
    def can_go_back(self) -> bool:
        return len(self.trail) > 1 or self.visit.step > 0

    def worked(self, exercise: Exercise) -> "LessonRun":
        """Record progress on the present question. A move that is accepted goes straight on."""
        run = replace(self, trail=(*self.trail[:-1], replace(self.visit, exercise=exercise)))
        return run.next() if exercise.solved and exercise.question.is_move else run

    def next(self) -> "LessonRun":
        visit = self.visit
        if not visit.settled:
            return self
        answer = visit.exercise.outcome if visit.exercise else None
        if task := visit.task.follow and visit.task.follow(answer):
            following = Visit.of(visit.step, task)
        elif visit.step + 1 < len(self.openings):
            following = self._opening(visit.step + 1)
        else:
            return replace(self, finished=True)
        return replace(self, trail=(*self.trail, following))

    def back(self) -> "LessonRun":
        """An answer is still there on going back to it, but a move is taken back."""
        if not self.can_go_back:
            return self
        if len(self.trail) == 1:
            return replace(self, trail=(self._opening(self.visit.step - 1),))
        *trail, visit, _ = self.trail
        if visit.task.question and visit.task.question.is_move:
            visit = Visit.of(visit.step, visit.task)
        return replace(self, trail=(*trail, visit))

    def _opening(self, step: int) -> Visit:
        return Visit.of(step, self.openings[step])
