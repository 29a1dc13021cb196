"""What the opponent may still hold, judged from one player's view."""

from dataclasses import dataclass

import numpy as np

from cribtutor.coach.holdings import COPIES, FITTING, WITH, copies_left, draws, ranks_of
from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import Cards
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

# How often an opponent lays a card for reasons of their own, rather than by habit.
_WHIM = 0.08
# A go with a card that fits is a renege. It is believed only when nothing else explains the play.
_RENEGE = 1e-15
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, slots=True)
class Belief:
    """Each holding the opponent may have left, the keep it was part of, and its chance."""

    held: Array
    kept: Array
    chances: Array

    def thinned(self, shares: int) -> "Belief":
        """Holdings rarer than one in `shares` give way to an evenly spaced sample of them."""
        if len(self.held) <= shares:
            return self
        rare = self.chances * shares < 1
        sampled = np.diff(np.round(np.cumsum(self.chances * rare) * shares), prepend=0)
        weights = np.where(rare, sampled / shares, self.chances)
        left = weights.nonzero()[0]
        return Belief(self.held[left], self.kept[left], weights[left] / weights.sum())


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
    held, ways = draws(HAND_SIZE - laid, copies_left(seen_cards(view)))
    kept, weights = held, ways
    # Going back through the play puts each card back in the hand that it came from.
    for state, rank in reversed(_their_turns(view)):
        if rank is None:
            stuck = FITTING[kept, table("series_total")[state]] == 0
            weights = weights * np.where(stuck, 1, _RENEGE)
        else:
            kept = WITH[kept, rank]
            weights = weights * _chance_of_laying(rank, kept, state)
    weights = weights * table("keep_weights")[int(not view.dealer), kept]
    likely = (weights > _NEGLIGIBLE * weights.max()).nonzero()[0]
    return Belief(held[likely], kept[likely], weights[likely] / weights[likely].sum())


def _chance_of_laying(rank: int, holdings: Array, state: int) -> Array:
    liking = table("series_liking")[state]
    by_habit = liking[rank] / ((COPIES[holdings] > 0) @ liking)
    chance: Array = (1 - _WHIM) * by_habit + _WHIM / FITTING[holdings, table("series_total")[state]]
    return chance


def _their_turns(view: PlayerView) -> list[tuple[int, int | None]]:
    """Each series that the opponent faced, with the rank they laid on it, or None for a go."""
    turns: list[tuple[int, int | None]] = []
    state, mine_was_last = 0, False
    for by_me, card in view.played:
        if table("series_total")[state] + card.value > LIMIT:
            turns.append((state, None))
            state = 0
        elif by_me and mine_was_last:
            turns.append((state, None))
        if not by_me:
            turns.append((state, card.rank - 1))
        state, mine_was_last = table("series_after")[state, card.rank - 1], by_me
    if state and (mine_was_last or not view.series):
        turns.append((state, None))
    return turns
