"""A file of results: History's own CSV, or rows of name, score, name, score.

A table that leaves a game out would be wrong without looking it, so one bad row refuses the file.
"""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from cribtutor.activities.games.result_line import read_result
from cribtutor.rules.agreement import folded, require_name, side_names, tidy_name
from cribtutor.rules.errors import AmbiguousError, CribbageError, IllegalError, UnreadableError
from cribtutor.rules.ledger import TARGETS, Ledger
from cribtutor.rules.words import quoted
from cribtutor.text_files import read_listings, unguarded

MAX_BYTES = 2_000_000
_SHAPE = "name, score, name, score"
_HEADER = "Player 1, Score 1, Player 2, Score 2"
_LONGEST_ROW = 2000
_ROWS_TO_JUDGE_BY = 50
_SCORE = re.compile(r"'?(-?\d{1,6})(?:[.,]0+)?")
_WINNING_SCORE = re.compile(rf"\b({'|'.join(map(str, TARGETS))})\b")
_LIKE_A_SCORE = re.compile(r"(?<!\S)\d{1,3}(?!\S)")
_ASIDE = re.compile(r"(#|//).*|sep=.?|(round|game|week) \d+:?|[-=_ ]+", re.I)
_NO_GAME = re.compile(r"bye|sits? out|sat out", re.I)
_SCORE_WORDS = {"score", "points", "pts"}
_NAME_WORDS = {"name", "player", "side", "team", "opponent"}
_OUTCOME_WORDS = {"winner", "loser"}
# Where the two names and their scores lie among four cells, in which "w" is words and "n" a number.
_ORDERS = {"wnwn": ((0, 1), (2, 3)), "wwnn": ((0, 2), (1, 3)), "wnnw": ((0, 1), (3, 2))}

_Sides = list[tuple[str, str]]


@dataclass
class Results:
    """Each game gives its sides' scores by name. A name is spelled as it first was."""

    games: list[dict[str, int]] = field(default_factory=list)
    unfinished: int = 0


def read_results(path: Path) -> Results:
    results, spellings = Results(), dict[str, str]()
    for listing in read_listings(path, MAX_BYTES):
        lines = list(listing.lines)
        sheet, rows, number = _Sheet(results, spellings), _rows(lines, _delimiter(lines)), 1
        try:
            for cells, lines_taken in rows:
                sheet.take(cells)
                number += lines_taken
        except CribbageError as error:
            raise type(error)(f"{listing.place} {number}: {error}") from None
    if not results.games:
        raise UnreadableError(f"{path} has no finished games. Put one in each row: {_SHAPE}.")
    return results


@dataclass
class _Sheet:
    """What its rows so far have said about those to come. `columns` are a name's and a score's."""

    results: Results
    spellings: dict[str, str]
    columns: Sequence[tuple[int, int]] = ()
    headings: Sequence[str] = ()
    started: bool = False

    def take(self, cells: list[str]) -> None:
        filled = [cell for cell in cells if cell]
        if not filled or self._is_no_game(cells, filled):
            return
        self.started = True
        if ("result", "unfinished") in zip(
            map(folded, self.headings), map(folded, cells), strict=False
        ):
            self.results.unfinished += 1
        elif self.columns:
            cells += [""] * len(self.headings)
            self._add([(cells[n], cells[s]) for n, s in self.columns if cells[n] or cells[s]])
        else:
            self._add(_by_position(filled) if _numbers_in(filled) else _as_a_sentence(filled))

    def _is_no_game(self, cells: list[str], filled: list[str]) -> bool:
        """A header is also taken note of."""
        if _numbers_in(filled) < 2 and (columns := _named_columns(cells)):
            self.columns, self.headings = columns, cells
            return True
        if _ASIDE.fullmatch(" ".join(filled)) and _numbers_in(filled) < 2:
            return True
        if any(map(_WINNING_SCORE.search, filled)):
            return False
        if cells == self.headings or any(map(_NO_GAME.fullmatch, filled)):
            return True
        if self.started or _numbers_in(filled) > 1:
            return False
        if len(filled) > 2 and not any(cell[0].isdigit() for cell in filled):
            self.headings = cells
            return True
        return len(filled) <= 2 and len(_LIKE_A_SCORE.findall(" ".join(filled))) < 2

    def _add(self, sides: _Sides) -> None:
        if len(sides) < 2:
            raise UnreadableError(f"A game needs two players. Write {_SHAPE}.")
        game: dict[str, int] = {}
        for cell, score in sides:
            require_name(name := unguarded(cell))
            name = self.spellings.setdefault(_however_typed(name), name)
            if name in game:
                raise IllegalError(f"{quoted(name)} is on both sides of the game.")
            if not score:
                raise UnreadableError(f"{quoted(name)} has no score.")
            if not (number := _SCORE.fullmatch(score)):
                raise UnreadableError(f"{quoted(score)} is not a score.")
            game[name] = int(number[1])
        Ledger.finished(list(game.values()))
        self.results.games.append(game)


def _rows(lines: Sequence[str], delimiter: str) -> Iterator[tuple[list[str], int]]:
    """Each row's cells, and how many lines it takes: a cell in quotes may hold a line break."""
    reader, done = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for cells in reader:
            if sum(map(len, cells)) + len(cells) > _LONGEST_ROW:
                raise csv.Error
            if any("\n" in cell and _WINNING_SCORE.search(cell) for cell in cells):
                raise UnreadableError("A quotation mark is opened, and not closed.")
            yield [tidy_name(cell) for cell in cells], reader.line_num - done
            done = reader.line_num
    except csv.Error:
        raise UnreadableError(f"The row is longer than {_LONGEST_ROW} characters.") from None


def _however_typed(name: str) -> str:
    """A stray period or an unseen character must not make two players of one."""
    letters = unicodedata.normalize("NFKC", name).replace("’", "'")
    return folded("".join(c for c in letters if c != "." and unicodedata.category(c) != "Cf"))


def _numbers_in(cells: Sequence[str]) -> int:
    return sum(1 for cell in cells if _SCORE.fullmatch(cell))


def _delimiter(lines: Sequence[str]) -> str:
    """The one that gives the most rows two scores. A name may well hold another."""
    sample = [line[:_LONGEST_ROW] for line in lines if re.search(r"\d", line)][:_ROWS_TO_JUDGE_BY]

    def rows_scored(delimiter: str) -> int:
        rows = (line.replace('"', "").split(delimiter) for line in sample)
        return sum(_numbers_in([cell.strip() for cell in cells]) > 1 for cells in rows)

    return max(",\t;|", key=rows_scored)


def _named_columns(cells: Sequence[str]) -> list[tuple[int, int]]:
    """There are none, unless the cells are headings for as many scores as names."""
    words = [set(re.findall(r"[^\W\d_]+|\d+", cell.lower())) for cell in cells]
    scores = [n for n, each in enumerate(words) if each & _SCORE_WORDS and "game" not in each]
    others = [n for n, each in enumerate(words) if not each & _SCORE_WORDS]
    for naming in (_NAME_WORDS, _NAME_WORDS | _OUTCOME_WORDS):
        names = [n for n in others if words[n] & naming]
        if len(names) == len(scores) in (2, 3):
            # "Score 2" goes with "Player 2" wherever it stands. Failing that, they go in order.
            marks = [sorted(each - _SCORE_WORDS - (_NAME_WORDS - {"opponent"})) for each in words]
            if sorted(marks[n] for n in names) == sorted(marks[n] for n in scores):
                names, scores = (sorted(each, key=marks.__getitem__) for each in (names, scores))
            return list(zip(names, scores, strict=True))
    return []


def _by_position(cells: Sequence[str]) -> _Sides:
    """A round, a table or a remark may stand on either side, as long as it leaves no doubt."""
    if len(cells) == 4 and _numbers_in(cells[1::2]) == 2 and _numbers_in(cells[::2]) != 1:
        # Players may be known by number, as they are in a draw.
        return [(cells[0], cells[1]), (cells[2], cells[3])]
    found = list(_fours(cells))
    won = [sides for sides in found if any(_WINNING_SCORE.match(score) for _, score in sides)]
    readings = won or found
    if not readings:
        raise UnreadableError(f"The row is not {_SHAPE}.")
    if readings[1:]:
        raise AmbiguousError(f"The row can be read in two ways. Put a header above: {_HEADER}.")
    return readings[0]


def _fours(cells: Sequence[str]) -> Iterator[_Sides]:
    kinds = "".join(
        "n" if _SCORE.fullmatch(cell) else "w" if any(map(str.isalpha, cell)) else "?"
        for cell in cells
    )
    for start in range(len(cells)):
        if order := _ORDERS.get(kinds[start : start + 4]):
            yield [(cells[start + name], cells[start + score]) for name, score in order]


def _as_a_sentence(cells: Sequence[str]) -> _Sides:
    """Such as "Ann 121, Bob 95", which is how History takes a result."""
    read = read_result(", ".join(cells), date.today())
    return list(zip(side_names(read.names), map(str, read.scores), strict=True))
