"""A list of hands under a header: which cells hold the hand, the starter, and “crib”."""

import csv
import re
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from cribtutor.learning.sheets.hand_lines import cards_in
from cribtutor.rules.cards import in_notation
from cribtutor.rules.errors import AmbiguousError
from cribtutor.rules.notation import MAX_LENGTH, parse_card, parse_hand, read
from cribtutor.rules.show import HAND_SIZE, IN_A_COUNT, Hand
from cribtutor.rules.words import quoted

_SPACES = " "
_STARTER = re.compile(r".*\b(start\w*|cut|turn(ed)?( ?up)?|flip(ped)?|up ?card|top card)\b.*")
_CARDS = re.compile(
    r"(.* )?(cards?|c|h|hands?|crib|held|kept|keep)( ?\d| (one|two|three|four|five))?"
)
_ABOUT_CARDS = re.compile(r".*\b(scores?|points?|pts|totals?|count|no|num|number|id|by|notes?)\b.*")
_CRIB = re.compile(r".*\b(crib|box)\b.*")
_KIND = re.compile(r".*\b(type|kind|role)\b.*")
_YES = {"yes", "y", "true", "1", "x", "crib", "box", "✓", "✔", "☑"}
_NO = {"", "no", "n", "false", "0", "-", "–", "hand", "☐"}


class Role(Enum):
    STARTER = auto()
    CARDS = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Header:
    """Its `names` are in lower case, with spaces for any signs."""

    delimiter: str
    names: tuple[str, ...]

    @classmethod
    def in_line(cls, line: str) -> "Header | None":
        """None unless it names the columns that hold cards."""
        delimiter = max(",;\t|", key=line.count)
        if delimiter not in line:
            delimiter = _SPACES
        cells = _cells(line, delimiter)
        if len(cells) == 1 and not cards_in(line)[HAND_SIZE:]:
            cells = re.findall(r"[^\W\d]+(?: ?#?\d)?|\S+", line)
        names = (" ".join(re.findall(r"[^\W_]+", cell.lower())) for cell in cells)
        header = cls(delimiter, tuple(names))
        unnamed = header.roles.count(Role.OTHER)
        # In a title, most words are no names of columns.
        title = unnamed == len(cells) or (delimiter == _SPACES and unnamed * 2 > len(cells))
        return None if len(cells) == 1 or title or _hold_cards(cells) else header

    @cached_property
    def roles(self) -> list[Role]:
        roles = list(map(_role, self.names))
        # In any language, four columns that differ only by number hold the hand.
        stems = [re.sub(r"\d", "#", name) if re.search(r"\d", name) else "" for name in self.names]
        return [
            Role.CARDS if role is Role.OTHER and stem and stems.count(stem) in (4, 5) else role
            for role, stem in zip(roles, stems, strict=True)
        ]

    @property
    def starter_first(self) -> bool:
        named = [role for role in self.roles if role is not Role.OTHER]
        return named[0] is Role.STARTER and Role.CARDS in named

    def hands_in(self, line: str, *, crib: bool) -> list[Hand]:
        """There may be several with one starter. There are none if the line has another shape."""
        cells = _cells(line, self.delimiter)
        if any(cells[len(self.names) :]) or not any(cells[1:]):
            return []
        row = [_Cell(*each) for each in zip(self.names, self.roles, cells, strict=False)]
        starters = [cell.text for cell in row if cell.role is Role.STARTER and cell.text]
        groups = _groups(row)
        if not groups:
            return []
        if not starters:
            grouped = {id(cell) for group in groups for cell in group}
            apart = (cell for cell in row if id(cell) not in grouped and cell.is_one_suited_card)
            starters = [cell.text for cell in apart]
        if len(starters) > 1:
            raise AmbiguousError(f"More than one cell could be the starter: {', '.join(starters)}.")
        if (said := _says_crib(row)) is not None:
            crib = said
        return [_hand(group, "".join(starters), crib=crib) for group in groups]


@dataclass(frozen=True, slots=True)
class _Cell:
    name: str
    role: Role
    text: str

    @property
    def is_one_suited_card(self) -> bool:
        return [card.suit is not None for card in cards_in(self.text)] == [True]

    @property
    def is_a_hand(self) -> bool:
        """Or a try at one. Under a name that says nothing, only suits tell cards from figures."""
        cards = cards_in(self.text)
        if self.role is Role.CARDS:
            return len(cards) >= HAND_SIZE or _has_suits(self.text)
        return self.role is Role.OTHER and len(cards) >= HAND_SIZE and all(c.suit for c in cards)


def _groups(row: list[_Cell]) -> list[list[_Cell]]:
    """The cells of each hand: one for all of it, or one for each card."""
    groups = [[cell] for cell in row if cell.is_a_hand]
    columns: defaultdict[str, list[_Cell]] = defaultdict(list)
    for cell in row:
        if cell.role is Role.CARDS and not cell.is_a_hand:
            columns[re.sub(r" ?(\d|one|two|three|four|five)$", "", cell.name)].append(cell)
    split = (cells for cells in columns.values() if len(cells) >= HAND_SIZE)
    groups += [cells for cells in split if any(cell.text for cell in cells)]
    # Merged cells give a header over only the first of the four.
    loose = [cell for cell in row if cell.role is not Role.STARTER and cell.is_one_suited_card]
    if not groups and len(loose) >= HAND_SIZE:
        return [loose]
    return sorted(groups, key=lambda cells: row.index(cells[0]))


def _has_suits(text: str) -> bool:
    return sum(any(card.suit for card in cards_in(word)) for word in text.split()) > 1


def _hand(group: list[_Cell], starter: str, *, crib: bool) -> Hand:
    held, name = " ".join(cell.text for cell in group), group[0].name
    # “Hand or crib” does not say which.
    crib = crib or bool(_CRIB.fullmatch(name) and "hand" not in name)
    if not starter:
        return parse_hand(held, crib=crib)
    card, cards = parse_card(starter), read(held).cards
    # The hand's own cell may hold all five.
    if len(cards) == IN_A_COUNT and card in cards:
        cards = cards[: cards.index(card)] + cards[cards.index(card) + 1 :]
    return parse_hand(in_notation((*cards, card)), crib=crib)


def _says_crib(row: list[_Cell]) -> bool | None:
    for cell in row:
        text = cell.text.lower()
        if _KIND.fullmatch(cell.name) or text in ("crib", "box"):
            if text in ("crib", "box", "hand"):
                return text != "hand"
        elif _CRIB.fullmatch(cell.name) and not _ABOUT_CARDS.fullmatch(cell.name):
            if text in _YES | _NO:
                return text in _YES if text else None
            if not (cards_in(text) or _has_suits(text)):
                raise AmbiguousError(f"Is this a crib? Write yes or no, not {quoted(cell.text)}.")
    return None


def _role(name: str) -> Role:
    if _ABOUT_CARDS.fullmatch(name):
        return Role.OTHER
    if _STARTER.fullmatch(name):
        return Role.STARTER
    return Role.CARDS if _CARDS.fullmatch(name) else Role.OTHER


def _cells(line: str, delimiter: str) -> list[str]:
    line = line[: MAX_LENGTH * 10].rstrip("\n")
    if delimiter == _SPACES:
        return re.split(r"\s{2,}", line.strip())
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip("\"'“”‘’ \xa0") for cell in cells]


def _hold_cards(cells: list[str]) -> bool:
    """Names such as “c1”, and columns numbered from 1, only look like cards."""
    rest = [cell for cell in cells if not re.fullmatch(r"(c|h|card|hand)[ #]*[1-5]", cell.lower())]
    if [cell for cell in rest if cell.isdecimal()][:HAND_SIZE] == ["1", "2", "3", "4"]:
        rest = [cell for cell in rest if not cell.isdecimal()]
    found = [cards_in(cell) or sum(map(cards_in, cell.split()[:-1]), ()) for cell in rest]
    return sum(map(len, found)) >= HAND_SIZE or any(card.suit for each in found for card in each)
