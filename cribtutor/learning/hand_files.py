"""A file of hands, one to a line, as typed or as a spreadsheet saves it."""

import io
import re
from collections.abc import Iterator

from cribtutor.rules.errors import CribbageError, UnreadableError
from cribtutor.rules.notation import MAX_LENGTH, parse_hand, read
from cribtutor.rules.show import Hand

MAX_BYTES = 20_000_000

_QUOTES = str.maketrans(dict.fromkeys("\"'“”‘’", " "))
_EMPTY_CELLS = " \t\n\xa0,;|"
_WORD = re.compile(r"[^\s,;|\-]+")
# Both would otherwise read as cards: a date, and columns named like "c1, c2, c3, c4, starter".
_TITLE = re.compile(r".*\b(19|20)\d\d\b.*|.*\b(starter|cut)", re.IGNORECASE)


def read_hands(text: str, *, crib: bool = False) -> Iterator[Hand | CribbageError]:
    """Each hand in turn. A bad line gives an error in its place, so that the rest are not lost."""
    started = False
    for number, line in enumerate(io.StringIO(text), start=1):
        cells = line.partition("#")[0].translate(_QUOTES).strip(_EMPTY_CELLS)
        if not cells:
            continue
        try:
            yield parse_hand(cells, crib=crib)
        except CribbageError as error:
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
