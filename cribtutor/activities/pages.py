"""A task as the learner has it on screen."""

from dataclasses import dataclass, replace

from cribtutor.activities.exercise import Exercise
from cribtutor.activities.scenes import Counting, Scene, Task, does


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
            return f"{does(ledger.winner, 'reach')} {ledger.target}. The game is over."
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
