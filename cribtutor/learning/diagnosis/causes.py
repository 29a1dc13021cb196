"""Finding the mistakes, alone or two together, that reproduce a wrong count or call."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import prod

from cribtutor.learning.counting.claims import Claim, check_claims, stands_for
from cribtutor.learning.counting.verdict import Mark, Row
from cribtutor.learning.diagnosis.explanations import explain_call, explain_count
from cribtutor.learning.diagnosis.miscalls import exposed_by_play, miscall
from cribtutor.learning.diagnosis.miscounts import KIND_OF, miscounter
from cribtutor.learning.diagnosis.mistakes import (
    IN_THE_PLAY,
    IN_THE_SHOW,
    WHAT_WENT_WRONG,
    Mistake,
    Mistakes,
)
from cribtutor.rules.play import Played
from cribtutor.rules.show import ALL_KINDS, Hand, Kind, Places, Show, spoken_total
from cribtutor.rules.words import capitalized, listed

# How likely each mistake is thought to be in one learner. Those left out are as common as ever.
Beliefs = Mapping[str, float]

_CONFIDENT = 0.8
# The chance that a slip lands on one given answer: the less an answer says, the likelier that is.
_SLIP_IN_A_NUMBER = 0.07
_SLIP_IN_DETAIL = 0.03
# A slip is nearly always one combination too few or too many.
_RARER_IF_FAR_OUT = 0.25

Kinds = tuple[Kind, ...]


@dataclass(frozen=True, slots=True)
class Cause:
    """`missed` has the places, in the right count, of the combinations that it leaves out."""

    mistakes: Mistakes
    messages: tuple[str, ...]
    missed: frozenset[int] = frozenset()
    chance: float = 0


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """`causes` come likeliest first. `exposed` is every mistake that these cards would show up."""

    causes: tuple[Cause, ...] = ()
    exposed: Mistakes = ()
    from_total: bool = False

    @property
    def confident(self) -> bool:
        """Only of one mistake alone, where no other fits and a plain slip is unlikely."""
        return len(self.chances) == 1 and self.causes[0].chance >= _CONFIDENT

    @property
    def mistake(self) -> Mistake | None:
        return self.causes[0].mistakes[0] if self.causes else None

    @property
    def headline(self) -> str:
        topics = listed(WHAT_WENT_WRONG[mistake] for mistake in self.causes[0].mistakes)
        return capitalized(topics) if self.confident else f"Probably: {topics}"

    @property
    def message(self) -> str:
        ask = " Subtotals would tell for sure." if self.from_total and len(self.causes) > 1 else ""
        return " ".join(self.causes[0].messages) + ask

    @property
    def by_mistake(self) -> dict[str, str]:
        """Each mistake once, with its explanation. Two that fit only together are side by side."""
        found: dict[str, str] = {}
        for cause in self.causes:
            for mistake, message in zip(cause.mistakes, cause.messages, strict=True):
                hedge = "" if self.confident else f"Probably {WHAT_WENT_WRONG[mistake]}. "
                found.setdefault(mistake.value, hedge + message)
        return found

    @property
    def chances(self) -> dict[str, float]:
        """How likely each mistake now is, among those that could explain the answer."""
        found: dict[str, float] = {}
        for cause in self.causes:
            for mistake in cause.mistakes:
                found[mistake.value] = found.get(mistake, 0) + cause.chance
        return found

    def marked(self, rows: tuple[Row, ...]) -> tuple[Row, ...]:
        """Move the "likely missed" marks to where the likeliest cause puts them."""
        if not self.causes:
            return rows
        missed = self.causes[0].missed
        return tuple(
            replace(row, mark=Mark.LIKELY_MISSED if place in missed else Mark.UNMARKED)
            if row.mark in (Mark.LIKELY_MISSED, Mark.UNMARKED)
            else row
            for place, row in enumerate(rows)
        )


def ranked_causes(
    candidates: Sequence[Mistake],
    fits: Callable[[Mistakes], bool],
    describe: Callable[[Mistakes], Cause],
    beliefs: Beliefs,
    slip: float,
    could_pair: Callable[[Mistakes], bool] = lambda _: True,
) -> tuple[Cause, ...]:
    """`slip` is the chance of giving this very answer by accident.

    `could_pair` saves trying two mistakes that cannot both matter.
    """
    alone = [mistake for mistake in candidates if fits((mistake,))]
    rest = [mistake for mistake in candidates if mistake not in alone]
    sets: list[Mistakes] = [(mistake,) for mistake in alone]
    sets += filter(fits, filter(could_pair, combinations(rest, 2)))
    weights = {each: prod(_odds(mistake, beliefs) for mistake in each) for each in sets}
    whole = sum(weights.values()) + slip
    ranked = sorted(sets, key=lambda each: -weights[each])
    # Two mistakes that happen to add up are not worth naming beside a far likelier cause.
    likely = [each for each in ranked if len(each) == 1 or weights[each] >= weights[ranked[0]] / 4]
    return tuple(replace(describe(each), chance=weights[each] / whole) for each in likely)


def _odds(mistake: Mistake, beliefs: Beliefs) -> float:
    belief = beliefs.get(mistake, mistake.share)
    return belief / (1 - belief)


def diagnose_total(hand: Hand, total: int, beliefs: Beliefs, kinds: Kinds = ALL_KINDS) -> Diagnosis:
    said = spoken_total(total, miscounter(hand, kinds).right.total)
    found = _diagnose(hand, kinds, lambda show: show.total == said, beliefs, _SLIP_IN_A_NUMBER)
    return Diagnosis(found.causes, found.exposed, from_total=len(kinds) > 1)


def diagnose_subtotals(
    hand: Hand, subtotals: Sequence[int], beliefs: Beliefs, kinds: Kinds = ALL_KINDS
) -> Diagnosis:
    def fits(show: Show) -> bool:
        return all(show.subtotal(k) == said for k, said in zip(kinds, subtotals, strict=True))

    right = miscounter(hand, kinds).right
    out_by = sum(abs(right.subtotal(k) - said) for k, said in zip(kinds, subtotals, strict=True))
    slip = _SLIP_IN_DETAIL * (_RARER_IF_FAR_OUT if out_by > 2 else 1)
    return _diagnose(hand, kinds, fits, beliefs, slip)


def diagnose_claims(
    hand: Hand, claims: Sequence[Claim], beliefs: Beliefs, kinds: Kinds = ALL_KINDS
) -> Diagnosis:
    right = miscounter(hand, kinds).right
    rows = zip(right.combinations, check_claims(right, claims).rows, strict=False)
    said = [(found.kind, found.places) for found, row in rows if row.mark is Mark.FOUND]
    said += [(c.name.kind, c.places) for c in claims if not stands_for(right, c)]

    def fits(show: Show) -> bool:
        return _shape((found.kind, found.places) for found in show.combinations) == _shape(said)

    return _diagnose(hand, kinds, fits, beliefs, _SLIP_IN_DETAIL)


def diagnose_call(played: Sequence[Played], points: int, beliefs: Beliefs) -> Diagnosis:
    """For the last card played."""

    def describe(mistakes: Mistakes) -> Cause:
        return Cause(mistakes, tuple(explain_call(mistake, played) for mistake in mistakes))

    if points == played[-1].points:
        return Diagnosis((), exposed_by_play(played))
    causes = ranked_causes(
        IN_THE_PLAY,
        lambda each: miscall(played, each) == points,
        describe,
        beliefs,
        _SLIP_IN_DETAIL,
    )
    return Diagnosis(causes, exposed_by_play(played))


def _shape(claimed: Iterable[tuple[Kind, Places]]) -> Counter[object]:
    """Which of several like pairs or runs was the one found says nothing, but a fifteen does."""
    return Counter(
        (kind, frozenset(places) if kind is Kind.FIFTEEN else len(places))
        for kind, places in claimed
    )


def _diagnose(
    hand: Hand, kinds: Kinds, fits: Callable[[Show], bool], beliefs: Beliefs, slip: float
) -> Diagnosis:
    counter = miscounter(hand, kinds)
    right, counted_with = counter.right, counter.with_mistakes

    def describe(mistakes: Mistakes) -> Cause:
        wrong = counted_with(mistakes)
        messages = tuple(
            explain_count(mistake, counted_with(tuple(m for m in mistakes if m != mistake)), wrong)
            for mistake in mistakes
        )
        kept = {(found.kind, found.places) for found in wrong.combinations}
        lost = (n for n, c in enumerate(right.combinations) if (c.kind, c.places) not in kept)
        return Cause(mistakes, messages, frozenset(lost))

    def could_pair(pair: Mistakes) -> bool:
        """One that is harmless alone can only matter beside another in the same subtotal."""
        one, other = map(KIND_OF.get, pair)
        return one is other or None in (one, other) or set(pair).issubset(exposed)

    exposed = counter.exposed
    if fits(right):
        return Diagnosis((), exposed)
    causes = ranked_causes(
        IN_THE_SHOW, lambda m: fits(counted_with(m)), describe, beliefs, slip, could_pair
    )
    return Diagnosis(causes, exposed)
