"""Working at one question: a try, a hint, another try, and then the answer."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from cribtutor.learning.counting.totals import gap
from cribtutor.learning.counting.verdict import Row
from cribtutor.learning.diagnosis.causes import Beliefs, Diagnosis
from cribtutor.learning.questions.question import NumberQuestion, Numbers, Question, Verdict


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


@dataclass(frozen=True, slots=True)
class MarkedLine:
    """`given` is None if the learner asked to be shown without answering."""

    name: str
    given: int | None
    right: int
    good: bool = True
    remark: str = ""
    is_total: bool = False

    @property
    def spoken(self) -> str:
        said = "" if self.given is None else f"you said {self.given}, "
        return f"{self.name}: {said}it is {self.right}"


def marked_lines(
    question: NumberQuestion, answer: Numbers | None, *, solved: bool
) -> list[MarkedLine]:
    """An answer can be `solved` without being the same number, as nineteen is for nothing."""
    solution, lines = question.solution, []
    for place, (name, right) in enumerate(zip(question.labels, solution, strict=True)):
        if answer is None:
            lines.append(MarkedLine(name, None, right))
        elif solved or answer[place] == right:
            lines.append(MarkedLine(name, answer[place], right, remark="✓"))
        else:
            remark = gap(answer[place], right) if len(solution) > 1 else "✗"
            lines.append(MarkedLine(name, answer[place], right, False, remark))
    if question.adds_up:
        given = None if answer is None else sum(answer)
        lines.append(MarkedLine("Total", given, sum(solution), is_total=True))
    return lines
