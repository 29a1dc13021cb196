"""Working at one question: a try, a hint, another try, and then the answer."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from cribtutor.learning.diagnosis import Beliefs, Diagnosis
from cribtutor.learning.marks import Row
from cribtutor.learning.questions import Question, Verdict


class Tone(Enum):
    RIGHT = auto()
    MISSED = auto()
    NEUTRAL = auto()


@dataclass(frozen=True, slots=True)
class Feedback:
    tone: Tone
    headline: str
    detail: str
    diagnosis: Diagnosis = field(default_factory=Diagnosis)


@dataclass(frozen=True, slots=True)
class Exercise:
    question: Question[Any]
    answer: Any = None
    verdict: Verdict | None = None
    misses: int = 0
    hinted: bool = False
    revealed: bool = False
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    tries: int = 2

    @property
    def solved(self) -> bool:
        return self.verdict is not None and self.verdict.correct

    @property
    def outcome(self) -> Any:
        """The answer that things go on from."""
        return self.answer if self.solved else self.question.solution

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.diagnosis.marked(self.verdict.rows) if self.verdict and self.revealed else ()

    @property
    def feedback(self) -> Feedback | None:
        verdict = self.verdict
        if verdict and self.revealed:
            tone = Tone.NEUTRAL if self.answer is None else Tone.MISSED
            tone = Tone.RIGHT if self.solved else tone
            return Feedback(tone, verdict.headline, verdict.detail, self.diagnosis)
        if self.hinted:
            return Feedback(Tone.NEUTRAL, "Hint", self.question.hint)
        if verdict:
            return Feedback(Tone.MISSED, "Not yet. Try again.", verdict.hint)
        return None

    def submit(self, answer: Any, beliefs: Beliefs | None = None) -> "Exercise":
        verdict = self.question.check(answer)
        misses = self.misses + (not verdict.correct)
        revealed = verdict.correct or (misses >= self.tries and not self.question.is_move)
        diagnosis = self.question.diagnose(answer, beliefs or {})
        return Exercise(
            self.question, answer, verdict, misses, False, revealed, diagnosis, self.tries
        )

    def hint(self) -> "Exercise":
        return replace(self, hinted=True)

    def show_me(self, draft: Any = None, beliefs: Beliefs | None = None) -> "Exercise":
        """Reveal the answer, set against what has been entered so far, if anything has."""
        answer = self.answer if draft is None else draft
        if answer is None or self.question.is_move:
            return replace(self, answer=None, verdict=self.question.explain(), revealed=True)
        return replace(self.submit(answer, beliefs), revealed=True)

    def retry(self) -> "Exercise":
        return Exercise(self.question, tries=self.tries)
