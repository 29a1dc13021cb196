"""A list of hands, one to a line, as typed or as a spreadsheet saves it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from cribtutor.learning.sheets.hand_columns import Header
from cribtutor.learning.sheets.hand_lines import (
    Found,
    cards_in,
    find_hand,
    first_stands_apart,
    unnumbered,
)
from cribtutor.learning.sheets.recipes import MOST_PROBLEMS
from cribtutor.rules.errors import AmbiguousError, CribbageError, IllegalError, UnreadableError
from cribtutor.rules.notation import MAX_LENGTH, parse_hand
from cribtutor.rules.show import IN_A_COUNT, Hand, count
from cribtutor.text_files import Listing, read_listings

MAX_BYTES = 20_000_000

_QUOTES = str.maketrans(dict.fromkeys("\"'“”‘’", " "))
_EMPTY = " \t\n\xa0,;|-=_:"
# A number sign starts no comment before a number, alone in its cell, or in a spreadsheet's #REF!.
_COMMENT = re.compile(r"#(?!\d+\b|\s*[,;|\t]|N/A|[A-Z/0]{3,5}[!?]).*|^\s*//.*", re.DOTALL)
_SECTION = re.compile(r"\W*(the )?(crib|hand)s?\W*", re.IGNORECASE)
_CRIB = re.compile(
    r"[\W\d]*((in|as|for) )?(an? |the |my |your |dealer s )?(crib|box)( hand)?[\W\d]*",
    re.IGNORECASE,
)
_STARTER_FIRST = re.compile(
    r"\b(starter|cut)( card)?( is| comes| goes)?( the)? first"
    r"|\bfirst( card)?( is|:| =)( the)? (starter|cut)",
    re.IGNORECASE,
)


def read_hands(
    listings: Iterable[Listing], *, crib: bool = False
) -> Iterator[Hand | CribbageError]:
    """Each hand in turn. A bad line gives an error in its place, so that the rest are not lost."""
    anything = False
    for listing in listings:
        reader = _Reader(all_cribs=crib)
        for number, line in enumerate(listing.lines, start=1):
            try:
                yield from reader.hands_in(line)
            except CribbageError as error:
                reader.started = True
                yield type(error)(f"{listing.place} {number}: {error}")
        anything = anything or reader.started
    if not anything:
        yield UnreadableError("There are no hands here. Put one on each line: JH 5D 4C 6S 5H.")


@dataclass
class _Reader:
    """What the lines so far have said about those to come."""

    all_cribs: bool
    started: bool = False
    header: Header | None = None
    starter_first: bool = False
    under_cribs: bool = False
    number_due: int = 1

    def hands_in(self, line: str) -> list[Hand]:
        uncommented = _COMMENT.sub("", line)
        text, crib = (
            uncommented.translate(_QUOTES).strip(_EMPTY),
            self.all_cribs or self.under_cribs,
        )
        if not text or (text.startswith("#") and len(cards_in(text[1:])) == IN_A_COUNT):
            # A header or a word on the starter holds even when it is written as a comment.
            if not self.started and len(line) <= MAX_LENGTH:
                self._take_heading(line.strip().removeprefix("# "), commented=True)
            return []
        if self.header and (hands := self.header.hands_in(line, crib=crib)):
            self.started = True
            return hands
        if self._take_heading(line):
            return []
        text, self.number_due = unnumbered(text, self.number_due)
        if found := find_hand(text):
            self.started = True
            return [self._hand(found, text, crib=crib)]
        # Above the first hand it is a title, unless it is a row under a header.
        in_a_table = self.header and self.header.delimiter.strip() and self.header.delimiter in line
        return [parse_hand(text)] if self.started or in_a_table else []

    def _take_heading(self, line: str, *, commented: bool = False) -> bool:
        if len(line) > MAX_LENGTH or not re.search(r"[^\W\d]{3}|[cC]\d", line):
            return False
        if _STARTER_FIRST.search(line):
            if commented or find_hand(line) is None:
                self.starter_first = True
                return True
        elif section := _SECTION.fullmatch(line):
            self.under_cribs = section[2].lower() == "crib"
            return True
        elif header := Header.in_line(line):
            self.header, self.starter_first = header, header.starter_first
            return True
        return False

    def _hand(self, found: Found, line: str, *, crib: bool) -> Hand:
        reading, remarks = found.reading, (found.before, found.after)
        if _STARTER_FIRST.search(line) or (self.starter_first and reading.starter is None):
            reading = replace(reading, starter=0)
        elif reading.starter is None and first_stands_apart(line):
            first, last = reading.cards[0].label, reading.cards[-1].label
            raise AmbiguousError(
                f"The starter is in doubt: {first} stands apart, but {last} is last. "
                "Put the starter in brackets, or name the columns Starter and Hand."
            )
        hand = reading.hand(crib=crib or any(map(_CRIB.fullmatch, remarks)))
        mentioned = any("crib" in remark.lower().split() for remark in remarks)
        if mentioned and count(hand).total != count(replace(hand, crib=True)).total:
            raise AmbiguousError("Is this a crib? Write “crib” alone, or put # before the remark.")
        return hand


@dataclass(frozen=True, slots=True)
class OwnHands:
    """`faults` has a sentence for each bad line, with its number."""

    hands: tuple[Hand, ...]
    faults: tuple[str, ...]


def read_own_hands(path: Path | None, first: int | None = None) -> OwnHands:
    """All of the file, or only its `first` hands. At least one must be good."""
    lines = list(islice(read_hands(read_listings(path, MAX_BYTES)), MOST_PROBLEMS + 1))
    hands = tuple(line for line in lines if isinstance(line, Hand))
    faults = tuple(str(line) for line in lines if not isinstance(line, Hand))
    if not hands:
        raise UnreadableError("\n".join(faults))
    if first is None and len(lines) > MOST_PROBLEMS:
        raise IllegalError(f"The file has more than the limit of {MOST_PROBLEMS} hands.")
    return OwnHands(hands, faults)
