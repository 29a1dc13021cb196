"""A teacher's file of hands, read for a worksheet."""

from dataclasses import dataclass
from itertools import islice

from cribtutor.learning.hand_files import read_hands
from cribtutor.learning.sheets.order import MOST_PROBLEMS
from cribtutor.rules.errors import IllegalError, UnreadableError
from cribtutor.rules.show import Hand


@dataclass(frozen=True, slots=True)
class OwnHands:
    """`faults` has a sentence for each bad line, with its number."""

    hands: tuple[Hand, ...]
    faults: tuple[str, ...]


def read_own_hands(text: str, first: int | None = None) -> OwnHands:
    """All of the file, or only its `first` hands. At least one must be good."""
    lines = list(islice(read_hands(text), MOST_PROBLEMS + 1))
    hands = tuple(line for line in lines if isinstance(line, Hand))
    faults = tuple(str(line) for line in lines if not isinstance(line, Hand))
    if not hands:
        raise UnreadableError("\n".join(faults))
    if first is None and len(lines) > MOST_PROBLEMS:
        raise IllegalError(f"The file has more than the limit of {MOST_PROBLEMS} hands.")
    return OwnHands(hands, faults)
