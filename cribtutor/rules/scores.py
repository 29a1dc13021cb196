"""Points as they are earned, claimed and logged."""

from dataclasses import dataclass

from cribtutor.rules.actions import Source
from cribtutor.rules.show import Hand


@dataclass(frozen=True, slots=True)
class Scored:
    """A line of the log. `action` is the place of its action among all the game's."""

    seat: int
    points: int
    source: Source
    reason: str
    total: int
    deal: int
    action: int


@dataclass(frozen=True, slots=True)
class Earned:
    """What a card or a count is worth, and what its player claimed, if they did."""

    seat: int
    points: int
    source: Source
    reason: str
    hand: Hand | None = None
    claimed: int | None = None


def muggins_points(called: int, claimed: int, worth: int) -> int:
    """The caller takes what they call or what was missed, whichever is less."""
    return max(0, min(called, worth - claimed))
