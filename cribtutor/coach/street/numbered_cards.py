"""Many hands with suits at once. A card is its rank times four, plus its suit.

The last axis of `cards` runs over the cards of one hand.
"""

import numpy as np

from cribtutor.coach.holdings import JACK, NO_CARDS, WITH, show_points
from cribtutor.coach.shows import FLUSH
from cribtutor.coach.tables import Array
from cribtutor.rules.cards import Cards, Suit

_SUITS = list(Suit)


def numbered(cards: Cards) -> Array:
    """A card without a suit is given one that is free."""
    numbers = {
        place: (card.rank - 1) * len(Suit) + _SUITS.index(card.suit)
        for place, card in enumerate(cards)
        if card.suit
    }
    for place, card in enumerate(cards):
        if not card.suit:
            copies = range((card.rank - 1) * len(Suit), card.rank * len(Suit))
            numbers[place] = min(set(copies) - set(numbers.values()))
    return np.array([numbers[place] for place in range(len(cards))])


def holdings_of(cards: Array) -> Array:
    holdings = np.full(cards.shape[:-1], NO_CARDS)
    for ranks in np.moveaxis(cards // len(Suit), -1, 0):
        holdings = WITH[holdings, ranks]
    return holdings


def is_flush(cards: Array) -> Array:
    suits = cards % len(Suit)
    flush: Array = (suits == suits[..., :1]).all(axis=-1)
    return flush


def shows_of(cards: Array, starters: Array, *, crib: bool = False) -> Array:
    rank, suit = np.divmod(starters, len(Suit))
    matches = cards[..., 0] % len(Suit) == suit
    flush = is_flush(cards) * ((FLUSH + 1) * matches if crib else FLUSH + matches)
    nobs = (cards == (JACK * len(Suit) + suit)[..., None]).any(axis=-1)
    points: Array = show_points()[holdings_of(cards), rank] + flush + nobs
    return points
