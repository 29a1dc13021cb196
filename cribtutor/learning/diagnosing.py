"""Diagnosing each kind of answer: a total, subtotals, claims, or a call in the play."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from cribtutor.learning.claims import Claim, check_claims
from cribtutor.learning.diagnosis import Beliefs, Cause, Diagnosis, ranked_causes
from cribtutor.learning.explanations import explain_call, explain_count
from cribtutor.learning.marks import Mark
from cribtutor.learning.miscalls import exposed_by_play, miscall
from cribtutor.learning.miscounts import KIND_OF, miscounter
from cribtutor.learning.mistakes import IN_THE_PLAY, IN_THE_SHOW, Mistakes
from cribtutor.rules.play import Played
from cribtutor.rules.show import ALL_KINDS, Hand, Kind, Places, Show, spoken_total

# The chance that a slip lands on one given answer: the less an answer says, the likelier that is.
_SLIP_IN_A_NUMBER = 0.07
_SLIP_IN_DETAIL = 0.03
# A slip is nearly always one combination too few or too many.
_RARER_IF_FAR_OUT = 0.25

Kinds = tuple[Kind, ...]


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
    said += [(c.name.kind, c.places) for c in claims if not check_claims(right, [c]).claimed]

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
