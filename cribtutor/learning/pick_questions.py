"""Questions answered by pointing: at one of a few answers, or at cards on the table."""

from collections.abc import Iterable
from dataclasses import dataclass

from cribtutor.learning.questions import Question, Verdict
from cribtutor.rules.cards import Cards
from cribtutor.rules.words import capitalized, listed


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
        if set(answer) == set(self.wanted):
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
        return listed(card.label for card in self.wanted) or "none of them"
