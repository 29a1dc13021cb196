"""The 15 ways to keep four cards, ranked by as much as is known."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING

from cribtutor.coach.patterns import points_by_starter
from cribtutor.rules.cards import Card, Cards, Rank, Suit
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import HAND_SIZE

if TYPE_CHECKING:
    from cribtutor.coach.discards import Discard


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


@dataclass(frozen=True, slots=True)
class Ranked:
    """`discard` is None unless it is known whose crib it is."""

    alone: Keep
    discard: "Discard | None" = None


def ranking(
    dealt: Cards, *, dealer: bool | None = None, scores: tuple[int, int] | None = None
) -> list[Ranked]:
    if dealer is None:
        if scores is not None:
            raise IllegalError("A score needs a role too: say who is the dealer.")
        return [Ranked(keep) for keep in rank_keeps(dealt)]
    # Imported here because they load NumPy, which ranking by the hand does without.
    from cribtutor.coach.discards import discards_of
    from cribtutor.coach.shows import count_keeps

    Ledger.starting(scores or ())
    counts, starters = count_keeps(dealt, dealer=dealer), unseen(dealt)
    alone = {
        throw: Keep(keep, throw, tuple(zip(starters, points, strict=True)))
        for (keep, throw), points in zip(counts.splits, counts.hands.tolist(), strict=True)
    }
    discards = discards_of(counts, dealer=dealer, scores=scores)
    return [Ranked(alone[discard.throw], discard) for discard in discards]
