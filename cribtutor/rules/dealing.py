"""Two players' hands and the starter, from the top of a deck."""

from collections.abc import Sequence

from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.show import DEALT

CARDS_IN_A_DEAL = 2 * DEALT + 1


def deal_out(deck: Sequence[Card]) -> tuple[tuple[Cards, Cards], Card]:
    """The pone's hand and the dealer's, each in order of rank, and the starter."""
    pones, dealers = sorted(deck[:DEALT]), sorted(deck[DEALT : 2 * DEALT])
    return (tuple(pones), tuple(dealers)), deck[2 * DEALT]
