"""The score as the networks of the last street see it: by the points that each player needs."""

import numpy as np

from cribtutor.coach.network import features
from cribtutor.coach.tables import Array
from cribtutor.coach.view import GAME

# From this score on, who pegs and counts first matters more than the points.
CLOSE = 105
# The networks know needs up to this, and take any greater one to be the same.
FARTHEST = 40
_NEEDS = FARTHEST + 1
# Single holes matter most close to the end.
_MARKS = np.array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 20, 24, 30])


def on_last_street(scores: tuple[int, int]) -> bool:
    """Whether this deal may well be the last, with both players still in the game."""
    return CLOSE <= max(scores) < GAME and min(scores) >= GAME - FARTHEST


def need_input() -> Array:
    """By role and need. Each role has its own columns, since a need means far less to a dealer."""
    needs = np.arange(_NEEDS)
    return features(np.kron(np.eye(2), features(needs[:, None] <= _MARKS, 1 - needs / 20)))


def need_rows(dealer: Array | bool, needs: Array) -> Array:
    rows: Array = dealer * _NEEDS + np.clip(needs, 0, FARTHEST)
    return rows
