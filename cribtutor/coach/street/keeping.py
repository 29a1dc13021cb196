"""What a keep is worth between players who mind the score, and what such players keep."""

from functools import cache, lru_cache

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
)
from cribtutor.coach.network import Cases, Network, chance, features
from cribtutor.coach.shows import Counts, spread
from cribtutor.coach.street.needs import need_input, need_rows
from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import GAME
from cribtutor.rules.cards import Suit
from cribtutor.rules.show import HEELS_POINTS

_FULL_DECK = np.full(RANKS, len(Suit))


def street_chances(counts: Counts, scores: tuple[int, int], *, dealer: bool) -> Array:
    """The chance of winning with each keep, over all the starters."""
    needs = GAME - np.array(scores)
    keeps, throws = counts.keeps[:, None], counts.throws[:, None]
    cases = keep_cases(dealer, needs[0], needs[1], keeps, throws, counts.starters, counts.hands)
    wins = chance(keep_network()(table("street_keeps"), cases)).reshape(counts.hands.shape)
    if needs[0 if dealer else 1] <= HEELS_POINTS:
        wins[:, counts.starters == JACK] = dealer
    chances: Array = wins.mean(axis=1)
    return chances


@lru_cache(maxsize=4)
def keep_tastes(need: int, other_need: int, *, dealer: bool) -> Array:
    """How much more often each keep is chosen with these needs than it is for points."""
    cases = taste_cases(dealer, np.array(need), np.array(other_need), np.arange(len(KEEPS)))
    tastes: Array = np.exp(taste_network()(table("street_tastes"), cases))
    return tastes


@cache
def keep_network() -> Network:
    """The log odds of winning, once the starter is cut."""
    needs = need_input()
    return Network((_keep_input(), _crib_input(), needs, needs, needs), (96, 48, 24))


def keep_cases(
    dealer: Array | bool,
    need: Array,
    other_need: Array,
    keep: Array,
    throw: Array,
    starter: Array,
    show: Array,
) -> Cases:
    """The needs are from before his heels. All are broadcast together."""
    heels = HEELS_POINTS * (starter == JACK)
    need, other_need = need - heels * dealer, other_need - heels * (1 - dealer)
    rows = (
        dealer * len(KEEPS) + keep,
        (dealer * len(THROWS) + throw) * RANKS + starter,
        *(need_rows(dealer, each) for each in (need, need - show, other_need)),
    )
    return [each.ravel() for each in np.broadcast_arrays(*rows)]


@cache
def taste_network() -> Network:
    """The log of how much more often a keep is chosen at a score than it is for points."""
    shows = _at_least(spread(show_points(), np.ones(RANKS)), 16)
    needs = need_input()
    return Network((features(_keep_input(), np.tile(shows, (2, 1))), needs, needs), (48, 24))


def taste_cases(dealer: Array | bool, need: Array, other_need: Array, keep: Array) -> Cases:
    rows = dealer * len(KEEPS) + keep, need_rows(dealer, need), need_rows(dealer, other_need)
    return [each.ravel() for each in np.broadcast_arrays(*rows)]


def _keep_input() -> Array:
    """By role and keep: its ranks, and what each side pegs when it is played for points."""
    pegging = table("pegging_spreads").reshape(2 * len(KEEPS), *table("pegging_spreads").shape[2:])
    copies = np.tile(COPIES[: len(KEEPS)], (2, 1))
    pegged = (_at_least(pegging.sum(axis=other), 7) for other in (1, 2))
    # Keeps differ little in these chances, so the differences are magnified.
    return features(copies > 0, copies > 1, *(4 * (each - each.mean(axis=0)) for each in pegged))


def _crib_input() -> Array:
    """By role, throw and starter: the crib's chances, and the ranks that the opponent lacks."""
    roles, starters = [], np.tile(np.eye(RANKS), (len(THROWS), 1))
    thrown = COPIES[[number(throw) for throw in THROWS]].repeat(RANKS, axis=0) / 2
    for other in (1, 0):
        throws = draws(2, _FULL_DECK)[1] * table("throw_weights")[other]
        cribs = spread(crib_points().swapaxes(1, 2), throws).reshape(len(THROWS) * RANKS, -1)
        crib = features(_at_least(cribs, 12)[:, 1::2], cribs @ np.arange(cribs.shape[1]) / 4)
        by_role = np.kron(np.eye(2)[other], crib - crib.mean(axis=0))
        roles.append(features(by_role, starters, thrown))
    return np.concatenate(roles)


def _at_least(chances: Array, most: int) -> Array:
    """From a spread of points, the chance of 1 or more, of 2 or more, and so on."""
    tails: Array = 1 - chances.cumsum(axis=-1)[..., :most]
    return tails
