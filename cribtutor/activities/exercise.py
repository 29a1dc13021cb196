"""Working at one question: a try, a hint, another try, and then the answer."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from cribtutor.learning.marks import Row
from cribtutor.learning.questions import Question, Verdict

TRIES = 2


class Tone(Enum):
    RIGHT = auto()
    MISSED = auto()
    NEUTRAL = auto()


@dataclass(frozen=True, slots=True)
class Feedback:
    tone: Tone
    headline: str
    detail: str


@dataclass(frozen=True, slots=True)
class Exercise:
    question: Question[Any]
    answer: Any = None
    verdict: Verdict | None = None
    misses: int = 0
    hinted: bool = False
    revealed: bool = False

    @property
    def solved(self) -> bool:
        return self.verdict is not None and self.verdict.correct

    @property
    def outcome(self) -> Any:
        """The answer that things go on from."""
        return self.answer if self.solved else self.question.solution

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.verdict.rows if self.verdict and self.revealed else ()

    @property
    def feedback(self) -> Feedback | None:
        verdict = self.verdict
        if verdict and self.revealed:
            tone = Tone.NEUTRAL if self.answer is None else Tone.MISSED
            return Feedback(Tone.RIGHT if self.solved else tone, verdict.headline, verdict.detail)
        if self.hinted:
            return Feedback(Tone.NEUTRAL, "Hint", self.question.hint)
        if verdict:
            return Feedback(Tone.MISSED, "Not yet. Try again.", verdict.hint)
        return None

    def submit(self, answer: Any) -> "Exercise":
        verdict = self.question.check(answer)
        misses = self.misses + (not verdict.correct)
        out_of_tries = misses >= TRIES and not self.question.is_move
        return Exercise(
            self.question, answer, verdict, misses, False, verdict.correct or out_of_tries
        )

    def hint(self) -> "Exercise":
        return replace(self, hinted=True)

    def show_me(self, draft: Any = None) -> "Exercise":
        """Reveal the answer, set against what has been entered so far, if anything has."""
        answer = self.answer if draft is None else draft
        if answer is None or self.question.is_move:
            return replace(self, answer=None, verdict=self.question.explain(), revealed=True)
        return replace(self, answer=answer, verdict=self.question.check(answer), revealed=True)

    def retry(self) -> "Exercise":
        return Exercise(self.question)
