"""Questions on the show, in the three ways that people count."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from cribtutor.learning.counting.claims import Claim, Name, check_claims, claims_for
from cribtutor.learning.counting.hints import first_hint
from cribtutor.learning.counting.totals import (
    check_subtotals,
    check_total,
    summary,
    tally,
)
from cribtutor.learning.counting.verdict import Mark, Verdict, rows_of
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.causes import (
    Beliefs,
    Diagnosis,
    diagnose_claims,
    diagnose_subtotals,
    diagnose_total,
    try_the_mistakes,
)
from cribtutor.learning.questions.question import A, Fact, NumberQuestion, Numbers, Question
from cribtutor.learning.schedule.skills import SKILL_OF_KIND, Skill
from cribtutor.rules.cards import Card
from cribtutor.rules.show import ALL_KINDS, Hand, Kind, Show, count, heels, spoken_total
from cribtutor.rules.show_words import reason
from cribtutor.rules.words import capitalized, counted, listed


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
        return first_hint(self.show, self.kinds)

    @property
    def skill(self) -> str:
        if len(self.kinds) == 1:
            return SKILL_OF_KIND[self.kinds[0]]
        return Skill.CRIBS if self.hand.crib else Skill.HANDS

    @property
    def cards(self) -> str:
        return str(self.hand)

    def anticipate(self) -> None:
        rows_of(self.show)
        try_the_mistakes(self.hand, self.kinds)

    def explain(self) -> Verdict:
        headline = f"It is {counted(self.show.total, 'point')}"
        return Verdict(False, headline, self._summary, rows=rows_of(self.show))

    @abstractmethod
    def claimed(self, answer: A) -> int:
        """The total that the answer comes to, if it is said at a table."""

    def without(self, missed: frozenset[int], beliefs: Beliefs) -> tuple[Verdict, Diagnosis]:
        """A short count, once the learner has said which of `show.combinations` they lacked."""
        had = [claim for place, claim in enumerate(claims_for(self.show)) if place not in missed]
        verdict = check_claims(self.show, had)
        if verdict.correct:
            headline = f"You had them all. It is {self.show.total}."
            detail = "Check what each one is worth, and add them up again."
            return Verdict(False, headline, detail, rows=verdict.rows), Diagnosis()
        return verdict, diagnose_claims(self.hand, had, beliefs, self.kinds)

    @property
    def telling(self) -> str:
        if not self.show.total:
            return self._summary
        return f"{capitalized(tally(self.show.combinations))}: {counted(self.show.total, 'point')}."

    @property
    def _summary(self) -> str:
        return reason(self.show, self.kinds[0]) if len(self.kinds) == 1 else summary(self.show)

    def _summed_up(self, verdict: Verdict) -> Verdict:
        return replace(verdict, detail=verdict.detail or self._summary)


class TotalQuestion(CountQuestion[Numbers], NumberQuestion):
    @property
    def labels(self) -> tuple[str, ...]:
        if self.kinds == ALL_KINDS:
            return ("Total",)
        return (f"Points for {listed(kind.heading for kind in self.kinds)}",)

    @property
    def solution(self) -> Numbers:
        return (self.show.total,)

    def claimed(self, answer: Numbers) -> int:
        return spoken_total(answer[0], self.show.total)

    def check(self, answer: Numbers) -> Verdict:
        if len(self.kinds) == 1:
            return self._summed_up(check_subtotals(self.show, answer, self.kinds))
        return self._summed_up(check_total(self.show, answer[0]))

    def diagnose(self, answer: Numbers, beliefs: Beliefs) -> Diagnosis:
        if len(self.kinds) == 1:
            return diagnose_subtotals(self.hand, answer, beliefs, self.kinds)
        return diagnose_total(self.hand, answer[0], beliefs, self.kinds)


class SubtotalsQuestion(CountQuestion[Numbers], NumberQuestion):
    adds_up = True

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(kind.heading.title() for kind in self.kinds)

    @property
    def solution(self) -> Numbers:
        return tuple(map(self.show.subtotal, self.kinds))

    def claimed(self, answer: Numbers) -> int:
        return sum(answer)

    def check(self, answer: Numbers) -> Verdict:
        return self._summed_up(check_subtotals(self.show, answer, self.kinds))

    def diagnose(self, answer: Numbers, beliefs: Beliefs) -> Diagnosis:
        return diagnose_subtotals(self.hand, answer, beliefs, self.kinds)

    def parts(self, answer: Numbers) -> dict[str, bool]:
        lines = zip(self.kinds, answer, self.solution, strict=True)
        return {
            SKILL_OF_KIND[kind].value: said == right for kind, said, right in lines if said or right
        }


class ClaimsQuestion(CountQuestion[tuple[Claim, ...]]):
    @property
    def names(self) -> tuple[Name, ...]:
        return tuple(name for name in Name if name.kind in self.kinds)

    @property
    def solution(self) -> tuple[Claim, ...]:
        return claims_for(self.show)

    def claimed(self, answer: tuple[Claim, ...]) -> int:
        return sum(row.points for row in self.check(answer).rows if row.mark is Mark.FOUND)

    def check(self, answer: tuple[Claim, ...]) -> Verdict:
        return self._summed_up(check_claims(self.show, answer))

    def diagnose(self, answer: tuple[Claim, ...], beliefs: Beliefs) -> Diagnosis:
        return diagnose_claims(self.hand, answer, beliefs, self.kinds)


@dataclass(frozen=True)
class MugginsQuestion(NumberQuestion):
    """How many points an opponent's claim leaves to be taken."""

    hand: Hand
    claim: int

    @property
    def labels(self) -> tuple[str, ...]:
        return ("Points to take",)

    @property
    def solution(self) -> Numbers:
        return (count(self.hand).total - self.claim,)

    @property
    def hint(self) -> str:
        return "Count the hand yourself. Then take away what your opponent claimed."

    @property
    def cards(self) -> str:
        return f"{self.hand} for {self.claim}"

    def check(self, answer: Numbers) -> Verdict:
        if answer != self.solution:
            return replace(self.explain(), hint=self.hint)
        headline = f"Right: {answer[0]} to take" if answer[0] else "Right: nothing was missed"
        return replace(self.explain(), correct=True, headline=headline)

    def explain(self) -> Verdict:
        show = count(self.hand)
        detail = f"The hand is worth {show.total}, and your opponent claimed {self.claim}."
        rows = check_total(show, self.claim).rows
        missed = self.solution[0]
        return Verdict(
            False, f"You could take {missed}" if missed else "Nothing was missed", detail, rows=rows
        )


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
    if heels(starter):
        why = f"The starter is {starter.label}. A jack is his heels, and the dealer pegs at once."
    else:
        why = f"The starter is {starter.label}. Only a jack scores at the cut."
    hint = "Only a jack scores at the cut, and it is worth as much as a pair."
    return Fact("Dealer pegs", heels(starter), hint, why)
