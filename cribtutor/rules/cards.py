"""Cards and the deck."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.words import listed


class Rank(IntEnum):
    """A card's place in a run. The ace is always low."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @cached_property
    def letter(self) -> str:
        """The one character of the notation, with T for ten."""
        return "A23456789TJQK"[self - 1]

    @cached_property
    def label(self) -> str:
        """As printed in a card's corner."""
        return "10" if self is Rank.TEN else self.letter

    @cached_property
    def word(self) -> str:
        return self.name.lower()

    @cached_property
    def plural(self) -> str:
        return "sixes" if self is Rank.SIX else f"{self.word}s"


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @cached_property
    def symbol(self) -> str:
        return "♣♦♥♠"["CDHS".index(self)]

    @cached_property
    def word(self) -> str:
        return self.name.lower()

    @cached_property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A card. Beside a real deck its suit is often never entered."""

    rank: Rank
    suit: Suit | None = None

    @property
    def value(self) -> int:
        """What it adds to a fifteen or to the running total."""
        return min(int(self.rank), 10)

    @property
    def label(self) -> str:
        """For the eye: "10♥"."""
        return self.rank.label + (self.suit.symbol if self.suit else "")

    @property
    def name(self) -> str:
        """For the ear: "ten of hearts"."""
        return f"{self.rank.word} of {self.suit.word}" if self.suit else self.rank.word

    def __str__(self) -> str:
        return self.rank.letter + (self.suit or "")

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def __lt__(self, other: "Card") -> bool:
        return (self.rank, self.suit or "") < (other.rank, other.suit or "")


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
_COPIES = len(Suit)


def labels(cards: Iterable[Card]) -> str:
    """For the eye: "10♥ J♠"."""
    return " ".join(card.label for card in cards)


def listed_labels(cards: Iterable[Card]) -> str:
    """For a sentence: "10♥ and J♠"."""
    return listed(card.label for card in cards)


def rank_labels(cards: Iterable[Card]) -> str:
    """Where suits do not matter: "10 J"."""
    return " ".join(card.rank.label for card in cards)


def in_notation(cards: Iterable[Card]) -> str:
    """To be stored, or read again: "TH JS"."""
    return " ".join(map(str, cards))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """One card fewer for each that is gone, since two cards without suits may be equal."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def total_value(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)


def is_run(cards: Iterable[Card]) -> bool:
    """Whether these cards, in any order, are three or more ranks in a row."""
    ranks = [card.rank for card in cards]
    return 3 <= len(ranks) == len(set(ranks)) == max(ranks) - min(ranks) + 1


def require_one_deck(cards: Iterable[Card]) -> None:
    """Refuse cards that could not all come from one deck."""
    seen: dict[Rank, list[Suit | None]] = {}
    for card in cards:
        suits = seen.setdefault(card.rank, [])
        if card.suit and card.suit in suits:
            raise IllegalError(f"{card.label} is there twice, and a deck has only one.")
        if len(suits) == _COPIES:
            raise IllegalError(f"That would be a fifth {card.rank.word}, and a deck has only four.")
        suits.append(card.suit)
