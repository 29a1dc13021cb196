"""Noticing, from the cards alone, that someone said go while able to play."""

from msgspec import Struct

from cribtutor.rules.cards import Cards
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Play
from cribtutor.rules.show import HAND_SIZE

RENEGE_POINTS = 2


class BeforeGo(Struct, frozen=True):
    """How things stood just before a go, so that play can go back there."""

    play: Play
    ledger: Ledger
    log_length: int


class FalseGo(Struct, frozen=True):
    """`cards` would have fitted, and so might any of the `unseen` ones still in that hand."""

    go: BeforeGo
    cards: Cards
    unseen: int

    @property
    def could_have_played(self) -> range:
        return range(len(self.cards), len(self.cards) + self.unseen + 1)


def false_go(gos: tuple[BeforeGo, ...], play: Play) -> FalseGo | None:
    for go in gos:
        since = play.played[len(go.play.played) :]
        if since and since[-1].seat == go.play.turn and go.play.fits(since[-1].card):
            theirs = (entry.card for entry in since if entry.seat == go.play.turn)
            unseen = HAND_SIZE - len(play.laid_by(go.play.turn))
            return FalseGo(go, tuple(filter(go.play.fits, theirs)), unseen)
    return None
