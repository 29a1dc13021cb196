"""What lies on the table at a moment of a game."""

from cribtutor.activities.scene import STARTER, Counting, Pegging, Pile, Spread, View
from cribtutor.learning.counting.totals import check_total
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.rules.cards import Cards
from cribtutor.rules.events import Earned
from cribtutor.rules.game import Game
from cribtutor.rules.show import count
from cribtutor.rules.words import shortened


def show_label(game: Game, seat: int, *, crib: bool) -> str:
    return f"{shortened(game.agreement.names[seat], 20)}’s {'crib' if crib else 'hand'}"


def counted_view(game: Game, earned: Earned, *, revealed: bool = True) -> Counting:
    """A hand with its combinations, marked against the claim if there was one."""
    assert earned.hand is not None
    show = count(earned.hand)
    rows = rows_of(show) if earned.claimed is None else check_total(show, earned.claimed).rows
    label = show_label(game, earned.seat, crib=earned.hand.crib)
    return Counting(earned.hand, label, rows if revealed else (), hidden=not revealed)


def play_view(game: Game, *, hide_score: bool = False) -> Pegging:
    assert game.round.play is not None
    return Pegging(game.round.play, hide_score=hide_score, names=game.agreement.names)


def starter_view(game: Game, label: str = "", cards: Cards = ()) -> Spread:
    starter = Pile(STARTER, (game.round.starter,) if game.round.starter else ())
    return Spread(((Pile(label, cards), starter) if label else (starter,),))


def latest_view(game: Game) -> View | None:
    """What the latest action left to look at. None if there are no cards."""
    earned = game.due or game.settled
    if earned and earned.hand:
        return counted_view(game, earned, revealed=not game.due)
    if game.round.play and game.round.play.played:
        return play_view(game, hide_score=bool(game.due))
    return starter_view(game) if game.round.starter else None
