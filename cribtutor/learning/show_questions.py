"""Questions on the show, in the three ways that people count."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

from cribtutor.learning.checking import (
    ALL_KINDS,
    WHERE_TO_LOOK,
    Check,
    check_subtotals,
    check_total,
    summary,
)
from cribtutor.learning.claims import Claim, Name, check_claims, claims_for
from cribtutor.learning.marks import rows_of
from cribtutor.learning.questions import A, Fact, NumberQuestion, Numbers, Question, Verdict
from cribtutor.rules.calls import reason
from cribtutor.rules.cards import Card
from cribtutor.rules.show import Hand, Kind, Show, count, heels
from cribtutor.rules.words import counted, listed


class Way(StrEnum):
    TOTAL = "total"
    SUBTOTALS = "subtotals"
    CARDS = "cards"


@dataclass(frozen=True)
class CountQuestion(Question[A]):
    """Count a hand, or only some kinds of combination in it."""

    hand: Hand
    kinds: tuple[Kind, ...] = ALL_KINDS

    @cached_property
    def show(self) -> Show:
        return count(self.hand).only(self.kinds)

    @property
    def hint(self) -> str:
        if len(self.kinds) == 1:
            return WHERE_TO_LOOK[self.kinds[0]]
        order = ", then ".join(kind.heading for kind in self.kinds)
        return f"Use all five cards. Look for {order}. A card can score many times."

    def explain(self) -> Verdict:
        headline = f"It is {counted(self.show.total, 'point')}"
        return Verdict(False, headline, self._summary, rows=rows_of(self.show))

    @property
    def _summary(self) -> str:
        return reason(self.show, self.kinds[0]) if len(self.kinds) == 1 else summary(self.show)

    def _verdict(self, check: Check) -> Verdict:
        detail = check.detail or self._summary
        return Verdict(check.correct, check.headline, detail, check.hint, check.rows)


class TotalQuestion(CountQuestion[Numbers], NumberQuestion):
    @property
    def labels(self) -> tuple[str, ...]:
        if self.kinds == ALL_KINDS:
            return ("Total",)
        return (f"Points for {listed(kind.heading for kind in self.kinds)}",)

    @property
    def solution(self) -> Numbers:
        return (self.show.total,)

    def check(self, answer: Numbers) -> Verdict:
        if len(self.kinds) == 1:
            return self._verdict(check_subtotals(self.show, answer, self.kinds))
        return self._verdict(check_total(self.show, answer[0]))


class SubtotalsQuestion(CountQuestion[Numbers], NumberQuestion):
    adds_up = True

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(kind.heading.title() for kind in self.kinds)

    @property
    def solution(self) -> Numbers:
        return tuple(map(self.show.subtotal, self.kinds))

    def check(self, answer: Numbers) -> Verdict:
        return self._verdict(check_subtotals(self.show, answer, self.kinds))


class ClaimsQuestion(CountQuestion[tuple[Claim, ...]]):
    @property
    def names(self) -> tuple[Name, ...]:
        return tuple(name for name in Name if name.kind in self.kinds)

    @property
    def solution(self) -> tuple[Claim, ...]:
        return claims_for(self.show)

    def check(self, answer: tuple[Claim, ...]) -> Verdict:
        return self._verdict(check_claims(self.show, answer))


def count_question(hand: Hand, way: Way, kinds: tuple[Kind, ...] = ALL_KINDS) -> CountQuestion[Any]:
    in_order = tuple(kind for kind in Kind if kind in kinds)
    match way:
        case Way.TOTAL:
            return TotalQuestion(hand, in_order)
        case Way.SUBTOTALS:
            return SubtotalsQuestion(hand, in_order)
        case Way.CARDS:
            return ClaimsQuestion(hand, in_order)


def heels_question(starter: Card) -> Fact:
    why = f"The starter is {starter.label}. "
    why += (
        "A jack is his heels: the dealer pegs at once." if heels(starter) else "Only a jack scores."
    )
    return Fact("Dealer pegs", heels(starter), "Only one rank scores at the cut. Is this it?", why)
