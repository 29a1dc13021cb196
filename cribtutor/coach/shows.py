"""What hands and cribs will count, as exact means and as spreads of scores."""

from dataclasses import dataclass

import numpy as np

from cribtutor.coach.holdings import (
    COPIES,
    JACK,
    RANKS,
    SCORES,
    THROWS,
    crib_points,
    draws,
    number,
    ranks_of,
    show_points,
    throw_number,
)
from cribtutor.coach.keeps import splits, unseen
from cribtutor.coach.tables import Array, table
from cribtutor.rules.cards import Cards, Rank, Suit
from cribtutor.rules.show import HAND_SIZE

FLUSH = HAND_SIZE
# About how often a good player keeps four cards of a suit.
FLUSH_CHANCE = 0.03

_SUITS = {suit: place for place, suit in enumerate(Suit)}
_THROW_OF = np.array([[throw_number((a, b)) for b in range(RANKS)] for a in range(RANKS)])
_THROW_COPIES = COPIES[[number(throw) for throw in THROWS]]


@dataclass(frozen=True, slots=True)
class Counts:
    """The 15 keeps of a deal. `hands` is by keep and starter, and `starters` has their ranks."""

    splits: list[tuple[Cards, Cards]]
    keeps: Array
    throws: Array
    starters: Array
    hands: Array
    crib_means: Array


def count_keeps(dealt: Cards, *, dealer: bool) -> Counts:
    """Exact, given how likely the opponent is to throw each pair of unseen cards."""
    options, rest = list(splits(dealt)), unseen(dealt)
    starters = np.array(ranks_of(rest))
    in_suit = np.array([_SUITS[c.suit] if c.suit else -1 for c in rest]) == np.arange(4)[:, None]
    keeps = np.array([number(ranks_of(keep)) for keep, _ in options])
    throws = np.array([throw_number(ranks_of(throw)) for _, throw in options])

    flush, jacks = _suits([keep for keep, _ in options])
    hands = show_points()[keeps][:, starters] + (flush + jacks) @ in_suit
    hands += FLUSH * flush.sum(axis=1, keepdims=True)

    ways = throw_ways(np.bincount(starters, minlength=RANKS), dealer=dealer)
    points = crib_points()[throws].reshape(len(throws), -1) @ ways.ravel()
    points += _crib_suit_points([throw for _, throw in options], starters, in_suit, dealer=dealer)
    return Counts(options, keeps, throws, starters, hands, points / ways.sum())


def throw_ways(left: Array, *, dealer: bool) -> Array:
    """The weight of each opposing throw with each starter, from the copies left of each rank."""
    weights = draws(2, left)[1] * table("throw_weights")[int(not dealer)]
    ways: Array = weights[:, None] * np.maximum(left - _THROW_COPIES, 0)
    return ways


def _suits(groups: list[Cards]) -> tuple[Array, Array]:
    """By group and suit: whether all its cards are of that suit, and whether it has that jack."""
    flush, jacks = np.zeros((2, len(groups), len(Suit)), np.intp)
    for place, cards in enumerate(groups):
        suit = cards[0].suit
        if suit and all(card.suit is suit for card in cards):
            flush[place, _SUITS[suit]] = 1
        for card in cards:
            if card.rank is Rank.JACK and card.suit:
                jacks[place, _SUITS[card.suit]] = 1
    return flush, jacks


def _crib_suit_points(throws: list[Cards], ranks: Array, in_suit: Array, *, dealer: bool) -> Array:
    """Flush and nobs, summed over every weighted opposing throw and starter."""
    pairs = table("throw_weights")[int(not dealer)][_THROW_OF[ranks][:, ranks]]
    np.fill_diagonal(pairs, 0)
    thrown = pairs.sum(axis=1)
    cut_in_suit = in_suit @ (thrown.sum() / 2 - thrown)
    partners_in_suit = in_suit @ pairs
    others_in_suit = in_suit.sum(axis=1) - 1
    five_in_suit = (partners_in_suit * in_suit).sum(axis=1) / 2 * (others_in_suit - 1)
    cut_matches = others_in_suit[:, None] * thrown - partners_in_suit
    their_nobs = cut_matches[in_suit & (ranks == JACK)].sum()
    flush, jacks = _suits(throws)
    points: Array = (FLUSH + 1) * flush @ five_in_suit + jacks @ cut_in_suit + their_nobs
    return points


def spread(points: Array, weights: Array) -> Array:
    """The chance of each score. The last axis of `points` runs over weighted cases."""
    groups = points.size // points.shape[-1]
    places = points + SCORES * np.arange(groups).reshape(*points.shape[:-1], 1)
    weights = np.broadcast_to(weights, points.shape)
    totals = np.bincount(places.ravel(), weights.ravel(), groups * SCORES)
    totals = totals.reshape(*points.shape[:-1], SCORES)
    chances: Array = totals / np.maximum(totals.sum(axis=-1, keepdims=True), 1e-300)
    return chances


def sometimes_more(chances: Array, points: int, how_often: Array | float) -> Array:
    """A spread of scores with a bonus that comes only some of the time."""
    moved = chances[..., :-points] * how_often
    result = chances.copy()
    result[..., :-points] -= moved
    result[..., points:] += moved
    return result


def nobs_chance(keeps: Array, starter: Array | int) -> Array:
    """For keeps whose suits are hidden."""
    chance: Array = COPIES[keeps, JACK] / len(Suit) * (starter != JACK)
    return chance
