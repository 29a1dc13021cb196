"""What comes of an action. Whatever tells, shows or sounds a game follows these events."""

from msgspec import Struct

from cribtutor.rules.actions import Source
from cribtutor.rules.cards import Card
from cribtutor.rules.claiming import Earned
from cribtutor.rules.ledger import Result
from cribtutor.rules.play import Moved, Reason


class StarterCut(Struct, frozen=True):
    starter: Card


class Scored(Struct, frozen=True):
    """Points were pegged, which makes a line of the log.

    Only the play has `reasons`, and none while muggins must keep them secret. `corrected` points
    are the players' own figure. `action` is the place of the action among all the game's.
    """

    seat: int
    points: int
    source: Source
    reasons: tuple[Reason, ...]
    corrected: bool
    total: int
    deal: int
    action: int


class Claimed(Struct, frozen=True):
    """A claim was settled. `taken` is what opponents got from it, by muggins or as an overcount."""

    earned: Earned
    taken: tuple[Scored, ...]


class DealPassed(Struct, frozen=True):
    dealer: int


class GameWon(Struct, frozen=True):
    """`seats` are those of the side that won."""

    seats: tuple[int, ...]
    scores: tuple[int, ...]
    result: Result


Event = StarterCut | Moved | Claimed | Scored | DealPassed | GameWon
