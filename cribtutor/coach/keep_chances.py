"""The chance of winning the game with each keep, with the points taken in the order they count."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribtutor.coach.holdings import JACK, RANKS, SCORES, crib_points, draws, show_points
from cribtutor.coach.shows import (
    FLUSH,
    FLUSH_CHANCE,
    Counts,
    nobs_chance,
    sometimes_more,
    spread,
    throw_ways,
)
from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import GAME
from cribtutor.coach.win_chances import after_show
from cribtutor.rules.show import HAND_SIZE, HEELS_POINTS

_BOTH_SHOWS = 2 * SCORES


def keep_chances(counts: Counts, scores: tuple[int, int], *, dealer: bool) -> Array:
    if max(scores) >= GAME:
        return np.full(len(counts.keeps), float(scores[0] >= GAME))
    pone_score, dealer_score = scores[::-1] if dealer else scores
    left = np.bincount(counts.starters, minlength=RANKS)
    pone_show, dealer_show = _shows(counts, left, dealer=dealer)
    pegging = table("pegging_spreads")[int(dealer), counts.keeps]
    pegging = pegging / pegging.sum(axis=(1, 2), keepdims=True)
    pegging = pegging.transpose(0, 2, 1) if dealer else pegging

    pone_wins = np.zeros(len(counts.keeps))
    jack = np.arange(RANKS) == JACK
    cases = [(0, left * ~jack), (HEELS_POINTS, left * jack)]
    if dealer_score + HEELS_POINTS + pegging.shape[1] < GAME:
        # His heels cannot help the dealer peg out, so they may as well count with the show.
        dealer_show[:, JACK] = np.roll(dealer_show[:, JACK], HEELS_POINTS, axis=-1)
        cases = [(0, left)]
    for heels, cuts in cases:
        if dealer_score + heels < GAME and cuts.any():
            shows = (pone_show * (cuts / left.sum())[:, None]).swapaxes(-1, -2) @ dealer_show
            outcomes = _after_pegging(shows, pone_score, dealer_score + heels, pegging.shape[1])
            pone_wins += (pegging * outcomes).sum(axis=(1, 2))
    return np.clip(1 - pone_wins if dealer else pone_wins, 0, 1)


def _shows(counts: Counts, left: Array, *, dealer: bool) -> tuple[Array, Array]:
    """The spreads of pone's hand and of the dealer's hand with the crib, by keep and starter."""
    cut_as = counts.starters == np.arange(RANKS)[:, None]
    mine = cut_as @ np.eye(SCORES)[counts.hands] / np.maximum(left, 1)[:, None]

    keeps, ways = draws(HAND_SIZE, left)
    weights = ways * table("keep_weights")[int(not dealer)]
    nobs = weights @ nobs_chance(keeps, 0) / weights.sum() * (np.arange(RANKS) != JACK)
    theirs = sometimes_more(spread(show_points().T, weights), 1, nobs[:, None])
    theirs = sometimes_more(theirs, FLUSH, FLUSH_CHANCE)

    cribs = crib_points()[counts.throws].swapaxes(1, 2)
    crib = spread(cribs, throw_ways(left, dealer=dealer).T)
    # Suits add a fraction of a point, which is nearly all nobs.
    from_suits = counts.crib_means - crib @ np.arange(SCORES) @ left / left.sum()
    crib = sometimes_more(crib, 1, from_suits[:, None, None])

    pone_hand, dealer_hand = (theirs, mine) if dealer else (mine, theirs)
    together = np.fft.rfft(dealer_hand, _BOTH_SHOWS) * np.fft.rfft(crib, _BOTH_SHOWS)
    return pone_hand, np.fft.irfft(together, _BOTH_SHOWS)


def _after_pegging(shows: Array, pone_score: int, dealer_score: int, size: int) -> Array:
    """Pone's share of wins, by keep and by what pone and the dealer peg."""
    reach = after_show()[pone_score:, dealer_score:][: size + SCORES - 1, : size + _BOTH_SHOWS - 1]
    windows = sliding_window_view(reach.astype(np.float32), (SCORES, _BOTH_SHOWS))
    flat = shows.reshape(len(shows), -1).astype(np.float32)
    wins = (windows.reshape(size * size, -1) @ flat.T).T.reshape(-1, size, size)

    # The share of each side's pegging that takes it out. If both get out, the smaller is first.
    pegged = np.maximum(np.arange(size), 1e-9)
    pone_needs, dealer_needs = (GAME - pone_score) / pegged[:, None], (GAME - dealer_score) / pegged
    pone_first = (pone_needs <= 1) * np.where(
        dealer_needs <= 1, dealer_needs**2 / (dealer_needs**2 + pone_needs**2), 1
    )
    pegged_out = (pone_needs <= 1) | (dealer_needs <= 1)
    return np.where(pegged_out, pone_first * shows.sum(axis=(1, 2))[:, None, None], wins)
