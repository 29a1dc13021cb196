"""A sound player: it minds the crib and looks one card ahead, but ignores the score."""

from cribtutor.coach.beliefs import series_state
from cribtutor.coach.shows import count_keeps
from cribtutor.coach.tables import table
from cribtutor.rules.cards import Card, Cards


def choose_throw(dealt: Cards, *, dealer: bool) -> Cards:
    counts = count_keeps(dealt, dealer=dealer)
    worth = counts.hands.mean(axis=1) + (counts.crib_means if dealer else -counts.crib_means)
    return counts.splits[int(worth.round(9).argmax())][1]


def choose_card(series: Cards, playable: Cards) -> Card:
    liking = table("series_liking")[series_state(series)]
    return max(playable, key=lambda card: (liking[card.rank - 1], card))
