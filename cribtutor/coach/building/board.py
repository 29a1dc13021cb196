"""Win chances for every pair of scores, worked back from the end over deals of self-play."""

from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np

from cribtutor.coach.building.self_play import FOR_POINTS, play_deal
from cribtutor.coach.street.deals import DEALER, PONE
from cribtutor.coach.tables import Array, save
from cribtutor.coach.view import GAME

_NEVER = 99


def build_board(deals: int, workers: int) -> None:
    with ProcessPoolExecutor(workers) as pool:
        arrivals = np.array(list(pool.map(_arrivals, range(deals), chunksize=100)))
    pone_at, dealer_at = arrivals[:, PONE].T.copy(), arrivals[:, DEALER].T.copy()
    pone_gain, dealer_gain = (pone_at < _NEVER).sum(axis=0), (dealer_at < _NEVER).sum(axis=0)
    # The dealer always pegs, so every deal leads to a pair of scores already worked out.
    wins = np.zeros((2 * GAME, 2 * GAME))
    for together in reversed(range(2 * GAME - 1)):
        for pone in range(max(0, together - GAME + 1), min(GAME, together + 1)):
            dealer = together - pone
            pone_out, dealer_out = pone_at[GAME - 1 - pone], dealer_at[GAME - 1 - dealer]
            later = 1 - wins[dealer + dealer_gain, pone + pone_gain]
            wins[pone, dealer] = np.where(
                pone_out == dealer_out, later, pone_out < dealer_out
            ).mean()
    save("pone_wins", wins[:GAME, :GAME].astype(np.float32))


def _arrivals(seed: int) -> Array:
    """By seat: at which scoring of the deal its first point came, its second, and so on."""
    arrivals, scores = np.full((2, GAME), _NEVER, np.int8), [0, 0]
    for moment, (seat, points) in enumerate(play_deal(Random(seed), (FOR_POINTS, FOR_POINTS))):
        arrivals[seat, scores[seat] : scores[seat] + points] = moment
        scores[seat] += points
    return arrivals
