"""Everything that can happen in a game. A game is its agreement and a list of these."""

from dataclasses import dataclass
from enum import StrEnum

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


@dataclass(frozen=True, slots=True)
class Deal:
    """The cards dealt to each seat and, with three players, the one dealt to the crib."""

    hands: tuple[Cards, ...]
    crib: Cards = ()


@dataclass(frozen=True, slots=True)
class Throw:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Kept:
    """A seat's four cards. Like `Crib` and `Cut`, it can be said again to add suits."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Crib:
    cards: Cards


@dataclass(frozen=True, slots=True)
class Cut:
    starter: Card


@dataclass(frozen=True, slots=True)
class Count:
    """Count the hand or crib that is next in the show."""


@dataclass(frozen=True, slots=True)
class Skip:
    """Pass over the rest of the play, or the next count, which was pegged without cards."""


@dataclass(frozen=True, slots=True)
class NextDeal:
    """Pass the deal, however far this one has got."""


@dataclass(frozen=True, slots=True)
class Peg:
    """Points pegged without cards. Fewer than none are a penalty, pegged backward."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Calling:
    """From here on, these seats claim their own points."""

    seats: frozenset[int]


@dataclass(frozen=True, slots=True)
class Call:
    """What a player claims for the card or the count just made."""

    points: int


@dataclass(frozen=True, slots=True)
class Muggins:
    """An opponent's call on that claim. Without a seat, nobody calls."""

    seat: int | None = None
    points: int = 0


@dataclass(frozen=True, slots=True)
class Renege:
    """Rule that a go was false, and that this many cards could have been played."""

    cards: int


@dataclass(frozen=True, slots=True)
class Agreed:
    """The players overrule what the next action scores."""

    source: Source
    points: int


@dataclass(frozen=True, slots=True)
class Shown:
    """A whole hand or crib is counted, whatever else is known of the deal. A crib ends it."""

    seat: int
    hand: Hand


@dataclass(frozen=True, slots=True)
class CutLater:
    """The play begins, and its starter will be given later."""


@dataclass(frozen=True, slots=True)
class DealtBy:
    """This seat is the dealer after all."""

    seat: int


@dataclass(frozen=True, slots=True)
class Misdeal:
    """Whatever was pegged in this deal is taken back, and the same player deals again."""


CardAction = Deal | Throw | Kept | Crib | Cut | CutLater | Move | Count | Shown | Skip
Action = (
    CardAction | NextDeal | Peg | Calling | Call | Muggins | Renege | Agreed | DealtBy | Misdeal
)
