"""A simple partner: it keeps the best hand, ignores the crib, and pegs what it can at once."""

from cribtutor.coach.keeps import rank_keeps
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.play import GO, Move, Play, score_series


def choose_throw(dealt: Cards) -> Cards:
    return rank_keeps(dealt)[0].throw


def choose_card(series: Cards, playable: Cards) -> Card:
    def worth(card: Card) -> tuple[int, Card]:
        return sum(reason.points for reason in score_series((*series, card))), card

    return max(playable, key=worth)


def choose_move(play: Play) -> Move:
    """For a play whose hands are known."""
    return choose_card(play.series, play.playable) if play.playable else GO
