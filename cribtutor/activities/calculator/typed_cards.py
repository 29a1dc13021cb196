"""What the calculator makes of the cards typed so far."""

from dataclasses import dataclass

from cribtutor.rules.cards import Cards, labels
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.notation import parse_cards, read
from cribtutor.rules.show import DEALT, IN_A_COUNT, Hand
from cribtutor.rules.words import counted, read_number

EXAMPLE = "JH 5D 4C 6S 5H"


@dataclass(frozen=True, slots=True)
class Dealt:
    """Six cards, to choose a keep from."""

    cards: Cards

    @property
    def label(self) -> str:
        return labels(self.cards)


@dataclass(frozen=True, slots=True)
class Unfinished:
    cards: Cards = ()

    @property
    def label(self) -> str:
        return labels(self.cards)

    @property
    def prompt(self) -> str:
        if self.cards:
            return f"Add {counted(IN_A_COUNT - len(self.cards), 'more card')} to count a hand."
        return "Enter four cards and the starter to count them, or six cards to rank the keeps."


def read_scores(mine: str, theirs: str) -> tuple[int, int] | None:
    """None until both are given."""
    if not (mine.strip() and theirs.strip()):
        return None
    scores = read_number(mine), read_number(theirs)
    Ledger.starting(scores)
    return scores


def understand(text: str, *, crib: bool = False) -> Hand | Dealt | Unfinished:
    reading = read(text)
    number = len(reading.cards)
    if number > DEALT:
        raise IllegalError(
            f"Too many cards: {reading.cards[DEALT].label} is a seventh. "
            "Enter five to count, or six to rank the keeps."
        )
    if number == DEALT:
        return Dealt(parse_cards(text))
    return reading.hand(crib=crib) if number == IN_A_COUNT else Unfinished(reading.cards)
