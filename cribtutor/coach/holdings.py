"""Every holding of up to four ranks, numbered so that arrays can stand for many hands at once.

In arrays a rank counts from 0, for the ace.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from cribtutor.coach.patterns import rank_points
from cribtutor.coach.tables import Array
from cribtutor.rules.cards import Card, Rank, Suit
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import BEST_SCORE, HAND_SIZE

RANKS = len(Rank)
JACK = Rank.JACK - 1
SCORES = BEST_SCORE + 1
VALUES = np.array([Card(rank).value for rank in Rank])

# Full hands come first, so a keep's number is also its row in the tables.
OF_SIZE = [list(combinations_with_replacement(range(RANKS), n)) for n in range(HAND_SIZE + 1)]
HOLDINGS = [holding for group in reversed(OF_SIZE) for holding in group]
KEEPS, THROWS = OF_SIZE[HAND_SIZE], OF_SIZE[2]
_NUMBERS = {holding: place for place, holding in enumerate(HOLDINGS)}
NO_CARDS = _NUMBERS[()]


def number(ranks: Iterable[int]) -> int:
    return _NUMBERS[tuple(sorted(ranks))]


def throw_number(ranks: Iterable[int]) -> int:
    return number(ranks) - _NUMBERS[THROWS[0]]


def ranks_of(cards: Iterable[Card]) -> list[int]:
    return [card.rank - 1 for card in cards]


def copies_left(seen: Iterable[Card]) -> Array:
    """How many cards of each rank are not among these."""
    copies = np.bincount(np.array(ranks_of(seen), np.intp), minlength=RANKS)
    return np.maximum(len(Suit) - copies, 0)


def _steps() -> tuple[Array, Array, Array, Array]:
    copies = np.zeros((len(HOLDINGS), RANKS), np.intp)
    choices = np.zeros((len(HOLDINGS), HAND_SIZE), np.intp)
    without, with_ = np.zeros_like(copies), np.zeros_like(copies)
    for place, holding in enumerate(HOLDINGS):
        for choice, rank in enumerate(sorted(set(holding))):
            at = holding.index(rank)
            rest = _NUMBERS[holding[:at] + holding[at + 1 :]]
            copies[place, rank], choices[place, choice] = holding.count(rank), rank
            without[place, rank], with_[rest, rank] = rest, place
    return copies, choices, without, with_


# By holding: its copies of each rank, its different ranks from the lowest, and the holding that
# has one card of a rank fewer or more.
COPIES, CHOICES, WITHOUT, WITH = _steps()
SIZES = COPIES.sum(axis=1)
# By holding and running total: how many of its choices may be laid.
FITTING = (COPIES > 0).astype(np.intp) @ (VALUES[:, None] + np.arange(LIMIT + 1) <= LIMIT)


@cache
def _cards_of_size(size: int) -> tuple[Array, Array, Array]:
    group = OF_SIZE[size]
    ranks = np.array(group, np.intp).reshape(len(group), size)
    earlier = np.array([[h[:at].count(h[at]) for at in range(size)] for h in group])
    return number(group[0]) + np.arange(len(group)), ranks.T.copy(), earlier.T.copy()


def draws(size: int, left: Array) -> tuple[Array, Array]:
    """Every holding of a size, with the ways to draw it from the copies left of each rank."""
    holdings, ranks, earlier = _cards_of_size(size)
    return holdings, (np.maximum(left[ranks] - earlier, 0) / (earlier + 1)).prod(axis=0)


@cache
def show_points() -> Array:
    """Fifteens, pairs and runs, by keep and starter."""
    points = [
        [rank_points(tuple(sorted(rank + 1 for rank in (*keep, cut)))) for cut in range(RANKS)]
        for keep in KEEPS
    ]
    # Only five of a kind, which is never dealt, passes the best score.
    capped: Array = np.minimum(np.array(points), BEST_SCORE)
    return capped


@cache
def crib_points() -> Array:
    """Fifteens, pairs and runs, by one throw, the other throw and the starter."""
    cribs = np.array([[number(one + other) for other in THROWS] for one in THROWS])
    points: Array = show_points()[cribs]
    return points
