"""How easily each combination is overlooked by someone who knows the rules."""

from collections.abc import Sequence

from cribtutor.rules.show import STARTER_PLACE, Combination, Kind

# The odds of overlooking each thing. They are judgments, not measurements.
_FIFTEEN_BY_SIZE = {2: 0.1, 3: 0.3, 4: 0.5, 5: 0.6}
_FIRST_OF_ITS_KIND = {Kind.PAIR: 0.07, Kind.RUN: 0.1, Kind.FLUSH: 0.3, Kind.NOBS: 0.3}
_REPEAT = 0.25
_WITH_STARTER = 1.2


def odds_of_each(combinations: Sequence[Combination]) -> list[float]:
    return [_odds(found, combinations[:place]) for place, found in enumerate(combinations)]


def odds_of_shortfall(combinations: Sequence[Combination], shortfall: int) -> float:
    """Of overlooking any set that is worth just this much, against overlooking nothing."""
    by_worth = {0: 1.0}
    for found, odds in zip(combinations, odds_of_each(combinations), strict=True):
        for points, so_far in list(by_worth.items()):
            worth = points + found.points
            by_worth[worth] = by_worth.get(worth, 0) + so_far * odds
    return by_worth.get(shortfall, 0)


def likely_missed(combinations: Sequence[Combination], shortfall: int) -> set[Combination]:
    """The most easily overlooked set worth the shortfall, or as little more as can be."""
    best: dict[int, tuple[float, tuple[Combination, ...]]] = {0: (1.0, ())}
    for found, odds in zip(combinations, odds_of_each(combinations), strict=True):
        for points, (so_far, chosen) in list(best.items()):
            worth = points + found.points
            if worth not in best or so_far * odds >= best[worth][0]:
                best[worth] = (so_far * odds, (*chosen, found))
    return set(best[min(points for points in best if points >= shortfall)][1])


def _odds(found: Combination, earlier: Sequence[Combination]) -> float:
    if found.kind is Kind.FIFTEEN:
        odds = _FIFTEEN_BY_SIZE[len(found.cards)]
    elif any(
        other.kind is found.kind and set(other.places) & set(found.places) for other in earlier
    ):
        odds = _REPEAT
    else:
        odds = _FIRST_OF_ITS_KIND[found.kind]
    return odds * _WITH_STARTER if STARTER_PLACE in found.places else odds
