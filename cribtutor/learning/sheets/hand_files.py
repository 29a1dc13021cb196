"""A file of hands, one to a line, as typed or as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from cribtutor.learning.sheets.order import MOST_PROBLEMS
from cribtutor.rules.errors import CribbageError, IllegalError, UnreadableError
from cribtutor.rules.notation import MAX_LENGTH, parse_hand, read
from cribtutor.rules.show import HAND_SIZE, Hand

MAX_BYTES = 20_000_000

_QUOTES = str.maketrans(dict.fromkeys("\"'“”‘’", " "))
_EMPTY_CELLS = " \t\n\xa0,;|"
_WORD = re.compile(r"[^\s,;|\-]+")
# Both would otherwise read as cards: a date, and a header such as "c1 c2 c3 c4 starter".
_TITLE = re.compile(r".*\b(19|20)\d\d\b.*|.*\b(starter|cut)", re.IGNORECASE)
_STARTER_COLUMN = re.compile(r"(starter|cut)([ _]card)?")
_CARD_COLUMN = re.compile(r"(card|hand|c)[ _]?[1-5]")
_HAND_COLUMN = re.compile(r"cards|hand|crib|held")


@dataclass(frozen=True, slots=True)
class _Columns:
    """Where a header says the cards are, the starter last. Other columns hold names or notes."""

    delimiter: str
    width: int
    places: tuple[int, ...]

    @classmethod
    def named_in(cls, header: str) -> "_Columns | None":
        delimiter = max(",;\t|", key=header.count)
        names = [cell.strip().lower() for cell in _cells(header, delimiter)]
        starter, cards, hand = (
            [place for place, name in enumerate(names) if pattern.fullmatch(name)]
            for pattern in (_STARTER_COLUMN, _CARD_COLUMN, _HAND_COLUMN)
        )
        held = cards if len(cards) >= HAND_SIZE else hand[:1]
        return cls(delimiter, len(names), (*held, *starter)) if held else None

    def cards_in(self, line: str) -> str:
        """Nothing if the line does not have the header's shape."""
        cells = _cells(line, self.delimiter)
        if not max(self.places) < len(cells) <= self.width:
            return ""
        return " ".join(cells[place] for place in self.places).partition("#")[0].translate(_QUOTES)


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[: MAX_LENGTH * 10]], delimiter=delimiter, skipinitialspace=True))


def read_hands(text: str, *, crib: bool = False) -> Iterator[Hand | CribbageError]:
    """Each hand in turn. A bad line gives an error in its place, so that the rest are not lost."""
    started, columns = False, None
    for number, line in enumerate(io.StringIO(text), start=1):
        cells = line.partition("#")[0].translate(_QUOTES).strip(_EMPTY_CELLS)
        if not cells:
            continue
        try:
            yield parse_hand((columns and columns.cards_in(line)) or cells, crib=crib)
        except CribbageError as error:
            if not started and (named := _Columns.named_in(line)):
                columns = named
                continue
            if not started and _is_heading(cells):
                continue
            yield type(error)(f"Line {number}: {error}")
        started = True
    if not started:
        yield UnreadableError("There are no hands here. Put one on each line: JH 5D 4C 6S 5H.")


def _is_heading(line: str) -> bool:
    """A line that is mostly cards is a mistyped hand, which must not vanish as a title."""
    if len(line) > MAX_LENGTH:
        return False
    words = _WORD.findall(line)
    return bool(_TITLE.fullmatch(line)) or sum(map(_is_cards, words)) * 2 <= len(words)


def _is_cards(word: str) -> bool:
    try:
        read(word)
    except UnreadableError:
        return word.lower().removesuffix("s") in ("club", "diamond", "heart", "spade")
    except CribbageError:
        pass
    return True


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
