"""The keeps of many deals at once, as numbered cards, and what the keep network makes of them."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from cribtutor.coach.holdings import RANKS, THROWS, number, show_points
from cribtutor.coach.network import Cases, chance
from cribtutor.coach.shows import FLUSH
from cribtutor.coach.street.keeping import keep_cases
from cribtutor.coach.street.numbered_cards import holdings_of, is_flush
from cribtutor.coach.tables import Array
from cribtutor.rules.cards import Suit
from cribtutor.rules.show import DEALT, HAND_SIZE

_KEPT = np.array(list(combinations(range(DEALT), HAND_SIZE)))
_THROWN = np.array(list(combinations(range(DEALT), 2))[::-1])


@dataclass(frozen=True, slots=True)
class Hands:
    """The last two axes run over the choices of keep, and over their cards."""

    kept: Array
    thrown: Array

    @classmethod
    def every_way(cls, dealt: Array) -> "Hands":
        return cls(dealt[..., _KEPT], dealt[..., _THROWN])

    @property
    def keeps(self) -> Array:
        return holdings_of(self.kept)

    @property
    def throws(self) -> Array:
        return holdings_of(self.thrown) - number(THROWS[0])

    def only(self, choices: Array) -> "Hands":
        cards = (self.kept, self.thrown)
        return Hands(*(np.take_along_axis(each, choices[..., None], axis=-2) for each in cards))

    def wins(
        self, log_odds: Callable[[Cases], Array], dealer: Array, need: Array, other_need: Array
    ) -> Array:
        """The chance with each keep, over the starters. Their suits are left out, for speed."""
        starters = np.arange(RANKS)
        shows = show_points()[self.keeps] + FLUSH * is_flush(self.kept)[..., None]
        dealer, need, other_need = (each[..., None, None] for each in (dealer, need, other_need))
        keeps, throws = self.keeps[..., None], self.throws[..., None]
        cases = keep_cases(dealer, need, other_need, keeps, throws, starters, shows)
        dealt = np.concatenate([self.kept, self.thrown], axis=-1)[..., :1, :]
        left = len(Suit) - (dealt[..., None] // len(Suit) == starters).sum(axis=-2)
        wins = chance(log_odds(cases)).reshape(shows.shape)
        means: Array = np.average(wins, axis=-1, weights=np.broadcast_to(left, shows.shape))
        return means
