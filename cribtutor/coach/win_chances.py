"""The chance of winning from each pair of scores."""

from functools import cache

import numpy as np

from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import GAME


def win_chance(mine: int, theirs: int, *, dealer: bool) -> float:
    """Before a deal, between two experts. `dealer` is whether this player is about to deal."""
    if max(mine, theirs) >= GAME:
        return float(mine >= GAME)
    pone_wins = table("pone_wins")
    return float(1 - pone_wins[theirs, mine] if dealer else pone_wins[mine, theirs])


@cache
def after_show() -> Array:
    """The chance that this deal's pone wins, by pone's and the dealer's scores after the show.

    Scores run on past the end of the game. If both get there, pone counted first.
    """
    chances = np.zeros((2 * GAME, 2 * GAME))
    chances[:GAME, :GAME] = 1 - table("pone_wins").T
    chances[GAME:] = 1
    return chances
