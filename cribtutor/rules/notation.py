"""The one parser of typed cards, for every field, command and file."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from cribtutor.rules.cards import Card, Cards, Rank, Suit, labels, require_one_deck
from cribtutor.rules.errors import AmbiguousError, CribbageError, IllegalError, UnreadableError
from cribtutor.rules.play import GO, Go
from cribtutor.rules.show import HAND_SIZE, IN_A_COUNT, Hand
from cribtutor.rules.words import NUMBERS, counted, quoted

MAX_LENGTH = 1000


class _Mark(Enum):
    STARTER = auto()
    OPEN = auto()
    CLOSE = auto()
    OF = auto()
    GO = auto()


_MEANINGS: dict[str, Rank | Suit | _Mark] = {
    **{form.lower(): rank for rank in Rank for form in (rank.letter, rank.label, rank.word)},
    "1": Rank.ACE,
    "0": Rank.TEN,
    **{
        form.lower(): suit
        for suit, hollow in zip(Suit, "♧♢♡♤", strict=True)
        for form in (suit, suit.symbol, hollow, suit.word, suit.word.removesuffix("s"))
    },
    "❤": Suit.HEARTS,
    **dict.fromkeys(("cut", "starter"), _Mark.STARTER),
    **dict.fromkeys("([{", _Mark.OPEN),
    **dict.fromkeys(")]}", _Mark.CLOSE),
    "of": _Mark.OF,
    "go": _Mark.GO,
}
_TOKEN = re.compile("|".join(map(re.escape, sorted(_MEANINGS, key=len, reverse=True))))
_WORD = re.compile(r"[^\s,;:=&+/|\-\u2010-\u2015\u2212]+")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")
_PLURAL = re.compile("|".join(f"{rank.word}s" for rank in Rank))
_PICTURE_AS_NUMBER = re.compile(r"\D?1[1-3]\D?")
_SMALL = "with|w|and|an|the|is|was|for|on|card|cards|hand"
_SMALL_WORD = re.compile(rf"\b(?:{_SMALL})\b", re.IGNORECASE)
_CUT = "(?:cut|starter)"
_A_RANK = rf"(?:\d|[ajqkt][cdhs]?(?![a-z])|{'|'.join(rank.word for rank in Rank)})"
# These are slow to compile, so that is left to their first use.
_ARTICLE = (
    rf"(?i)\b(with|and|is|was|on)\s+a\s+(?=(?>10|{_A_RANK})[^\s\d,;-]*+"
    rf"(?![\s,;-]*(?!as\s+(?:the\b|{_CUT})){_A_RANK}))"
)
# Beside the starter, “a” may be an ace and “as” the ace of spades. Only the count can tell.
_ACE_OR_WORD = (
    rf"(?i)(?P<before>{_CUT}[\s:=]+)a\s+(?={_A_RANK})"
    rf"|\b(?-i:a)\s+(?={_A_RANK}(?:[^\s,;]*\s+){{1,3}}{_CUT}\W*$)"
    rf"|(?P<small>\b(?:{_SMALL})\s+)a\s+(?={_CUT})"
    rf"|\bas\s+(?=(?:the\s+|a\s+)?{_CUT})(?:a\s+)?"
)
_CUT_AFTER_ITS_CARD = rf"(?i)(?<=[^\s,;])\s+{_CUT}\s*[,;]"
_WRAPPING = " \t\r\n\"'“”‘’."


@dataclass(frozen=True)
class TypedCards:
    """Cards as they were typed, and which of them, if any, was marked as the starter."""

    cards: Cards
    starter: int | None = None

    @property
    def in_order(self) -> Cards:
        """The cards with the one marked as the starter, if any, moved to the end."""
        if self.starter is None:
            return self.cards
        cards, place = self.cards, self.starter
        return (*cards[:place], *cards[place + 1 :], cards[place])

    def hand(self, *, crib: bool = False) -> Hand:
        _require_number(self.cards, IN_A_COUNT, "four cards and a starter")
        return Hand(self.in_order[:-1], self.in_order[-1], crib)


@lru_cache(maxsize=1)
def read(text: str) -> TypedCards:
    """Read any number of cards, none included. A field reads its text several times a key."""
    items = list(_items(text))
    doubts = list(re.finditer(_ACE_OR_WORD, text)) if _Mark.STARTER in items else []
    for doubtful in reversed(doubts):
        if sum(isinstance(item, Card) for item in items) > IN_A_COUNT:
            kept = doubtful["before"] or doubtful["small"] or ""
            text = f"{text[: doubtful.start()]}{kept} {text[doubtful.end() :]}"
            items = list(_items(text))
    cards: list[Card] = []
    bracketed: list[int] = []
    named: list[int] = []
    opened: int | None = None
    for item in items:
        if isinstance(item, Card):
            cards.append(item)
        elif item is _Mark.STARTER:
            named.append(len(cards))
        elif item is _Mark.OPEN and opened is None:
            opened = len(cards)
        elif item is _Mark.CLOSE and opened == len(cards) - 1:
            bracketed.append(opened)
            opened = None
        elif item is _Mark.CLOSE and opened == len(cards) and opened in named:
            opened = None
        elif item is _Mark.GO:
            raise UnreadableError("“go” belongs to the play; only cards go here.")
        else:
            raise UnreadableError("Brackets go around one card, the starter: (5H).")
    if opened is not None:
        raise UnreadableError("A bracket was opened and not closed.")
    marked = {*bracketed, *(_beside(gap, len(cards), bracketed, text) for gap in named)}
    if len(marked) > 1:
        both = labels(cards[place] for place in sorted(marked))
        raise AmbiguousError(f"More than one card is marked as the starter: {both}.")
    require_one_deck(cards)
    return TypedCards(tuple(cards), next(iter(marked), None))


def _beside(gap: int, cards: int, bracketed: list[int], text: str) -> int:
    """Which card is meant by a “cut” that stands after `gap` of them."""
    alone_before = gap == 1 and cards in (1, IN_A_COUNT)
    last_before = gap == cards >= IN_A_COUNT
    in_the_midst = 1 < gap < HAND_SIZE and re.search(_CUT_AFTER_ITS_CARD, text)
    if alone_before or last_before or in_the_midst or gap - 1 in bracketed:
        return gap - 1
    if gap == cards:
        raise UnreadableError("The starter is missing: put it after “cut” or “starter”.")
    return gap


def parse_hand(text: str, *, crib: bool = False) -> Hand:
    return read(text).hand(crib=crib)


def parse_cards(text: str, number: int | None = None) -> Cards:
    """Read cards among which there is no starter: exactly `number` of them, if given."""
    reading = read(text)
    if reading.starter is not None and len(reading.cards) > 1:
        marked = reading.cards[reading.starter].label
        raise IllegalError(f"{marked} is marked as the starter, but no starter goes here.")
    if number is not None:
        _require_number(
            reading.cards, number, f"{NUMBERS[number]} {'card' if number == 1 else 'cards'}"
        )
    return reading.cards


def parse_card(text: str) -> Card:
    return parse_cards(text, 1)[0]


def parse_play(text: str) -> tuple[Card | Go, ...]:
    """Read cards and gos in the order they were played."""
    moves: list[Card | Go] = []
    for item in _items(text):
        if isinstance(item, _Mark) and item is not _Mark.GO:
            raise IllegalError("The starter is not played, so leave it out.")
        moves.append(item if isinstance(item, Card) else GO)
    require_one_deck(move for move in moves if isinstance(move, Card))
    return tuple(moves)


def _require_number(cards: Cards, number: int, wanted: str) -> None:
    if not cards:
        raise IllegalError(f"No cards were given; enter {wanted}.")
    if len(cards) != number:
        fault = "few" if len(cards) < number else "many"
        raise IllegalError(
            f"Too {fault} cards: {labels(cards)} is {counted(len(cards), 'card')}; enter {wanted}."
        )


@dataclass(frozen=True)
class _Cluster:
    """Ranks and suits with nothing between them, and the word they were typed in."""

    word: str
    parts: tuple[Rank | Suit, ...]

    @property
    def shape(self) -> str:
        return "".join("r" if isinstance(part, Rank) else "s" for part in self.parts)


def _items(text: str) -> Iterator[Card | _Mark]:
    if len(text) > MAX_LENGTH:
        raise UnreadableError(f"That is over the limit of {MAX_LENGTH:,} characters.")
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).strip(_WRAPPING)
    plain = _SMALL_WORD.sub(" ", re.sub(_ARTICLE, " ", plain))
    pieces = [piece for word in _WORD.findall(plain) for piece in _pieces(word)]
    first = next((piece for piece in pieces if isinstance(piece, _Cluster)), None)
    order = "sr" if first and first.shape.startswith("s") else "rs"
    number = 0
    for piece in _rejoined(pieces, order):
        if isinstance(piece, _Mark):
            yield piece
            continue
        try:
            cards = _cards(piece, order)
        except CribbageError as error:
            raise type(error)(f"Card {number + 1}: {error}") from None
        number += len(cards)
        yield from cards


def _pieces(word: str) -> Iterator[_Cluster | _Mark]:
    """Split a word at its marks. A word that cannot be read gives a cluster without parts."""
    lower = word.lower()
    tokens = _TOKEN.findall(lower)
    # "Fives" is not the five of spades, and "12" is not an ace and a two.
    if "".join(tokens) != lower or _PLURAL.fullmatch(lower) or _PICTURE_AS_NUMBER.fullmatch(lower):
        yield _Cluster(word, ())
        return
    parts: list[Rank | Suit] = []
    for meaning in map(_MEANINGS.__getitem__, tokens):
        if not isinstance(meaning, _Mark):
            parts.append(meaning)
        elif meaning is not _Mark.OF:
            if parts:
                yield _Cluster(word, tuple(parts))
            parts = []
            yield meaning
    if parts:
        yield _Cluster(word, tuple(parts))


def _rejoined(pieces: list[_Cluster | _Mark], order: str) -> list[_Cluster | _Mark]:
    """Join a rank and a suit that were typed apart, as in "5 ♥"."""
    joined: list[_Cluster | _Mark] = []
    for piece in pieces:
        last = joined[-1] if joined else None
        if (
            isinstance(last, _Cluster)
            and isinstance(piece, _Cluster)
            and (last.shape, piece.shape) == tuple(order)
        ):
            joined[-1] = replace(last, parts=last.parts + piece.parts)
        else:
            joined.append(piece)
    return joined


def _cards(cluster: _Cluster, order: str) -> list[Card]:
    ranks = [part for part in cluster.parts if isinstance(part, Rank)]
    suits = [part for part in cluster.parts if isinstance(part, Suit)]
    if ranks and not suits:
        return [Card(rank) for rank in ranks]
    if ranks and cluster.shape == order * len(ranks):
        return [Card(rank, suit) for rank, suit in zip(ranks, suits, strict=True)]
    raise _refusal(cluster, order)


def _refusal(cluster: _Cluster, order: str) -> CribbageError:
    word, shape = quoted(cluster.word), cluster.shape
    if set(_TOKEN.sub("", cluster.word.lower())) == {"x"} and "xe" not in cluster.word.lower():
        return AmbiguousError(f"the x in {word} could be 10, J, Q or K. Which is it?")
    if _PICTURE_AS_NUMBER.fullmatch(cluster.word):
        return UnreadableError(f"{word} is no rank. The ranks are A, 2 to 10, J, Q and K.")
    if shape == "s":
        return UnreadableError(f"{word} is a suit without a rank.")
    if shape and shape == order[::-1] * (len(shape) // 2):
        return AmbiguousError(f"{word} is the other way around. Write every card like the first.")
    if "r" in shape and not cluster.word.isalpha():
        return AmbiguousError(f"the ranks and suits in {word} do not pair up.")
    return UnreadableError(f"{word} is not a card. Write cards like 5H, 10♠ or jack of clubs.")
