"""Weighing the causes of a wrong count or call: a plain slip, or one or two mistakes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, combinations
from math import prod

from msgspec import structs

from cribtutor.learning.counting.claims import Claim, check_claims, stands_for
from cribtutor.learning.counting.totals import check_subtotals, check_total
from cribtutor.learning.counting.verdict import Mark, Row, Verdict
from cribtutor.learning.diagnosis import slips
from cribtutor.learning.diagnosis.beliefs import Beliefs, odds_of, seen_before
from cribtutor.learning.diagnosis.explanations import (
    explain_call,
    explain_count,
    explain_points,
    explain_running_total,
)
from cribtutor.learning.diagnosis.miscalls import exposed_by_play, miscall, mistotal, mistotals
from cribtutor.learning.diagnosis.miscounts import KIND_OF, Miscounter, miscounter
from cribtutor.learning.diagnosis.mistakes import (
    IN_THE_PLAY,
    IN_THE_SHOW,
    OVERLOOKED,
    WHAT_YOU_DID,
    Mistake,
    Mistakes,
)
from cribtutor.rules.play import Played
from cribtutor.rules.show import ALL_KINDS, STARTER_PLACE, Hand, Kind, Places, spoken_total
from cribtutor.rules.words import listed

__all__ = [
    "Beliefs",
    "Cause",
    "Diagnosis",
    "diagnose_call",
    "diagnose_claims",
    "diagnose_running_total",
    "diagnose_subtotals",
    "diagnose_total",
    "missed_in",
    "try_the_mistakes",
]

_CONFIDENT, _PROBABLE, _WORTH_NAMING = 0.8, 0.5, 0.22
_PLAINLY, _PROBABLY, _PERHAPS = "You {did}", "You probably {did}", "Perhaps you {did}"
_A_SLIP, _SLIP_OR = "Probably just a slip", "A slip, or perhaps you {did}"

# A total has no lines to confuse, and claims have no points to get wrong.
_IN_A_TOTAL = tuple(m for m in IN_THE_SHOW if m is not Mistake.COUNT_SO_FAR)
_IN_CLAIMS = tuple(
    m for m in _IN_A_TOTAL if m not in (Mistake.FIFTEENS_AS_ONE, Mistake.COMBINATIONS_NOT_POINTS)
)

Kinds = tuple[Kind, ...]
_Fits = Callable[[Mistakes], bool]


@dataclass(frozen=True, slots=True)
class Cause:
    """Without `mistakes` it is a plain slip.

    `missed` has the places, in the right count, of the combinations that it leaves out.
    """

    mistakes: Mistakes
    messages: tuple[str, ...]
    missed: frozenset[int] = frozenset()
    chance: float = 0


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """`causes` come likeliest first.

    `exposed` is every mistake that would have changed this answer, and `ruled_out` those of them
    that some part of it speaks against. It is `confident` only of a mistake seen before. A
    mistake `in_part` gives some of the subtotals, beside a slip in the others, with that chance.
    """

    causes: tuple[Cause, ...] = ()
    exposed: Mistakes = ()
    ruled_out: Mistakes = ()
    confident: bool = False
    from_total: bool = False
    in_part: tuple[tuple[Mistake, float], ...] = ()

    @property
    def mistake(self) -> Mistake | None:
        """None if a slip is likelier than any."""
        return next(iter(self.causes[0].mistakes), None) if self.causes else None

    @property
    def suspect(self) -> Mistake | None:
        """The likeliest mistake, if it comes first or is not far behind a slip."""
        near = (
            c.mistakes[0] for c in self.causes if len(c.mistakes) == 1 and c.chance >= _WORTH_NAMING
        )
        return self.mistake or next(near, None)

    @property
    def headline(self) -> str:
        first = self.causes[0]
        if first.mistakes:
            return self._hedged(first, first.mistakes)
        return _SLIP_OR.format(did=WHAT_YOU_DID[self.suspect]) if self.suspect else _A_SLIP

    @property
    def message(self) -> str:
        in_doubt = self.from_total and self.mistake and self.causes[0].chance < _PROBABLE
        ask = ["Count by subtotals to find out."] if in_doubt else []
        return " ".join([*self.causes[0].messages, *ask])

    @property
    def by_id(self) -> dict[str, str]:
        """Each cause once, with its explanation. Two that fit only together are side by side."""
        found: dict[str, str] = {}
        for cause in self.causes:
            if cause.missed and not cause.mistakes:
                found[OVERLOOKED] = cause.messages[0]
            for mistake, message in zip(cause.mistakes, cause.messages, strict=False):
                found.setdefault(mistake.value, f"{self._hedged(cause, (mistake,))}. {message}")
        return found

    @property
    def chances(self) -> dict[str, float]:
        """How likely each mistake is to be behind the answer: 0 for one that is ruled out."""
        found = {mistake.value: 0.0 for mistake in self.ruled_out}
        for cause in self.causes:
            for mistake in cause.mistakes:
                found[mistake.value] = found.get(mistake, 0) + cause.chance
        return found | {m.value: max(chance, found.get(m, 0)) for m, chance in self.in_part}

    def marked(self, rows: tuple[Row, ...]) -> tuple[Row, ...]:
        """Move the "likely missed" marks to where the likeliest cause puts them, if anywhere."""
        if not (self.causes and missed_in(rows)):
            return rows
        missed = self.causes[0].missed
        if missed == missed_in(rows):
            return rows
        moved = tuple(
            structs.replace(row, mark=Mark.LIKELY_MISSED if place in missed else Mark.UNMARKED)
            if row.mark in (Mark.LIKELY_MISSED, Mark.UNMARKED)
            else row
            for place, row in enumerate(rows)
        )
        return moved if missed_in(moved) else rows

    def _hedged(self, cause: Cause, mistakes: Mistakes) -> str:
        did = listed(WHAT_YOU_DID[mistake] for mistake in mistakes)
        if cause.chance < _PROBABLE:
            return _PERHAPS.format(did=did)
        return (_PLAINLY if self.confident else _PROBABLY).format(did=did)


def missed_in(rows: Sequence[Row]) -> frozenset[int]:
    """The places of the rows that are marked as missed, or as likely to have been."""
    marks = (Mark.MISSED, Mark.LIKELY_MISSED)
    return frozenset(place for place, row in enumerate(rows) if row.mark in marks)


def try_the_mistakes(hand: Hand, kinds: Kinds) -> None:
    """Their counts are kept, so that the next diagnosis of this hand has only to compare them."""
    counter = miscounter(hand, kinds)
    for mistakes in (
        *combinations(IN_THE_SHOW, 1),
        *_pairs_that_matter(IN_THE_SHOW, counter.exposed),
    ):
        for counted in (counter.total, counter.subtotals, counter.combinations):
            counted(mistakes)


def diagnose_total(hand: Hand, total: int, beliefs: Beliefs, kinds: Kinds = ALL_KINDS) -> Diagnosis:
    counter = miscounter(hand, kinds)
    right, said = counter.right, spoken_total(total, counter.right.total)
    exposed, ruled_out = _tested((said,), lambda mistakes: (counter.total(mistakes),))
    if said == right.total:
        return Diagnosis((), exposed)
    slip = _slip(check_total(right, total), slips.slip_in_total(right.combinations, said))
    found = _weigh_count(
        counter, _IN_A_TOTAL, lambda m: counter.total(m) == said, exposed, slip, beliefs
    )
    return replace(found, ruled_out=ruled_out, from_total=len(kinds) > 1)


def diagnose_subtotals(
    hand: Hand, subtotals: Sequence[int], beliefs: Beliefs, kinds: Kinds = ALL_KINDS
) -> Diagnosis:
    counter, said = miscounter(hand, kinds), tuple(subtotals)

    def fits(mistakes: Mistakes) -> bool:
        if counter.subtotals(mistakes) == said:
            return True
        if Mistake.COUNT_SO_FAR not in mistakes:
            return False
        # Some carry the count on through the lines that score nothing.
        return tuple(accumulate(counter.subtotals(mistakes), max)) == said

    exposed, ruled_out = _tested(said, counter.subtotals)
    if fits(()):
        return Diagnosis((), exposed)
    odds = slips.slip_in_subtotals(counter.right, said, kinds)
    slip = _slip(check_subtotals(counter.right, said, kinds), odds)
    found = _weigh_count(counter, IN_THE_SHOW, fits, exposed, slip, beliefs)

    def fitting_in_part() -> Iterator[tuple[Mistake, float]]:
        """Without these, a slip on another line would count against a mistake that shows."""
        for mistake in exposed:
            right, wrong = counter.subtotals(()), counter.subtotals((mistake,))
            lines = zip(said, right, wrong, strict=True)
            if wrong != said and all(
                given == false for given, true, false in lines if true != false
            ):
                held = odds_of(mistake, beliefs)
                yield mistake, held / (held + slips.slip_in_subtotals(counter.right, wrong, kinds))

    return replace(found, ruled_out=ruled_out, in_part=tuple(fitting_in_part()))


def diagnose_claims(
    hand: Hand, claims: Sequence[Claim], beliefs: Beliefs, kinds: Kinds = ALL_KINDS
) -> Diagnosis:
    counter = miscounter(hand, kinds)
    right, verdict = counter.right, check_claims(counter.right, claims)
    rows = zip(right.combinations, verdict.rows, strict=False)
    had = [(found.kind, found.places) for found, row in rows if row.mark is Mark.FOUND]
    strays = [(claim.name.kind, claim.places) for claim in claims if not stands_for(right, claim)]
    said, found_rightly = _shape(hand, had + strays), _shape(hand, had)
    used_the_starter = any(STARTER_PLACE in claim.places for claim in claims)

    def shape(mistakes: Mistakes) -> Counter[object]:
        return _shape(hand, ((c.kind, c.places) for c in counter.combinations(mistakes)))

    def denied(mistakes: Mistakes) -> bool:
        return used_the_starter and Mistake.STARTER_IGNORED in mistakes

    def fits(mistakes: Mistakes) -> bool:
        as_many = len(counter.combinations(mistakes)) == len(had) + len(strays)
        return as_many and not denied(mistakes) and shape(mistakes) == said

    everything = shape(())
    changed = [m for m in _IN_CLAIMS if counter.combinations((m,)) != right.combinations]
    shapes = {mistake: shape((mistake,)) for mistake in changed}
    exposed = tuple(mistake for mistake in shapes if shapes[mistake] != everything)
    if said == everything:
        return Diagnosis((), exposed)
    ruled_out = tuple(m for m in exposed if denied((m,)) or found_rightly - shapes[m])
    slip = _slip(verdict, slips.slip_in_claims(right, missed_in(verdict.rows), len(strays)))
    found = _weigh_count(counter, _IN_CLAIMS, fits, exposed, slip, beliefs)
    return replace(found, ruled_out=ruled_out)


def diagnose_call(played: Sequence[Played], points: int, beliefs: Beliefs) -> Diagnosis:
    """For the points called on the last card played."""

    def describe(mistakes: Mistakes) -> Cause:
        return Cause(mistakes, tuple(explain_call(mistake, played) for mistake in mistakes))

    last, exposed = played[-1], exposed_by_play(played)
    if points == last.points:
        return Diagnosis((), exposed)
    pairs = combinations(IN_THE_PLAY, 2)
    sets = _fitting(IN_THE_PLAY, pairs, lambda each: miscall(played, each) == points)
    slip = Cause((), (explain_points(last),), chance=slips.slip_in_call(last.points, points))
    return _weigh(sets, describe, exposed, slip, beliefs)


def diagnose_running_total(played: Sequence[Played], total: int, beliefs: Beliefs) -> Diagnosis:
    """For the total announced with the last card played."""
    right, mistakes = played[-1].total, (Mistake.POINTS_IN_TOTAL,)
    exposed = mistakes if mistotal(played) != right else ()
    if total == right:
        return Diagnosis((), exposed, ruled_out=exposed)
    cause = Cause(mistakes, (explain_call(*mistakes, played),))
    slip = Cause((), (explain_running_total(played),), chance=slips.slip_in_number(total - right))
    sets: list[Mistakes] = [mistakes] if total in mistotals(played) else []
    return _weigh(sets, lambda _: cause, exposed, slip, beliefs)


def _tested(
    said: tuple[int, ...], entered: Callable[[Mistakes], tuple[int, ...]]
) -> tuple[Mistakes, Mistakes]:
    """The mistakes that would change these numbers, and those of them that `said` rules out.

    A number rules one out by being right in spite of it, or by holding points that it would lose.
    """
    right = entered(())
    changed = {m: wrong for m in IN_THE_SHOW if (wrong := entered((m,))) != right}
    ruled_out = tuple(
        mistake
        for mistake, wrong in changed.items()
        if any(
            given == true != false or min(given, true) > false
            for given, true, false in zip(said, right, wrong, strict=True)
        )
    )
    return tuple(changed), ruled_out


def _shape(hand: Hand, claimed: Iterable[tuple[Kind, Places]]) -> Counter[object]:
    """Which of several like pairs or runs was the one found says nothing, but a fifteen does."""
    cards = hand.cards

    def telling(kind: Kind, places: Places) -> object:
        if kind in (Kind.PAIR, Kind.RUN):
            return tuple(sorted(cards[place].rank for place in places))
        # Nobs may be picked with the starter or without it.
        return min(places, default=None) if kind is Kind.NOBS else frozenset(places)

    return Counter((kind, telling(kind, places)) for kind, places in claimed)


def _slip(verdict: Verdict, odds: float) -> Cause:
    return Cause((), (verdict.detail,), missed_in(verdict.rows), odds)


def _weigh_count(
    counter: Miscounter,
    candidates: Mistakes,
    fits: _Fits,
    exposed: Mistakes,
    slip: Cause,
    beliefs: Beliefs,
) -> Diagnosis:
    def describe(mistakes: Mistakes) -> Cause:
        wrong = counter.with_mistakes(mistakes)
        messages = tuple(
            explain_count(one, counter.with_mistakes(tuple(m for m in mistakes if m != one)), wrong)
            for one in mistakes
        )
        kept = {(found.kind, found.places) for found in wrong.combinations}
        right = enumerate(counter.right.combinations)
        lost = frozenset(place for place, c in right if (c.kind, c.places) not in kept)
        return Cause(mistakes, messages, lost)

    sets = _fitting(candidates, _pairs_that_matter(candidates, exposed), fits)
    return _weigh(sets, describe, exposed, slip, beliefs)


@lru_cache(maxsize=500)
def _pairs_that_matter(candidates: Mistakes, exposed: Mistakes) -> list[Mistakes]:
    """One that is harmless alone can only matter beside one that is not, in its subtotal."""

    def matters(one: Mistake, other: Mistake) -> bool:
        if (one in exposed) == (other in exposed):
            return one in exposed
        kinds = KIND_OF.get(one), KIND_OF.get(other)
        return kinds[0] is kinds[1] or None in kinds

    return [pair for pair in combinations(candidates, 2) if matters(*pair)]


def _fitting(candidates: Mistakes, pairs: Iterable[Mistakes], fits: _Fits) -> list[Mistakes]:
    """Each mistake that gives the answer, and each two that give it only together."""
    alone = dict.fromkeys(mistake for mistake in candidates if fits((mistake,)))
    together = filter(fits, filter(alone.keys().isdisjoint, pairs))
    return [*((mistake,) for mistake in alone), *together]


def _weigh(
    sets: Sequence[Mistakes],
    describe: Callable[[Mistakes], Cause],
    exposed: Mistakes,
    slip: Cause,
    beliefs: Beliefs,
) -> Diagnosis:
    """The `chance` of the slip comes in as its odds, like those of the mistakes that fit."""
    if not sets and not slip.missed:
        return Diagnosis((), exposed)
    odds = {each: prod(odds_of(mistake, beliefs) for mistake in each) for each in sets}
    whole, best = sum(odds.values()) + slip.chance, max(odds.values(), default=0)
    # Two mistakes that happen to add up are not worth naming beside a far likelier one.
    likely = [each for each in sets if len(each) == 1 or odds[each] >= best / 4]
    causes = [replace(slip, chance=slip.chance / whole)]
    causes += [replace(describe(each), chance=odds[each] / whole) for each in likely]
    causes.sort(key=lambda cause: -cause.chance)
    first = causes[0]
    confident = (
        len(first.mistakes) == 1
        and first.chance >= _CONFIDENT
        and seen_before(first.mistakes[0], beliefs)
    )
    return Diagnosis(tuple(causes), exposed, confident=confident)
