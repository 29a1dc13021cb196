"""A task as the learner has it on screen."""

from dataclasses import dataclass, replace

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.activities.narrator import IN_LESSONS, REACHES
from cribtutor.activities.scene import Counting, Scene, Task
from cribtutor.learning.course.lesson_format import Lesson


@dataclass(frozen=True, slots=True)
class Visit:
    """A task of a step, and how far the learner has got with it."""

    step: int
    task: Task
    exercise: Exercise | None

    @classmethod
    def of(cls, step: int, task: Task) -> "Visit":
        return cls(step, task, Exercise(task.question) if task.question else None)

    @property
    def settled(self) -> bool:
        """Whether nothing is left to answer."""
        return self.exercise is None or self.exercise.revealed

    @property
    def scene(self) -> Scene:
        if not (self.exercise and self.exercise.revealed and self.task.after):
            return self.task.scene
        after = self.task.after
        if isinstance(after.view, Counting):
            return replace(after, view=replace(after.view, chart=self.exercise.rows))
        return after

    @property
    def empty_chart(self) -> str:
        """What stands in the combination chart while it has no rows."""
        if self.exercise is None:
            return "Lay these cards out from your own deck."
        return (
            "Nothing scores." if self.settled else "The combinations appear here after the check."
        )

    @property
    def news(self) -> str:
        ledger = self.scene.ledger
        if ledger.winner is not None and self.task.scene.ledger.winner is None:
            return IN_LESSONS.say(REACHES, ledger.winner, target=ledger.target)
        return self.task.news


@dataclass(frozen=True, slots=True)
class Page:
    """`text` is Markdown, and `progress` is this step's number and the number of steps.

    `can_go_back` is None where there is never any going back.
    """

    visit: Visit
    heading: str
    title: str
    text: str
    progress: tuple[int, int]
    can_go_back: bool | None = False
    is_last: bool = False


@dataclass(frozen=True, slots=True)
class LessonRun:
    lesson: Lesson
    openings: tuple[Task, ...]
    trail: tuple[Visit, ...]
    finished: bool = False

    @classmethod
    def start(cls, lesson: Lesson, seed: int = 0, step: int = 0) -> "LessonRun":
        openings = opening_tasks(lesson, seed)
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
