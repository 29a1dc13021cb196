"""How likely a wrong answer is from someone who knows the rules, and only slips.

Each figure is the odds of that very answer against the right one. They are judgments.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from math import prod

from cribtutor.learning.counting.overlooking import odds_of_each, odds_of_shortfall
from cribtutor.rules.show import Combination, Kind, Show

# Adding wrongly, or counting something twice, nearly always puts a number out by 1 or 2.
_NEAR, _FAR = 0.04, 0.01
_STRAY_CLAIM = 0.01
_SHORT_CALL = 0.08
# Whoever has slipped once on these cards is hurrying, and the more likely to slip again.
_HURRYING = 2


def slip_in_number(out_by: int) -> float:
    return _NEAR if abs(out_by) <= 2 else _FAR


def slip_in_total(combinations: Sequence[Combination], said: int) -> float:
    shortfall = sum(found.points for found in combinations) - said
    return odds_of_shortfall(combinations, shortfall) + slip_in_number(shortfall)


def slip_in_subtotals(show: Show, subtotals: Sequence[int], kinds: Sequence[Kind]) -> float:
    lines = zip(kinds, subtotals, strict=True)
    return _together([slip_in_total(show.of(k), n) for k, n in lines if n != show.subtotal(k)])


def slip_in_claims(show: Show, missed: Collection[int], strays: int) -> float:
    """It tells which fifteens were missed, but of like pairs or runs only how many."""
    odds, each = _STRAY_CLAIM**strays, odds_of_each(show.combinations)
    lost: Counter[Kind] = Counter()
    for place in missed:
        found = show.combinations[place]
        if found.kind is Kind.FIFTEEN:
            odds *= each[place]
        else:
            lost[found.kind] += found.points
    return odds * prod(odds_of_shortfall(show.of(kind), points) for kind, points in lost.items())


def slip_in_call(points: int, said: int) -> float:
    return _SHORT_CALL if said < points else slip_in_number(said - points)


def _together(slips: Sequence[float]) -> float:
    return prod(_HURRYING * odds for odds in slips) / _HURRYING
