"""Six cards from which a pupil chooses four, judged by the hand alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count as counting
from random import Random

from cribtutor.coach.keeps import Keep, rank_keeps, splits, unseen
from cribtutor.learning.sheets.dealing import Difficulty
from cribtutor.learning.sheets.variety import BATCH, Batch
from cribtutor.rules.cards import DECK, Card, Cards, Rank
from cribtutor.rules.show import DEALT, Hand, Kind, count

_CANDIDATES = 5
_LEAST_SHOWN = 3
_BY_SUIT = (Kind.FLUSH, Kind.NOBS)


@dataclass(frozen=True, slots=True)
class KeepChoice:
    """`keeps` has all 15, the best first."""

    dealt: Cards
    keeps: tuple[Keep, ...]

    @property
    def best(self) -> tuple[Keep, ...]:
        return tuple(keep for keep in self.keeps if keep.hand == self.keeps[0].hand)

    @property
    def leading(self) -> tuple[Keep, ...]:
        """Every right answer, and what comes next."""
        return self.keeps[: max(_LEAST_SHOWN, len(self.best) + 1)]

    @property
    def margin(self) -> float:
        return self.keeps[0].hand - self.keeps[len(self.best)].hand

    @property
    def thrown_places(self) -> tuple[int, ...]:
        """Where the best throw lies among the six cards."""
        return tuple(map(self.dealt.index, self.keeps[0].throw))


def deal_keep_choices(
    rng: Random, difficulty: Difficulty, kinds: tuple[Kind, ...]
) -> Iterator[KeepChoice]:
    """One batch. The narrower the best keep's lead, the harder the choice."""
    deals = (tuple(sorted(rng.sample(DECK, DEALT))) for _ in counting())
    choices = (KeepChoice(dealt, tuple(_ranked(dealt, kinds))) for dealt in deals)
    real = (choice for choice in choices if len(choice.best) < len(choice.keeps))
    batch = Batch[KeepChoice](
        rng, difficulty.band, lambda choice: -choice.margin, lambda choice: [choice.thrown_places]
    )
    return (batch.pick(real, _CANDIDATES) for _ in range(BATCH))


def _ranked(dealt: Cards, kinds: tuple[Kind, ...]) -> list[Keep]:
    if set(kinds) == set(Kind):
        return rank_keeps(dealt)
    starters = unseen(dealt)
    keeps = (
        Keep.alone(keep, throw, starters, _points(keep, starters, kinds))
        for keep, throw in splits(dealt)
    )
    return sorted(keeps, key=lambda keep: -keep.hand)


def _points(keep: Cards, starters: Cards, kinds: tuple[Kind, ...]) -> tuple[int, ...]:
    """Flush and nobs see only the starter's suit, and the rest only its rank."""
    suited = tuple(kind for kind in kinds if kind in _BY_SUIT)
    one_of_each = {starter.suit: starter for starter in starters}
    by_suit = {
        suit: count(Hand(keep, starter)).only(suited).total if suited else 0
        for suit, starter in one_of_each.items()
    }
    ranks = [card.rank for card in keep]
    return tuple(
        by_suit[starter.suit] + _by_rank(tuple(sorted([*ranks, starter.rank])), kinds)
        for starter in starters
    )


@lru_cache(maxsize=8192)
def _by_rank(ranks: tuple[Rank, ...], kinds: tuple[Kind, ...]) -> int:
    *held, starter = map(Card, ranks)
    return count(Hand(tuple(held), starter)).only(kinds).total
