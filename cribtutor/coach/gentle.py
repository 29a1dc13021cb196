"""An opponent for a first game: it keeps a middling hand, and does not look for points."""

from cribtutor.coach.keeps import rank_keeps
from cribtutor.rules.cards import Card, Cards

# Of the 15 keeps, best first.
_MIDDLING = 3


def choose_throw(dealt: Cards) -> Cards:
    return rank_keeps(dealt)[_MIDDLING].throw


def choose_card(playable: Cards) -> Card:
    return max(playable)
