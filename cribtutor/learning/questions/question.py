"""What every question offers, and the three plain kinds: a number, a pick, and cards to pick."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.diagnosis.causes import Beliefs, Diagnosis
from cribtutor.rules.cards import Cards, listed_labels
from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.words import capitalized, listed, read_number

A = TypeVar("A")
Numbers = tuple[int, ...]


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

    def anticipate(self) -> None:
        """Do, while the learner thinks, whatever part of a diagnosis needs no answer."""
        return

    @property
    def telling(self) -> str:
        """The answer as news, for a learner who is not asked for it."""
        return self.explain().detail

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


@dataclass(frozen=True)
class Pick(Question[int]):
    """A few answers, of which the rules gave the one at `place`."""

    options: tuple[str, ...]
    place: int
    clue: str
    why: str

    @classmethod
    def among(cls, options: Iterable[object], right: object, clue: str, why: str) -> "Pick":
        words = tuple(capitalized(str(option)) for option in options)
        return cls(words, words.index(capitalized(str(right))), clue, why)

    @property
    def solution(self) -> int:
        return self.place

    @property
    def hint(self) -> str:
        return self.clue

    def check(self, answer: int) -> Verdict:
        if answer == self.place:
            return Verdict(True, f"Right: {self.options[answer]}", self.why)
        return Verdict(False, self.explain().headline, self.why, self.clue)

    def explain(self) -> Verdict:
        return Verdict(False, f"The answer: {self.options[self.place]}", self.why)


@dataclass(frozen=True)
class PickCards(Question[Cards]):
    """Of the cards `shown`, all those `wanted` and no others."""

    shown: Cards
    wanted: Cards
    clue: str
    why: str

    @property
    def solution(self) -> Cards:
        return self.wanted

    @property
    def hint(self) -> str:
        return self.clue

    def check(self, answer: Cards) -> Verdict:
        if sorted(answer) == sorted(self.wanted):
            return Verdict(True, f"Right: {self._cards}", self.why)
        if strays := [card.label for card in answer if card not in self.wanted]:
            fault = f"Put back {listed(strays)}."
        else:
            fault = "There is more to find."
        return Verdict(False, self.explain().headline, self.why, f"{fault} {self.clue}")

    def explain(self) -> Verdict:
        return Verdict(False, f"The answer: {self._cards}", self.why)

    @property
    def _cards(self) -> str:
        return listed_labels(self.wanted) or "none of them"
