"""How many of all the deals give each score."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from cribtutor.coach.patterns import rank_points
from cribtutor.rules.cards import Rank
from cribtutor.rules.show import BEST_SCORE, HAND_SIZE

_RANKS = range(Rank.ACE, Rank.KING + 1)
_SUITS = 4


@dataclass(frozen=True, slots=True)
class Odds:
    counts: tuple[int, ...]

    @property
    def deals(self) -> int:
        return sum(self.counts)

    @property
    def mean(self) -> float:
        return sum(score * count for score, count in enumerate(self.counts)) / self.deals

    def share(self, score: int) -> float:
        return self.counts[score] / self.deals

    def describe(self, score: int | None) -> str:
        if score is None:
            return (
                f"The odds of each score in all {self.deals:,} deals. The mean is {self.mean:.2f}."
            )
        if not self.counts[score]:
            return f"No deal scores {score}."
        share, higher = self.share(score), sum(self.counts[score + 1 :]) / self.deals
        return (
            f"Deals that score {score}: {_often(share)}. Deals that score more: {_often(higher)}."
        )


def _often(share: float) -> str:
    if share == 0:
        return "none"
    return f"{share:.1%}" if share >= 0.05 else f"1 in {1 / share:,.0f}"


@cache
def score_odds(*, crib: bool = False) -> Odds:
    """Exact: each pattern of ranks is scored once, and weighted by its ways of taking suits."""
    counts = [0] * (BEST_SCORE + 1)
    for held in combinations_with_replacement(_RANKS, HAND_SIZE):
        for starter in _RANKS:
            points = rank_points(tuple(sorted((*held, starter))))
            for bonus, deals in suit_bonuses(held, starter, crib=crib):
                if deals:
                    counts[points + bonus] += deals
    return Odds(tuple(counts))


def suit_bonuses(held: tuple[int, ...], starter: int, *, crib: bool) -> Iterator[tuple[int, int]]:
    """The points for flush and nobs, each with how many deals of these ranks earn it."""
    ways = prod(comb(_SUITS, held.count(rank)) for rank in set(held))
    starters = _SUITS - held.count(starter)
    jacks = 0 if starter == Rank.JACK else held.count(Rank.JACK)
    flushes = _SUITS * starters if len(set(held)) == HAND_SIZE else 0
    of_five = _SUITS if flushes and starter not in held else 0
    nobs_alone = ways * starters * jacks // _SUITS - of_five * jacks
    yield 5 + jacks, of_five
    yield 0 if crib else 4, flushes - of_five
    yield 1, nobs_alone
    yield 0, ways * starters - flushes - nobs_alone
