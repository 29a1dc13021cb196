"""Everything that can happen in a game. A game is its agreement and a list of these."""

from enum import StrEnum

from msgspec import Struct

from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.play import Move
from cribtutor.rules.show import Hand


class Source(StrEnum):
    """Where points came from."""

    BOARD = "board"
    HEELS = "heels"
    PLAY = "play"
    HAND = "hand"
    CRIB = "crib"
    MUGGINS = "muggins"
    OVERCOUNT = "overcount"
    RENEGE = "renege"
    PENALTY = "penalty"


class Deal(Struct, frozen=True):
    """The cards dealt to each seat and, with three players, the one dealt to the crib."""

    hands: tuple[Cards, ...]
    crib: Cards = ()


class Throw(Struct, frozen=True):
    seat: int
    cards: Cards


class Kept(Struct, frozen=True):
    """A seat's four cards. Like `Crib` and `Cut`, it can be said again to add suits."""

    seat: int
    cards: Cards


class Crib(Struct, frozen=True):
    cards: Cards


class Cut(Struct, frozen=True):
    starter: Card


class Count(Struct, frozen=True):
    """Count the hand or crib that is next in the show."""


class Skip(Struct, frozen=True):
    """Pass over the rest of the play, or the next count, which was pegged without cards."""


class NextDeal(Struct, frozen=True):
    """Pass the deal, however far this one has got."""


class Peg(Struct, frozen=True):
    """Points pegged without cards. Fewer than none are a penalty, pegged backward."""

    seat: int
    points: int


class Calling(Struct, frozen=True):
    """From here on, these seats claim their own points."""

    seats: frozenset[int]


class Call(Struct, frozen=True):
    """What a player claims for the card or the count just made."""

    points: int


class Muggins(Struct, frozen=True):
    """An opponent's call on that claim. Without a seat, nobody calls."""

    seat: int | None = None
    points: int = 0


class Renege(Struct, frozen=True):
    """Rule that a go was false, and that this many cards could have been played."""

    cards: int


class Agreed(Struct, frozen=True):
    """The players overrule what the next action scores."""

    source: Source
    points: int


class Shown(Struct, frozen=True):
    """A whole hand or crib is counted, whatever else is known of the deal. A crib ends it."""

    seat: int
    hand: Hand


class CutLater(Struct, frozen=True):
    """The play begins, and its starter will be given later."""


class DealtBy(Struct, frozen=True):
    """This seat is the dealer after all."""

    seat: int


class Misdeal(Struct, frozen=True):
    """Whatever was pegged in this deal is taken back, and the same player deals again."""


CardAction = Deal | Throw | Kept | Crib | Cut | CutLater | Move | Count | Shown | Skip
Action = (
    CardAction | NextDeal | Peg | Calling | Call | Muggins | Renege | Agreed | DealtBy | Misdeal
)
