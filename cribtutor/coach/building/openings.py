"""The whole play searched ahead for every keep: as dealer, and as pone with each lead."""

from concurrent.futures import ProcessPoolExecutor

import numpy as np

from cribtutor.coach.holdings import CHOICES, COPIES, KEEPS, draws
from cribtutor.coach.search import Endings, Position, points_ahead, search
from cribtutor.coach.tables import Array, save, table
from cribtutor.rules.cards import Suit
from cribtutor.rules.show import HAND_SIZE

# The spreads run from no points to one less than this, which also stands for anything more.
_PEGGED = 16


def build_openings(workers: int) -> None:
    with ProcessPoolExecutor(workers) as pool:
        found = list(pool.map(_openings, range(len(KEEPS)), chunksize=20))
    means, spreads = (np.array(column) for column in zip(*found, strict=True))
    keeps, best = np.arange(len(KEEPS)), means[:, :HAND_SIZE].argmax(axis=1)
    save("lead_means", means[:, :HAND_SIZE].astype(np.float32))
    save("lead_spreads", spreads[:, :HAND_SIZE].astype(np.float16))
    save("pegging_means", np.array([means[keeps, best], means[:, -1]], np.float32))
    save("pegging_spreads", np.array([spreads[keeps, best], spreads[:, -1]], np.float16))


def _openings(keep: int) -> tuple[Array, Array]:
    """Means and spreads: one for each lead, then one for the dealer."""
    means, spreads = np.full(HAND_SIZE + 1, -np.inf), np.zeros((HAND_SIZE + 1, _PEGGED, _PEGGED))
    as_pone = _search(keep, dealer=False)
    for choice in range(len(set(KEEPS[keep]))):
        led = as_pone.only(as_pone.first == CHOICES[keep, choice])
        means[choice], spreads[choice] = _summary(led)
    means[-1], spreads[-1] = _summary(_search(keep, dealer=True))
    return means, spreads


def _search(keep: int, *, dealer: bool) -> Endings:
    theirs, ways = draws(HAND_SIZE, len(Suit) - COPIES[keep])
    weights = ways * table("keep_weights")[int(not dealer)]
    held = weights > 0
    position = Position(0, keep, theirs[held], weights[held] / weights.sum(), my_turn=not dealer)
    return search(position, points_ahead)


def _summary(endings: Endings) -> tuple[float, Array]:
    mine, theirs = np.minimum(endings.mine, _PEGGED - 1), np.minimum(endings.theirs, _PEGGED - 1)
    spread = np.bincount(mine * _PEGGED + theirs, endings.chance, _PEGGED**2)
    return float(endings.chance @ points_ahead(endings)), spread.reshape(_PEGGED, _PEGGED)
