"""A task, and working at it: a try, a hint, another try, and then the answer."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from msgspec import structs

from cribtutor.activities.narrator import IN_LESSONS, REACHES
from cribtutor.activities.scene import YOU, Counting, Scene
from cribtutor.learning.counting.verdict import Mark, Row, Verdict
from cribtutor.learning.diagnosis.causes import Beliefs, Diagnosis
from cribtutor.learning.questions.on_pegging import PegQuestion
from cribtutor.learning.questions.on_the_show import SubtotalsQuestion, TotalQuestion
from cribtutor.learning.questions.question import Question
from cribtutor.rules.words import counted

_IN_DOUBT = (Mark.LIKELY_MISSED, Mark.UNMARKED)
_CHOOSE_ROWS = "Leave the ones you had as they are, and click each of the others in the chart."
_HOW_TO_PEG = "Now lift your **back** peg, and jump it {holes} past your front one."
_HOW_TO_START = "Now lift one of your pegs, and put it {holes} along the track."


@dataclass(frozen=True, slots=True)
class Task:
    """One screenful. `after` takes the place of `scene` once the answer is out.

    `news` says what has just happened. `follow` takes the answer and gives the next task of the
    same step, if there is one. A `title` and `text` take the place of the step's own. `skill` is
    what it is a drill on, if it is one. `consequence` takes a wrong answer, and whether the right
    one is out, and gives the scene that shows what comes of it. With points `to_peg`, the pegs
    wait for the learner to move them.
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
    to_peg: int = 0


def pegging(scene: Scene, points: int) -> Task:
    """The learner moves their own peg, beside whatever earned the points."""
    after = structs.replace(scene, ledger=scene.ledger.peg(YOU, points))
    return Task(scene, PegQuestion(scene.ledger, YOU, points), after)


@dataclass(frozen=True)
class Exercise:
    """A task and how far the learner has got with it. After `tries` misses it is `revealed`.

    `owned_up` has the rows that they say they missed, while they are being asked which.
    """

    task: Task
    tries: int = 2
    answer: Any = None
    verdict: Verdict | None = None
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    misses: int = 0
    hinted: bool = False
    revealed: bool = False
    owned_up: frozenset[int] | None = None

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
        if self.owned_up is not None:
            return Verdict(False, "Which did you have?", _CHOOSE_ROWS)
        if self.revealed:
            return self.verdict
        if self.hinted:
            return Verdict(False, "Hint", self.question.hint)
        return self.verdict and Verdict(False, "Not yet. Try again.", self.verdict.hint)

    @property
    def cause(self) -> Diagnosis | None:
        """The likely reason for a wrong answer, once it may be told."""
        explained = self.revealed and self.owned_up is None
        return self.diagnosis if explained and self.diagnosis.causes else None

    @cached_property
    def scene(self) -> Scene:
        task, after = self.task, self.task.after
        if (
            self.missed
            and task.consequence
            and (seen := task.consequence(self.answer, self.revealed))
        ):
            return seen
        if not (self.settled and after):
            return task.scene
        if isinstance(after.view, Counting) and self.verdict and self.verdict.rows:
            after = structs.replace(after, view=structs.replace(after.view, chart=self._chart))
        return structs.replace(after, ledger=task.scene.ledger) if task.to_peg else after

    @property
    def can_say_which(self) -> bool:
        """Whether what was missed is a guess, which the learner could make exact."""
        marks = {row.mark for row in self._chart} if self.revealed and self.missed else set()
        counted_by_number = isinstance(self.task.question, TotalQuestion | SubtotalsQuestion)
        return counted_by_number and marks >= {Mark.LIKELY_MISSED, Mark.UNMARKED}

    def own_up(self, place: int, beliefs: Beliefs) -> "Exercise":
        """A row was missed, or was not after all. Once they make up the shortfall, that is all."""
        question, rows = self.question, self.verdict.rows if self.verdict else ()
        assert isinstance(question, TotalQuestion | SubtotalsQuestion)
        if self.owned_up is None or rows[place].mark not in _IN_DOUBT:
            return self
        owned = self.owned_up ^ {place}
        missed = owned | {n for n, row in enumerate(rows) if row.mark is Mark.MISSED}
        lines = zip(question.solution, self.answer, strict=True)
        if sum(rows[n].points for n in missed) < sum(max(0, right - said) for right, said in lines):
            return replace(self, owned_up=owned)
        exact, diagnosis = question.without(missed, beliefs)
        assert self.verdict is not None
        marked = (*exact.rows, *(row for row in rows if not row.name))
        verdict = structs.replace(self.verdict, detail=exact.detail, rows=marked)
        return replace(self, verdict=verdict, diagnosis=diagnosis, owned_up=None)

    @cached_property
    def _chart(self) -> tuple[Row, ...]:
        rows = self.verdict.rows if self.verdict else ()
        if self.owned_up is None:
            return self.diagnosis.marked(rows)
        owned = self.owned_up
        return tuple(
            structs.replace(row, mark=Mark.MISSED if place in owned else Mark.UNMARKED)
            if row.mark in _IN_DOUBT
            else row
            for place, row in enumerate(rows)
        )

    @property
    def empty_chart(self) -> str:
        """What stands in the combination chart while it has no rows."""
        if self.task.question is None:
            return (
                "Lay these cards out from your own deck."
                if self.task.after is None
                else "Nothing scores."
            )
        return (
            "Nothing scores." if self.revealed else "The combinations appear here after the check."
        )

    @property
    def news(self) -> str:
        ledger = self.scene.ledger
        # What would come of a bad choice ends no game.
        real = not (self.missed and self.task.consequence)
        if real and ledger.winner is not None and self.task.scene.ledger.winner is None:
            return IN_LESSONS.say(REACHES, ledger.winner, target=ledger.target)
        return self.task.news

    def following(self) -> Task | None:
        """The next task of the same step, if there is one."""
        task = self.task
        if not task.to_peg:
            return task.follow(self.outcome) if task.follow else None
        how = _HOW_TO_PEG if task.scene.ledger.scores[YOU] else _HOW_TO_START
        return replace(
            pegging(self.scene, task.to_peg),
            title=f"Peg your {task.to_peg}",
            text=how.format(holes=counted(task.to_peg, "hole")),
            follow=lambda _: task.follow(self.outcome) if task.follow else None,
        )

    def submit(self, answer: Any, beliefs: Beliefs | None = None) -> "Exercise":
        if self.verdict and answer == self.answer:
            verdict, diagnosis = self.verdict, self.diagnosis
        else:
            verdict = self.question.check(answer)
            diagnosis = self.question.diagnose(answer, beliefs or {})
        misses = self.misses + (not verdict.correct)
        revealed = verdict.correct or (misses >= self.tries and not self.question.is_move)
        return Exercise(self.task, self.tries, answer, verdict, diagnosis, misses, False, revealed)

    def show_me(self, draft: Any = None, beliefs: Beliefs | None = None) -> "Exercise":
        """Reveal the answer, set against what has been entered so far, if anything has."""
        answer = self.answer if draft is None else draft
        if answer is None or self.question.is_move:
            return replace(self, answer=None, verdict=self.question.explain(), revealed=True)
        return replace(self.submit(answer, beliefs), revealed=True)

    def retry(self) -> "Exercise":
        return Exercise(self.task, self.tries)
