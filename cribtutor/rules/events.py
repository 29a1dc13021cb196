"""What comes of an action. Whatever tells, shows or sounds a game follows these events."""

from dataclasses import dataclass

from cribtutor.rules.actions import Source
from cribtutor.rules.cards import Card
from cribtutor.rules.claiming import Earned
from cribtutor.rules.ledger import Result
from cribtutor.rules.play import Moved, Reason


@dataclass(frozen=True, slots=True)
class StarterCut:
    starter: Card


@dataclass(frozen=True, slots=True)
class Scored:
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


@dataclass(frozen=True, slots=True)
class Claimed:
    """A claim was settled. `taken` is what opponents got from it, by muggins or as an overcount."""

    earned: Earned
    taken: tuple[Scored, ...]


@dataclass(frozen=True, slots=True)
class DealPassed:
    dealer: int


@dataclass(frozen=True, slots=True)
class GameWon:
    """`seats` are those of the side that won."""

    seats: tuple[int, ...]
    scores: tuple[int, ...]
    result: Result


Event = StarterCut | Moved | Claimed | Scored | DealPassed | GameWon
