"""Which card is laid by a player who minds the score."""

from dataclasses import dataclass, fields
from functools import cache

import numpy as np

from cribtutor.coach.holdings import (
    COPIES,
    FITTING,
    HOLDINGS,
    KEEPS,
    RANKS,
    SIZES,
    VALUES,
    WITH,
    WITHOUT,
    show_points,
)
from cribtutor.coach.network import Cases, Network, features
from cribtutor.coach.street.needs import need_input, need_rows
from cribtutor.coach.tables import Array, table
from cribtutor.rules.cards import Suit
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

# Points pegged, or in prospect, are told apart up to one less than this.
_POINTS = 8
_HOLDS = (COPIES > 0).astype(np.float32)


@dataclass(frozen=True, slots=True)
class Options:
    """One entry for each card that might be laid, with what the player who holds it knows.

    `other_laid` is the holding that the other player has laid so far.
    """

    rank: Array
    held: Array
    series: Array
    need: Array
    other_need: Array
    other_laid: Array

    def only(self, entries: Array) -> "Options":
        return Options(*(getattr(self, field.name).take(entries) for field in fields(self)))


def liking(options: Options, shows: Array, starter: int, *, dealer: bool) -> Array:
    """In proportion to how often each card is laid. `shows` is what its keep will count."""
    cases = card_cases(options, shows, starter, dealer)
    likings: Array = np.exp(card_network()(table("street_cards"), cases))
    return likings


@cache
def card_network() -> Network:
    """The log of a card's liking."""
    totals = table("series_total")
    series = features(
        table("series_points").astype(np.float32) / 4,
        _replies()[:, 2:7] / 2,
        totals[:, None] >= np.arange(20, LIMIT + 1),
        totals / 16,
    )
    rank, paired = np.divmod(np.arange(2 * RANKS), 2)
    card = features(np.eye(RANKS)[rank], paired)
    holding = features(COPIES, np.eye(HAND_SIZE + 1)[SIZES])
    gains = features(*np.indices((_POINTS,) * 3).reshape(3, -1) / 2)
    risks = features(*np.sqrt(np.indices((RANKS + 1,) * 2).reshape(2, -1)))
    inputs = (series, card, holding, holding, _room_input(), gains, risks, *[need_input()] * 4)
    return Network(inputs, (96, 48))


def card_cases(options: Options, shows: Array, starter: Array | int, dealer: Array | bool) -> Cases:
    """Each card is described by what it leaves: the series, the cards in hand and the needs."""
    step = options.series.astype(np.intp) * RANKS + options.rank
    series, points = table("series_after").take(step), table("series_points").take(step)
    rest = WITHOUT[options.held, options.rank]
    card = 2 * options.rank + (COPIES[rest, options.rank] > 0)
    room = rest * (LIMIT + 1) + table("series_total").take(series)

    gains, holds = np.minimum(points, _POINTS - 1), _HOLDS.take(rest, axis=0)
    for prospects in _prospects():
        in_hand = np.einsum("ij,ij->i", prospects.take(series, axis=0), holds)
        gains = gains * _POINTS + np.minimum(in_hand, _POINTS - 1).astype(np.intp)

    # What each player must peg: to be out at once, and to be out with their hand.
    need, other_show = options.need - points, _likely_shows()[options.other_laid, starter]
    others = options.other_need, options.other_need - other_show
    out_now, out_later = (_replies()[series, np.clip(each, 0, _POINTS - 1)] for each in others)
    risks = out_now * (RANKS + 1) + out_later
    needs = (need_rows(dealer, each) for each in (need, need - shows, *others))
    return series, card, rest, options.other_laid, room, gains, risks, *needs


def _room_input() -> Array:
    """By holding and total: after a reply of each value, whether it can follow, and can score."""
    reached = np.arange(LIMIT + 1)[:, None] + np.arange(VALUES.max() + 1)
    makes = np.isin(VALUES[:, None, None] + reached, (15, LIMIT)).reshape(RANKS, -1)
    follows = FITTING[:, np.minimum(reached, LIMIT)] > 0
    return features(*(each.reshape(FITTING.size, -1) for each in (follows, _HOLDS @ makes > 0)))


@cache
def _replies() -> Array:
    """By series and points: how many ranks score at least that much on it."""
    points = table("series_points").astype(np.int8)
    return np.column_stack([(points >= least).sum(axis=1) for least in range(_POINTS)])


@cache
def _likely_shows() -> Array:
    """By the cards laid and the starter: the mean count of the keeps that they may be from."""
    ways, points = np.zeros((len(HOLDINGS), 1)), np.zeros((len(HOLDINGS), RANKS))
    ways[: len(KEEPS), 0] = table("keep_weights").mean(axis=0)
    points[: len(KEEPS)] = ways[: len(KEEPS)] * show_points()
    for size in reversed(range(HAND_SIZE)):
        laid = size == SIZES
        for sums in (ways, points):
            sums[laid] = np.einsum("lr,lrs->ls", len(Suit) - COPIES[laid], sums[WITH[laid]])
    return np.rint(points / ways).astype(np.intp)


@cache
def _prospects() -> tuple[Array, Array]:
    """By series and a rank still held: its points after a go, and in answer to scoring replies."""
    points, after = table("series_points").astype(np.float32), table("series_after")
    answers = np.zeros_like(points)
    for reply in range(RANKS):
        scoring = points[:, reply].nonzero()[0]
        answers[scoring] += points[after[scoring, reply]]
    return points, answers / 2
