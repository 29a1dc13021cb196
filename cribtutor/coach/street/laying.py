"""Which card is laid by a player who minds the score."""

from dataclasses import dataclass, fields
from functools import cache

import numpy as np

from cribtutor.coach.holdings import COPIES, RANKS, SIZES, WITHOUT
from cribtutor.coach.network import Cases, Network, features
from cribtutor.coach.street.needs import need_input, need_rows
from cribtutor.coach.tables import Array, table
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

# Points pegged, or in prospect, are told apart up to one less than this.
_POINTS = 8
# A card is known by its rank, whether its pair is still held, and the other player's cards left.
_CARD_ROWS = (RANKS, 2, HAND_SIZE + 1)
_HOLDS = (COPIES > 0).astype(np.float32)


@dataclass(frozen=True, slots=True)
class Options:
    """One entry for each card that might be laid, with what the player who holds it knows.

    `other_cards` is how many the other player still holds.
    """

    rank: Array
    held: Array
    series: Array
    need: Array
    other_need: Array
    other_cards: Array

    def only(self, entries: Array) -> "Options":
        return Options(*(getattr(self, field.name).take(entries) for field in fields(self)))


def liking(options: Options, shows: Array, *, dealer: bool) -> Array:
    """In proportion to how often each card is laid. `shows` is what its keep will count."""
    cases = card_cases(options, shows, dealer)
    likings: Array = np.exp(card_network()(table("street_cards"), cases))
    return likings


@cache
def card_network() -> Network:
    """The log of a card's liking."""
    points, totals = table("series_points").astype(np.int8), table("series_total")
    replies = [(points >= least).sum(axis=1) / 2 for least in range(2, 7)]
    series = features(
        points / 4, *replies, totals[:, None] >= np.arange(20, LIMIT + 1), totals / 16
    )
    rank, paired, other_cards = np.indices(_CARD_ROWS).reshape(3, -1)
    card = features(np.eye(RANKS)[rank], paired, np.eye(HAND_SIZE + 1)[other_cards])
    rest = features(COPIES, np.eye(HAND_SIZE + 1)[SIZES])
    gains = features(*np.indices((_POINTS,) * 3).reshape(3, -1) / 2)
    needs = need_input()
    return Network((series, card, rest, gains, needs, needs, needs), (64, 24))


def card_cases(options: Options, shows: Array, dealer: Array | bool) -> Cases:
    """Each card is described by what it leaves: the series, the cards in hand and the needs."""
    step = options.series.astype(np.intp) * RANKS + options.rank
    series, points = table("series_after").take(step), table("series_points").take(step)
    rest = WITHOUT[options.held, options.rank]
    paired = COPIES[rest, options.rank] > 0
    card = np.ravel_multi_index((options.rank, paired, options.other_cards), _CARD_ROWS)
    gains, holds = np.minimum(points, _POINTS - 1), _HOLDS.take(rest, axis=0)
    for prospects in _prospects():
        in_hand = np.einsum("ij,ij->i", prospects.take(series, axis=0), holds)
        gains = gains * _POINTS + np.minimum(in_hand, _POINTS - 1).astype(np.intp)
    need = options.need - points
    needs = (need, need - shows, options.other_need)
    return series, card, rest, gains, *(need_rows(dealer, each) for each in needs)


@cache
def _prospects() -> tuple[Array, Array]:
    """By series and a rank still held: its points after a go, and in answer to scoring replies."""
    points, after = table("series_points").astype(np.float32), table("series_after")
    answers = np.zeros_like(points)
    for reply in range(RANKS):
        scoring = points[:, reply].nonzero()[0]
        answers[scoring] += points[after[scoring, reply]]
    return points, answers / 2
