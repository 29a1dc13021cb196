"""Reading a list of names as people paste or save it: in lines, with commas, or in columns."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest
from pathlib import Path

from cribtutor.rules.agreement import require_name, tidy_name
from cribtutor.rules.errors import CribbageError, UnreadableError
from cribtutor.rules.words import listed, quoted
from cribtutor.storage.groups import MOST_MEMBERS, require_room
from cribtutor.text_files import read_listings, unguarded

MAX_BYTES = 2_000_000

_Row = list[str]
_LINES_OF_TITLE = 10
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\xad]")
_REMARK = re.compile(r"^\s*(#(?!\d|\s*[,;\t|])|//|```|sep=).*|\s#\s.*")
_SUM = re.compile(r"[\W\d]*(totals?|average)\b", re.IGNORECASE)
_CELL_OF_TWO_LINES = re.compile(r'((?<![^\n\t;,])"[^"\n]{0,99})\n([^"\n]{0,99}"(?![^\n\t;,]))')
_GAP = re.compile(r"(?<=\S) {2,}")
_QUOTED = re.compile(r'"[^"]*"')
_MARKER = re.compile(r"^(#?\d+\s*[.):-]?\s+|\d+[.)]|[•·▪◦–—]\s*|[-*]\s+)")
_ADDRESS = re.compile(r"[<(]?[^\s<(]+@[^\s>)]+\.[^\s>)]+[>)]?")
_FULL_STOP = re.compile(r"(?<=[a-z]{3})\.$")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_WHO = r"(student|pupil|player|member|child|learner)(s|['’]s)?"
_WHOLE = re.compile(
    rf"{_WHO}|({_WHO} )?((full|display) )?names?( of {_WHO})?( \(.*\))?"
    r"|(class )?(list|roster|register)|(last|sur) ?(name)?, first ?(name)?"
)
_FIRST = re.compile(rf"({_WHO} |legal |preferred )?(first|first ?name|given ?name|forename)s?")
_LAST = re.compile(rf"({_WHO} |legal |preferred )?(last ?name|last|family ?name|surname)s?")


class Layout(StrEnum):
    """What columns without a heading can mean."""

    FIRST_LAST = "First name, last name"
    LAST_FIRST = "Last name, first name"
    EACH = "A person in each"
    FIRST_ONLY = "Only the first column"


@dataclass(frozen=True, slots=True)
class NameList:
    """It has a `layout` only if another is possible. `note` says what else was made of the text."""

    names: tuple[str, ...] = ()
    layout: Layout | None = None
    note: str = ""


def text_of(path: Path) -> tuple[str, str]:
    """A file's text, or a workbook's first sheet with any, and a note if it has more."""
    texts = (
        "\n".join(line.rstrip("\n") for line in each.lines)
        for each in read_listings(path, MAX_BYTES)
    )
    first, *others = [text for text in texts if text.strip()] or [""]
    if not first:
        raise UnreadableError(f"{path.name} is empty.")
    _require_short(first)
    return first, f"Only the first sheet of {path.name} was read." if others else ""


def read_names(text: str, layout: Layout | None = None) -> NameList:
    _require_short(text)
    text = _CELL_OF_TWO_LINES.sub(r"\1 \2", _UNSEEN.sub("", text))
    lines = [_REMARK.sub("", line).rstrip() for line in text.splitlines()]
    lines = [line for line in lines if any(map(str.isalnum, line)) and not _SUM.match(line)]
    rows, typed = _rows(lines)
    top = next((n for n, row in enumerate(rows[:_LINES_OF_TITLE]) if _columns(row)), None)
    if top is None:
        return _without_headings(rows, layout, typed=typed)
    heading, body = rows[top], [row for row in rows[top + 1 :] if row != rows[top]]
    above = f" {_left_out(rows[:top])}" if top else ""
    if sum(map(bool, heading)) == 1 and not _FIRST.fullmatch(_plain("".join(heading))):
        found = _without_headings(body, layout, typed=typed)
        return NameList(
            found.names, found.layout, f"{_left_out(rows[: top + 1])} {found.note}".strip()
        )
    columns = _columns(heading)
    names = (" ".join(_name(_cell(row, place)) for place in columns) for row in body)
    source = listed(quoted(heading[place]) for place in columns)
    return NameList(_checked(list(names)), None, f"The names are those under {source}.{above}")


def _require_short(text: str) -> None:
    if len(text) > MAX_BYTES:
        require_room(MOST_MEMBERS + 1)


def _rows(lines: Sequence[str]) -> tuple[list[_Row], bool]:
    """Each line's cells, and whether they were typed by hand, with a space after each comma."""
    require_room(len(lines) - 2 * _LINES_OF_TITLE)
    unquoted = [_QUOTED.sub("", line) for line in lines]
    bare, mark = (
        "\n".join(unquoted),
        max("\t;|,", key=lambda m: sum(m in each for each in unquoted)),
    )
    if mark not in bare and all(map(_GAP.search, lines)):
        lines = [_GAP.sub(mark, line) for line in lines]
    try:
        # A line at a time, or one stray quotation mark would swallow all the lines after it.
        cells = [next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in lines]
    except csv.Error:
        raise UnreadableError("This is not a list of names. Put one name on each line.") from None
    return [[tidy_name(cell) for cell in row] for row in cells], f"{mark} " in bare and mark in ",;"


def _plain(heading: str) -> str:
    return heading.casefold().replace("_", " ").strip(" :*")


def _columns(heading: _Row) -> tuple[int, ...]:
    """Where the parts of a name are, if this row is a heading."""
    whole, first, last = (
        [place for place, cell in enumerate(heading) if pattern.fullmatch(_plain(cell))][:1]
        for pattern in (_WHOLE, _FIRST, _LAST)
    )
    if last and (first or whole):
        return (*(first or whole), *last)
    # Beside a column of first names, “Student” is more often a number.
    return tuple(
        first
        if first and whole and "name" not in _plain(heading[whole[0]])
        else whole or first or last
    )


def _without_headings(rows: list[_Row], layout: Layout | None, *, typed: bool) -> NameList:
    widths = [sum(map(bool, row)) for row in rows]
    top = next((place for place, width in enumerate(widths) if width > 1), 0)
    over_a_table = not typed and len(rows) - top > max(2, top) and min(widths[top:]) > 1
    titles = [
        r for n, r in enumerate(rows) if "".join(r).endswith(":") or (over_a_table and n < top)
    ]
    rows = [row for row in rows if row not in titles]
    note = _left_out(titles) if titles else ""
    columns = [column for column in zip_longest(*rows, fillvalue="") if _holds_names(column)]
    cells = [[name for name in map(_name, row) if name] for row in zip(*columns, strict=True)]
    if len(columns) < 2:
        return NameList(_checked([name for row in cells for name in row]), None, note)
    layout = layout or _likeliest(cells, typed=typed)
    match layout:
        case Layout.EACH:
            names = [name for row in cells for cell in row for name in _AND.split(cell)]
        case Layout.FIRST_ONLY:
            names = [name for row in cells for name in row[:1]]
        case Layout.FIRST_LAST:
            names = [" ".join(row[:2]) for row in cells]
        case Layout.LAST_FIRST:
            names = [_turned(*row[:2]) for row in cells if row]
    return NameList(_checked(names), layout, note)


def _holds_names(column: Sequence[str]) -> bool:
    """Not row numbers, dates, addresses or rooms. “Pupil 1” is a name, if the others differ."""
    cells = [cell for cell in column if cell]
    names = [name for name in map(_name, cells) if name and not name[0].isdigit()]
    one_room = len(cells) > 1 and len(set(cells)) == 1 and any(map(str.isdigit, cells[0]))
    return 2 * len(names) > len(cells) and not one_room


def _likeliest(cells: list[_Row], *, typed: bool) -> Layout:
    def mostly(facts: list[bool]) -> bool:
        return 2 * sum(facts) > len(facts)

    whole_names = [[" " in cell for cell in row] for row in cells if row]
    pairs = mostly([len(row) == 2 for row in cells]) and max(map(len, cells)) == 2
    if len(cells) == 1 or mostly([all(row) for row in whole_names]) or (typed and not pairs):
        return Layout.EACH
    if mostly([row[0] for row in whole_names]):
        return Layout.FIRST_ONLY
    return Layout.LAST_FIRST if typed else Layout.FIRST_LAST


def _cell(row: _Row, place: int) -> str:
    return "".join(row[place : place + 1])


def _name(cell: str) -> str:
    """Without its number, bullet or address, and with the first name first."""
    name = _FULL_STOP.sub("", _MARKER.sub("", _ADDRESS.sub("", unguarded(cell))).strip(" ,;"))
    if name[:1] + name[-1:] in ('""', "“”", "''", "‘’"):
        name = name[1:-1]
    last, _, first = name.partition(",")
    return _turned(last, first.strip()) if any(map(str.isalpha, name)) else ""


def _turned(last: str, first: str = "") -> str:
    return f"{last} {first}" if _SUFFIX.fullmatch(first) else f"{first} {last}".strip()


def _checked(names: Sequence[str]) -> tuple[str, ...]:
    found = tuple(filter(None, map(tidy_name, names)))
    require_room(len(found))
    for number, name in enumerate(found, start=1):
        try:
            require_name(name)
        except CribbageError as error:
            raise type(error)(f"Number {number}: {error}") from None
    return found


def _left_out(rows: Sequence[_Row]) -> str:
    lines = [quoted(" ".join(filter(None, row))) for row in rows]
    return f"{listed(lines)} {'is' if len(lines) == 1 else 'are'} left out."
