"""What the opponent may still hold, judged from one player's view."""

from dataclasses import dataclass

import numpy as np

from cribtutor.coach.holdings import (
    COPIES,
    FITTING,
    WITH,
    copies_left,
    draws,
    ranks_of,
    show_points,
)
from cribtutor.coach.street import laying
from cribtutor.coach.street.keeping import street_weights
from cribtutor.coach.street.needs import on_last_street
from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.cards import Cards
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE, heels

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


@dataclass(frozen=True, slots=True)
class _Turn:
    """What the opponent faced, with their own need first. The `rank` laid is None for a go."""

    series: int
    rank: int | None
    needs: tuple[int, int]
    my_cards: int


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
    turns, first_needs = _their_turns(view)
    # Going back through the play puts each card back in the hand that it came from.
    hands = [held]
    for turn in reversed(turns):
        hands.insert(0, hands[0] if turn.rank is None else WITH[hands[0], turn.rank])
    kept, dealer = hands[0], not view.dealer

    shows, habits = None, table("keep_weights")[int(dealer)]
    if view.starter and on_last_street(view.scores):
        shows = show_points()[kept, view.starter.rank - 1]
        cut = heels(view.starter)
        habits = street_weights(
            first_needs[0] + cut * dealer, first_needs[1] + cut * view.dealer, dealer=dealer
        )
    weights = ways * habits[kept]
    for turn, holdings in zip(turns, hands[:-1], strict=True):
        fitting = FITTING[holdings, table("series_total")[turn.series]]
        if turn.rank is None:
            weights = weights * np.where(fitting == 0, 1, _RENEGE)
            continue
        holds = (COPIES[holdings] > 0) & (table("series_liking")[turn.series] > 0)
        if shows is None:
            liking = holds * table("series_liking")[turn.series]
        else:
            liking = _liking_for_the_score(turn, holdings, holds, shows, dealer=dealer)
        usual = liking[:, turn.rank] / liking.sum(axis=1)
        weights = weights * ((1 - _WHIM) * usual + _WHIM / fitting)
    likely = (weights > _NEGLIGIBLE * weights.max()).nonzero()[0]
    return Belief(held[likely], kept[likely], weights[likely] / weights[likely].sum())


def _liking_for_the_score(
    turn: _Turn, holdings: Array, holds: Array, shows: Array, *, dealer: bool
) -> Array:
    """By holding and rank. `holds` marks the ranks that could have been laid."""
    hand, rank = holds.nonzero()
    series, need, my_need, my_cards = (
        np.full(len(hand), each) for each in (turn.series, *turn.needs, turn.my_cards)
    )
    options = laying.Options(
        rank, holdings[hand], series, shows[hand], need, my_need, my_cards, dealer
    )
    liking = np.zeros(holds.shape)
    liking[holds] = laying.liking(options)
    return liking


def _their_turns(view: PlayerView) -> tuple[list[_Turn], tuple[int, int]]:
    """Each turn that the opponent has had, and the needs when the play began, theirs first."""
    faced: list[tuple[int, int | None, tuple[int, int], int]] = []
    state, mine_was_last, pegged, my_cards = 0, False, [0, 0], HAND_SIZE

    def face(rank: int | None) -> None:
        faced.append((state, rank, (pegged[0], pegged[1]), my_cards))

    for by_me, card in view.played:
        if table("series_total")[state] + card.value > LIMIT:
            face(None)
            pegged[mine_was_last] += int(table("series_total")[state] < LIMIT)
            state = 0
        elif by_me and mine_was_last:
            face(None)
        if not by_me:
            face(card.rank - 1)
        pegged[by_me] += int(table("series_points")[state, card.rank - 1])
        my_cards -= by_me
        state, mine_was_last = table("series_after")[state, card.rank - 1], by_me
    if state and (mine_was_last or not view.series):
        face(None)
    if state and not view.series:
        pegged[mine_was_last] += int(table("series_total")[state] < LIMIT)
    theirs, mine = GAME - view.scores[1] + pegged[0], GAME - view.scores[0] + pegged[1]
    turns = [
        _Turn(series, rank, (theirs - so_far[0], mine - so_far[1]), cards)
        for series, rank, so_far, cards in faced
    ]
    return turns, (theirs, mine)
