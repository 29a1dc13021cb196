"""What the opponent may still hold, judged from one player's view."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from cribtutor.coach.holdings import COPIES, FITTING, WITH, copies_left, draws, ranks_of
from cribtutor.coach.street.laying import Options
from cribtutor.coach.street.needs import on_last_street
from cribtutor.coach.street.rival import Rival
from cribtutor.coach.tables import Array, table
from cribtutor.coach.turns import Turn, their_turns
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import Cards
from cribtutor.rules.show import HAND_SIZE

# How often an opponent lays a card for reasons of their own, rather than by habit.
_WHIM = 0.08
# A go with a card that fits is a renege. It is believed only when nothing else explains the play.
_RENEGE = 1e-15
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, slots=True)
class Belief:
    """Each holding the opponent may have left, the keep it was part of, and its chance.

    On the last street there is a `rival`, and a holding may be listed once for each way to play it.
    """

    held: Array
    kept: Array
    chances: Array
    rival: Rival | None = None

    def thinned(self, shares: int) -> "Belief":
        """Holdings rarer than one in `shares` give way to an evenly spaced sample of them."""
        if len(self.held) <= shares:
            return self
        rare = self.chances * shares < 1
        sampled = np.diff(np.round(np.cumsum(self.chances * rare) * shares), prepend=0)
        weights = np.where(rare, sampled / shares, self.chances)
        left = weights.nonzero()[0]
        rival = self.rival and self.rival.only(left)
        return Belief(self.held[left], self.kept[left], weights[left] / weights.sum(), rival)


def series_state(series: Cards) -> int:
    state = 0
    for rank in ranks_of(series):
        state = table("series_after")[state, rank]
    return state


def seen_cards(view: PlayerView) -> Cards:
    starter = (view.starter,) if view.starter else ()
    return (*view.hand, *view.thrown, *starter, *(card for _, card in view.played))


def believe(view: PlayerView) -> Belief:
    laid = sum(not by_me for by_me, _ in view.played)
    held, weights = draws(HAND_SIZE - laid, copies_left(seen_cards(view)))
    turns, needs_at_lead = their_turns(view)
    rival = None
    if view.starter and on_last_street(view.scores):
        kept = reduce(_put_back, turns, held)
        rival = Rival.either_way(kept, view.starter, dealer=not view.dealer)
        held, weights = np.tile(held, 2), np.tile(weights, 2) * rival.tastes(*needs_at_lead)
    kept = held
    for turn in reversed(turns):
        kept = _put_back(kept, turn)
        weights = weights * _chance_of(turn, kept, rival)
    weights = weights * table("keep_weights")[int(not view.dealer), kept]
    likely = (weights > _NEGLIGIBLE * weights.max()).nonzero()[0]
    chances = weights[likely] / weights[likely].sum()
    return Belief(held[likely], kept[likely], chances, rival and rival.only(likely))


def _put_back(holdings: Array, turn: Turn) -> Array:
    return holdings if turn.rank is None else WITH[holdings, turn.rank]


def _chance_of(turn: Turn, holdings: Array, rival: Rival | None) -> Array:
    """That the opponent would have done as they did, with each holding."""
    fitting = FITTING[holdings, table("series_total")[turn.series]]
    if turn.rank is None:
        return np.where(fitting == 0, 1, _RENEGE)
    holds, habits = COPIES[holdings] > 0, table("series_liking")[turn.series]
    if rival is None:
        usual = habits[turn.rank] / (holds @ habits)
    else:
        hands, ranks = (holds & (habits > 0)).nonzero()
        faced = (turn.series, turn.need, turn.other_need, turn.other_laid)
        options = Options(ranks, holdings[hands], *(np.full(len(hands), each) for each in faced))
        liking = np.zeros(holds.shape)
        liking[hands, ranks] = rival.liking(options, hands)
        usual = liking[:, turn.rank] / liking.sum(axis=1)
    chance: Array = (1 - _WHIM) * usual + _WHIM / fitting
    return chance
