"""The ways to keep four cards, ranked by the hand alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from cribtutor.coach.patterns import points_by_starter
from cribtutor.rules.cards import Card, Cards, Rank, Suit
from cribtutor.rules.show import HAND_SIZE


@dataclass(frozen=True)
class Keep:
    """`cuts` has every starter that could come, with what the hand then scores."""

    keep: Cards
    throw: Cards
    cuts: tuple[tuple[Card, int], ...]

    @cached_property
    def mean(self) -> float:
        return sum(points for _, points in self.cuts) / len(self.cuts)

    @property
    def span(self) -> str:
        points = [points for _, points in self.cuts]
        return f"{min(points)} to {max(points)}"


def splits(dealt: Cards) -> Iterator[tuple[Cards, Cards]]:
    """Every keep with its throw, each sorted."""
    cards = sorted(dealt)
    for kept in combinations(range(len(cards)), HAND_SIZE):
        thrown = (card for place, card in enumerate(cards) if place not in kept)
        yield tuple(cards[place] for place in kept), tuple(thrown)


def unseen(seen: Cards) -> Cards:
    """The rest of the deck. Where a seen card has no suit, neither have the others of its rank."""
    rest: list[Card] = []
    for rank in Rank:
        suits = [card.suit for card in seen if card.rank is rank]
        if None in suits:
            rest += [Card(rank)] * (len(Suit) - len(suits))
        else:
            rest += [Card(rank, suit) for suit in Suit if suit not in suits]
    return tuple(rest)


def rank_keeps(dealt: Cards) -> list[Keep]:
    """The best mean first."""
    starters = unseen(dealt)
    keeps = (
        Keep(keep, throw, tuple(zip(starters, points_by_starter(keep, starters), strict=True)))
        for keep, throw in splits(dealt)
    )
    return sorted(keeps, key=lambda keep: -keep.mean)


def suits_caveat(dealt: Cards) -> str | None:
    if all(card.suit for card in dealt):
        return None
    return "Flush and nobs were not counted for cards without suits."
