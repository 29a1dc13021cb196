"""What can be asked of a learner. Each question works out its own answer from the rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from cribtutor.learning.diagnosis import Beliefs, Diagnosis
from cribtutor.learning.marks import Row
from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.words import read_number

A = TypeVar("A")
Numbers = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    """Only `hint` is safe to show before the answer is revealed."""

    correct: bool
    headline: str = ""
    detail: str = ""
    hint: str = ""
    rows: tuple[Row, ...] = ()


class Question(ABC, Generic[A]):
    # A move is made rather than marked: once it is acceptable, things go straight on.
    is_move: ClassVar[bool] = False

    @property
    @abstractmethod
    def solution(self) -> A:
        """An answer that is right."""

    @property
    @abstractmethod
    def hint(self) -> str:
        """Help that does not give the answer away."""

    @abstractmethod
    def check(self, answer: A) -> Verdict: ...

    @abstractmethod
    def explain(self) -> Verdict:
        """The answer, for someone who has not given one."""

    def diagnose(self, answer: A, beliefs: Beliefs) -> Diagnosis:
        return Diagnosis()

    @property
    def skill(self) -> str:
        """What an attempt at it is logged under. Without a skill, it is not logged."""
        return ""

    @property
    def cards(self) -> str:
        """For the log."""
        return ""

    def parts(self, answer: A) -> dict[str, bool]:
        """Other skills that parts of the answer show, and whether each was right."""
        return {}

    def written(self, answer: A) -> str:
        """For the log."""
        return " ".join(map(str, answer)) if isinstance(answer, tuple) else str(answer)


class NumberQuestion(Question[Numbers]):
    """A question answered with a number for each label."""

    # Whether the numbers are parts of one total.
    adds_up: ClassVar[bool] = False

    @property
    @abstractmethod
    def labels(self) -> tuple[str, ...]: ...

    def read(self, texts: Sequence[str]) -> Numbers:
        """A blank is 0, so long as the main number, or any part of a total, is there."""
        if not "".join(texts if self.adds_up else texts[:1]).strip():
            raise UnreadableError("Enter a number first, even if it is 0.")
        return tuple(read_number(text) if text.strip() else 0 for text in texts)


@dataclass(frozen=True)
class Fact(NumberQuestion):
    """One number that the rules gave, and why."""

    label: str
    value: int
    clue: str
    why: str

    @property
    def labels(self) -> tuple[str, ...]:
        return (self.label,)

    @property
    def solution(self) -> Numbers:
        return (self.value,)

    @property
    def hint(self) -> str:
        return self.clue

    def check(self, answer: Numbers) -> Verdict:
        if answer == self.solution:
            return Verdict(True, f"Right: {self.value}", self.why)
        return Verdict(False, f"It is {self.value}", self.why, self.clue)

    def explain(self) -> Verdict:
        return Verdict(False, f"It is {self.value}", self.why)
