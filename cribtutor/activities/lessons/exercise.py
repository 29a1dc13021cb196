"""A task, and working at it: a try, a hint, another try, and then the answer."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from cribtutor.activities.narrator import IN_LESSONS, REACHES
from cribtutor.activities.scene import Counting, Scene
from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.diagnosis.causes import Beliefs, Diagnosis
from cribtutor.learning.questions.question import Question


@dataclass(frozen=True, slots=True)
class Task:
    """One screenful. `after` takes the place of `scene` once the answer is out.

    `news` says what has just happened. `follow` takes the answer and gives the next task of the
    same step, if there is one. A `title` and `text` take the place of the step's own. `skill` is
    what it is a drill on, if it is one. `consequence` takes a wrong answer, and whether the right
    one is out, and gives the scene that shows what comes of it.
    """

    scene: Scene
    question: Question[Any] | None = None
    after: Scene | None = None
    news: str = ""
    follow: Callable[[Any], "Task | None"] | None = None
    title: str = ""
    text: str = ""
    skill: str = ""
    consequence: Callable[[Any, bool], Scene | None] | None = None


@dataclass(frozen=True, slots=True)
class Exercise:
    """A task and how far the learner has got with it. After `tries` misses it is `revealed`."""

    task: Task
    tries: int = 2
    answer: Any = None
    verdict: Verdict | None = None
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    misses: int = 0
    hinted: bool = False
    revealed: bool = False

    @property
    def question(self) -> Question[Any]:
        """Only for a task that has one."""
        assert self.task.question is not None
        return self.task.question

    @property
    def settled(self) -> bool:
        """Whether nothing is left to answer."""
        return self.revealed or self.task.question is None

    @property
    def solved(self) -> bool:
        return self.verdict is not None and self.verdict.correct

    @property
    def missed(self) -> bool:
        return self.answer is not None and not self.solved

    @property
    def outcome(self) -> Any:
        """The answer that things go on from."""
        return self.answer if self.solved else self.task.question and self.question.solution

    @property
    def feedback(self) -> Verdict | None:
        """What the learner may be told so far."""
        if self.revealed:
            return self.verdict
        if self.hinted:
            return Verdict(False, "Hint", self.question.hint)
        return self.verdict and Verdict(False, "Not yet. Try again.", self.verdict.hint)

    @property
    def scene(self) -> Scene:
        after, consequence = self.task.after, self.task.consequence
        if self.missed and consequence and (shown := consequence(self.answer, self.revealed)):
            return shown
        if not (self.revealed and self.verdict and after):
            return self.task.scene
        if isinstance(after.view, Counting):
            chart = self.diagnosis.marked(self.verdict.rows)
            return replace(after, view=replace(after.view, chart=chart))
        return after

    @property
    def empty_chart(self) -> str:
        """What stands in the combination chart while it has no rows."""
        if self.task.question is None:
            return "Lay these cards out from your own deck."
        return (
            "Nothing scores." if self.revealed else "The combinations appear here after the check."
        )

    @property
    def news(self) -> str:
        ledger = self.scene.ledger
        if ledger.winner is not None and self.task.scene.ledger.winner is None:
            return IN_LESSONS.say(REACHES, ledger.winner, target=ledger.target)
        return self.task.news

    def following(self) -> Task | None:
        """The next task of the same step, if there is one."""
        return self.task.follow(self.outcome) if self.task.follow else None

    def submit(self, answer: Any, beliefs: Beliefs | None = None) -> "Exercise":
        verdict = self.question.check(answer)
        misses = self.misses + (not verdict.correct)
        revealed = verdict.correct or (misses >= self.tries and not self.question.is_move)
        diagnosis = self.question.diagnose(answer, beliefs or {})
        return Exercise(self.task, self.tries, answer, verdict, diagnosis, misses, False, revealed)

    def show_me(self, draft: Any = None, beliefs: Beliefs | None = None) -> "Exercise":
        """Reveal the answer, set against what has been entered so far, if anything has."""
        answer = self.answer if draft is None else draft
        if answer is None or self.question.is_move:
            return replace(self, answer=None, verdict=self.question.explain(), revealed=True)
        return replace(self.submit(answer, beliefs), revealed=True)

    def retry(self) -> "Exercise":
        return Exercise(self.task, self.tries)
