"""Which combinations a short count most likely left out."""

from cribtutor.rules.show import STARTER_PLACE, Combination, Kind

# The odds of overlooking each thing. They are judgments, not measurements: only their order shows.
_FIFTEEN_BY_SIZE = {2: 0.08, 3: 0.3, 4: 0.5, 5: 0.6}
_FIRST_OF_ITS_KIND = {Kind.PAIR: 0.04, Kind.RUN: 0.1, Kind.FLUSH: 0.3, Kind.NOBS: 0.3}
_REPEAT = 0.25
_WITH_STARTER = 1.2


def likely_missed(combinations: tuple[Combination, ...], shortfall: int) -> set[Combination]:
    """The most easily overlooked set worth the shortfall, or as little more as can be."""
    best: dict[int, tuple[float, set[Combination]]] = {0: (1.0, set())}
    for index, found in enumerate(combinations):
        odds = _odds(found, combinations[:index])
        for points, (so_far, chosen) in list(best.items()):
            worth = points + found.points
            if worth not in best or so_far * odds >= best[worth][0]:
                best[worth] = (so_far * odds, chosen | {found})
    return best[min(points for points in best if points >= shortfall)][1]


def _odds(found: Combination, earlier: tuple[Combination, ...]) -> float:
    if found.kind is Kind.FIFTEEN:
        odds = _FIFTEEN_BY_SIZE[len(found.cards)]
    elif any(
        other.kind is found.kind and set(other.places) & set(found.places) for other in earlier
    ):
        odds = _REPEAT
    else:
        odds = _FIRST_OF_ITS_KIND[found.kind]
    return odds * _WITH_STARTER if STARTER_PLACE in found.places else odds
