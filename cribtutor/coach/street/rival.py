"""The opponent on the last street, who may play for the score or just take what points there are.

Nobody says which, so each holding is listed once for either, and the cards laid shift the odds.
Counting on a player for the score alone would pass up the traps that catch a greedy one.
"""

from dataclasses import dataclass

import numpy as np

from cribtutor.coach.holdings import show_points
from cribtutor.coach.street.keeping import keep_tastes
from cribtutor.coach.street.laying import Options, liking
from cribtutor.coach.tables import Array, table
from cribtutor.rules.cards import Card
from cribtutor.rules.show import heels

# The log of how much likelier a greedy player is to lay a card: for each point that it scores,
# and for each step up in rank. One point outweighs any difference in rank.
_PER_POINT, _PER_RANK = 10, 0.7


@dataclass(frozen=True, slots=True)
class Rival:
    """For each hand that they may have: its keep, and whether they are `greedy` with it."""

    dealer: bool
    starter: Card
    kept: Array
    greedy: Array

    @classmethod
    def either_way(cls, kept: Array, starter: Card, *, dealer: bool) -> "Rival":
        """Every keep played for the score, and then every keep played greedily."""
        return cls(dealer, starter, np.tile(kept, 2), np.repeat([False, True], len(kept)))

    def only(self, hands: Array) -> "Rival":
        return Rival(self.dealer, self.starter, self.kept[hands], self.greedy[hands])

    def tastes(self, need: int, other_need: int) -> Array:
        """How much more often each hand is kept than for points. The needs are at the lead."""
        cut = heels(self.starter)
        at_throw = (need + cut, other_need) if self.dealer else (need, other_need + cut)
        return np.where(self.greedy, 1, keep_tastes(*at_throw, dealer=self.dealer)[self.kept])

    def liking(self, options: Options, hands: Array) -> Array:
        """In proportion to how often each option is taken, with the hand that it comes from."""
        points = table("series_points")[options.series, options.rank]
        likings: Array = np.exp(_PER_POINT * points + _PER_RANK * options.rank)
        minded = (~self.greedy[hands]).nonzero()[0]
        cut = self.starter.rank - 1
        shows = show_points()[self.kept[hands[minded]], cut]
        likings[minded] = liking(options.only(minded), shows, cut, dealer=self.dealer)
        return likings
