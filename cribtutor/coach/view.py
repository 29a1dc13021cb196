"""All that one of two players can see. Computer players and hints are given nothing else."""

from dataclasses import dataclass

from cribtutor.rules.cards import Card, Cards

GAME = 121


@dataclass(frozen=True, slots=True)
class PlayerView:
    """`hand` is the six cards dealt or, once there is a starter, those still held.

    `scores` has the player's own first, and is always of a game to 121. `played` is the whole deal
    so far, each card with whether this player laid it, and `series` the cards since the last reset.
    Beside a real deck, cards may have no suits and `thrown` may be unknown. `skunks` is whether
    they count in this game.
    """

    hand: Cards
    dealer: bool
    scores: tuple[int, int] = (0, 0)
    thrown: Cards = ()
    starter: Card | None = None
    played: tuple[tuple[bool, Card], ...] = ()
    series: Cards = ()
    skunks: bool = True
