"""What each player can guess of the other's cards, in many deals at once."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from cribtutor.coach.holdings import (
    COPIES,
    FITTING,
    HOLDINGS,
    KEEPS,
    RANKS,
    SCORES,
    SIZES,
    VALUES,
    WITH,
    show_points,
)
from cribtutor.coach.street.deals import Deals
from cribtutor.coach.tables import Array, table
from cribtutor.rules.cards import Suit
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

# How much less likely a rank is to be held, once it would have scored more or would have won.
_PASSED_UP, _PASSED_UP_A_WIN = 0.35, 0.04
# Keeps made for the score follow those made for points only loosely.
_HABIT = 0.7


@dataclass(slots=True)
class Hunches:
    """By deal, seat and rank, as the other seat sees it.

    `unseen` has the copies that might be in the hand, and `signs` how well holding one agrees with
    the play so far. `last` marks the rank that was laid last.
    """

    unseen: Array
    signs: Array
    last: Array

    @classmethod
    def at_the_lead(cls, deals: Deals, throws: Array) -> "Hunches":
        """`throws` are holdings, by deal and seat."""
        starter = deals.starter[:, None, None] == np.arange(RANKS)
        unseen = len(Suit) - (COPIES[deals.held] + COPIES[throws])[:, ::-1] - starter
        return cls(unseen, np.ones(unseen.shape), np.zeros(unseen.shape, bool))

    def watch(self, deals: Deals, ranks: Array) -> None:
        """Lay a card in each deal, and take note of it and of any go that follows."""
        rows, seat = np.arange(len(ranks)), deals.turn
        points = table("series_points")[deals.series]
        passed_up = np.where(points >= deals.needs[rows, seat, None], _PASSED_UP_A_WIN, _PASSED_UP)
        self.signs[rows, seat] *= np.where(points > points[rows, ranks, None], passed_up, 1)
        self.unseen[rows, seat, ranks] -= 1
        self.last[rows, seat] = ranks[:, None] == np.arange(RANKS)

        total = table("series_total")[table("series_after")[deals.series, ranks], None]
        deals.lay(ranks)
        goes = FITTING[deals.held, total] == 0
        # Whoever has just laid a card says go only after the other has.
        goes[rows, seat] &= goes[rows, 1 - seat]
        self.signs[goes[..., None] & (total + VALUES <= LIMIT)[:, None]] = 0

    def holds(self, deals: Deals, rows: Array, seat: Array) -> Array:
        """By row and rank: about how many such cards the seat has left."""
        ways = _companions()[seat, deals.laid[rows, seat]]
        ways *= self.unseen[rows, seat] * self.signs[rows, seat]
        left = SIZES[deals.held[rows, seat], None]
        holds: Array = ways * left / np.maximum(ways.sum(axis=1, keepdims=True), 1e-9)
        return holds.astype(np.float32)


@cache
def show_chances() -> Array:
    """By some cards of a keep, the starter and points: the chance that it counts that or more."""
    reaches = show_points()[..., None] >= np.arange(SCORES + 1)
    ways = _over_keeps(_keep_ways().mean(axis=1)[:, None, None] * reaches)
    chances: Array = ways / ways[..., :1]
    return chances


@cache
def _companions() -> Array:
    """By seat, some cards of a keep and a rank: in proportion to how often they go together."""
    companions: Array = np.moveaxis(_over_keeps(_keep_ways())[WITH], -1, 0)
    return companions


def _keep_ways() -> Array:
    ways: Array = table("keep_weights").T ** _HABIT
    return ways


def _over_keeps(values: Array) -> Array:
    """By holding: a sum of the keeps' values, over the ways to draw the rest of a keep."""
    sums = np.zeros((len(HOLDINGS), *values.shape[1:]), np.float32)
    sums[: len(KEEPS)] = values
    for size in reversed(range(HAND_SIZE)):
        part = size == SIZES
        left = (len(Suit) - COPIES[part]).astype(np.float32)
        sums[part] = np.einsum("hr,hr...->h...", left, sums[WITH[part]])
    return sums
