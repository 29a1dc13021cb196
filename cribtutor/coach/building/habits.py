"""What good players throw and keep, found by letting dealer and pone answer each other.

A weight belongs to one set of real cards, so that it can be multiplied by the ways to draw them.
"""

from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from cribtutor.coach.holdings import (
    COPIES,
    JACK,
    KEEPS,
    RANKS,
    THROWS,
    crib_points,
    draws,
    number,
    show_points,
    throw_number,
)
from cribtutor.coach.tables import Array, save
from cribtutor.rules.cards import Suit
from cribtutor.rules.show import DEALT, HAND_SIZE

_ROUNDS = 8
# A keep worth this many points more is e times as likely. Near ties are shared, which also stops
# the two players' answers from going round in a cycle.
_DOUBT = 0.25
# Flushes and the score lead to keeps that ranks alone would never suggest.
_ODD_KEEPS = 0.03


def build_habits(pegging: Array) -> None:
    """`pegging` is each keep's worth in the play, for pone and for the dealer."""
    suits = len(Suit)
    deals = [
        deal
        for deal in combinations_with_replacement(range(RANKS), DEALT)
        if max(map(deal.count, deal)) <= suits
    ]
    keeps = np.array([[number(keep) for keep in combinations(d, HAND_SIZE)] for d in deals])
    throws = np.array([[throw_number(throw) for throw in combinations(d, 2)][::-1] for d in deals])
    copies = np.array([np.bincount(deal, minlength=RANKS) for deal in deals])
    dealt_ways = np.array([comb(suits, n) for n in range(suits + 1)])[copies].prod(axis=1)
    left = suits - copies

    hands = (show_points()[keeps] * left[:, None]).sum(axis=2) / left[0].sum()
    hands += COPIES[keeps, JACK] / suits
    pairs = np.array([draws(2, row)[1] for row in left], np.float32)
    throw_copies = COPIES[[number(throw) for throw in THROWS]]
    starters = np.maximum(left[:, None] - throw_copies, 0).astype(np.float32)
    cribs = crib_points().reshape(len(THROWS), -1).T.astype(np.float32)

    throw_weights = np.ones((2, len(THROWS)), np.float32)
    keep_weights = np.ones((2, len(KEEPS)), np.float32)
    for _ in range(_ROUNDS):
        for dealer, sign in enumerate((-1, 1)):
            ways = ((pairs * throw_weights[1 - dealer])[..., None] * starters).reshape(
                len(deals), -1
            )
            crib = ways @ cribs / ways.sum(axis=1, keepdims=True) + throw_copies[:, JACK] / suits
            net = hands + sign * np.take_along_axis(crib, throws, axis=1) + pegging[dealer, keeps]
            liking = np.exp((net - net.max(axis=1, keepdims=True)) / _DOUBT)
            chosen = liking * (dealt_ways / liking.sum(axis=1))[:, None]
            throw_weights[dealer] = _weights(throws, chosen, 2)
            keep_weights[dealer] = _weights(keeps, chosen, HAND_SIZE)
    save("throw_weights", throw_weights)
    save("keep_weights", (1 - _ODD_KEEPS) * keep_weights + _ODD_KEEPS)


def _weights(holdings: Array, chosen: Array, size: int) -> Array:
    """How much more often each holding is chosen than it would be drawn by chance."""
    ways = draws(size, np.full(RANKS, len(Suit)))[1]
    often = np.bincount(holdings.ravel(), chosen.ravel(), len(ways))
    weights: Array = often / often.sum() / (ways / ways.sum())
    return weights
