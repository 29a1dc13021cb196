"""Cards as they lie on the felt."""

from dataclasses import dataclass

from cribtutor.rules.cards import Cards
from cribtutor.rules.show import Hand

STARTER = "Starter"


@dataclass(frozen=True, slots=True)
class Pile:
    """A labeled group of cards, with a gap before the next group."""

    label: str
    cards: Cards
    face_down: bool = False


Rows = tuple[tuple[Pile, ...], ...]


def hand_piles(hand: Hand, label: str | None = None) -> tuple[Pile, Pile]:
    """A hand laid out for the show, with the starter apart."""
    return (
        Pile(label or ("Crib" if hand.crib else "Your hand"), hand.held),
        Pile(STARTER, (hand.starter,)),
    )
