"""What lies on the table at a moment of a game."""

from cribtutor.activities.narrator import IN_LESSONS, Narrator
from cribtutor.activities.scene import (
    OPPONENT,
    STARTER,
    YOU,
    Counting,
    Pegging,
    Pile,
    Scene,
    Spread,
    View,
)
from cribtutor.learning.counting.totals import check_total
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.rules.cards import Card, without
from cribtutor.rules.claiming import Earned
from cribtutor.rules.game import Game
from cribtutor.rules.show import count


def table_scene(game: Game, narrator: Narrator = IN_LESSONS) -> Scene:
    """A game for two as the learner sees it before the play."""
    cards = game.round
    far_side = (
        Pile(narrator.names[OPPONENT], cards.hands[OPPONENT], face_down=True),
        Pile(narrator.label(cards.dealer, crib=True), cards.crib, face_down=True),
        _starter_pile(game),
    )
    return Scene(game.ledger, Spread((far_side, (Pile(narrator.label(YOU), cards.hands[YOU]),))))


def play_scene(game: Game, pending: Card | None = None) -> Scene:
    return Scene(game.ledger, own_play_view(game, IN_LESSONS, pending))


def own_play_view(game: Game, narrator: Narrator, pending: Card | None = None) -> Pegging:
    """The play of a game for two, over the cards that the learner still holds."""
    play = game.round.play
    assert play is not None
    piles = (
        Pile(narrator.label(YOU), without(play.held_by(YOU), [pending] if pending else [])),
        _starter_pile(game),
        Pile(narrator.names[OPPONENT], play.held_by(OPPONENT), face_down=True),
    )
    return Pegging(play, (piles,), pending, hide_score=bool(game.due), names=narrator.names)


def play_view(game: Game) -> Pegging:
    """The scratchpad alone. What a card scored is hidden until its claim is settled."""
    assert game.round.play is not None
    return Pegging(game.round.play, hide_score=bool(game.due), names=game.agreement.names)


def counted_view(narrator: Narrator, earned: Earned, *, revealed: bool = True) -> Counting:
    """A hand with its combinations, marked against the claim if there was one."""
    assert earned.hand is not None
    show = count(earned.hand)
    rows = rows_of(show) if earned.claimed is None else check_total(show, earned.claimed).rows
    label = narrator.label(earned.seat, crib=earned.hand.crib)
    return Counting(earned.hand, label, rows if revealed else (), hidden=not revealed)


def starter_view(game: Game, *beside: Pile) -> Spread:
    return Spread(((*beside, _starter_pile(game)),))


def latest_view(game: Game) -> View | None:
    """What the latest action left for an onlooker. None if there are no cards."""
    earned = game.due or game.settled
    if earned and earned.hand:
        return counted_view(Narrator(game.agreement.names), earned, revealed=not game.due)
    if game.round.play and game.round.play.played:
        return play_view(game)
    return starter_view(game) if game.round.starter else None


def _starter_pile(game: Game) -> Pile:
    return Pile(STARTER, (game.round.starter,) if game.round.starter else ())
