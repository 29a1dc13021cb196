"""Worksheets that a group has done, and each pupil's paper as the teacher typed it.

Papers are saved at every key. Their answers join the pupil's attempts when a paper is `logged`.
"""

import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from operator import methodcaller
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from cribtutor.learning.schedule.knowledge import Attempt, Knowledge
from cribtutor.learning.schedule.spacing import Instant
from cribtutor.storage.attempts import attempts_of, insert_attempt, knowledge_of, set_knowledge
from cribtutor.storage.classroom import Place, PrintedSheet
from cribtutor.storage.database import Database, Write, together
from cribtutor.storage.people import Undo
from cribtutor.storage.rows import AMONG, KeptRows, listing
from cribtutor.storage.schema import new_id

MOST_IN_A_BOX = 99
T = TypeVar("T")


class MarkedSheet(Struct, frozen=True):
    id: str
    time: Instant
    sheet: PrintedSheet

    @classmethod
    def new(cls, sheet: PrintedSheet, time: datetime) -> "MarkedSheet":
        """It is saved with its first paper."""
        return cls(new_id(), time, sheet)


class PupilPaper(Struct, frozen=True):
    """A total is None where it is blank. `version` is None unless the teacher has given it."""

    totals: tuple[Annotated[int, Meta(ge=0, le=MOST_IN_A_BOX)] | None, ...] = ()
    version: Place | None = None
    absent: bool = False


class Markings:
    def __init__(self, database: Database, group: str) -> None:
        self._database, self._group = database, group

    @property
    def all(self) -> list[MarkedSheet]:
        """The latest first."""
        sheets = self._read("markings", "marking, sheet", "group_id", self._group, MarkedSheet)
        return sorted(sheets.values(), key=lambda each: each.time, reverse=True)

    def papers(self, marking: str) -> dict[str, PupilPaper]:
        return self._read("papers", "person, paper", "marking", marking, PupilPaper)

    def marks_of(self, person: str) -> dict[str, tuple[int | None, int]]:
        """By marking, how many were right and how many answered. The mark is None if absent."""
        query = """SELECT marking, mark,
                (SELECT count(value) FROM json_each(paper, '$.totals'))
            FROM markings CROSS JOIN papers USING (marking)
            WHERE group_id = ? AND person = ? AND json_valid(paper)
            AND (mark NOT NULL OR json_extract(paper, '$.absent'))"""
        rows = self._database.read(query, [self._group, person])
        return {marking: (mark, answered) for marking, mark, answered in rows}

    def unlogged(self) -> list[tuple[str, str]]:
        """The marking and person of each paper that has been typed since it was last logged."""
        query = """SELECT marking, person FROM papers JOIN markings USING (marking)
            WHERE NOT logged AND group_id = ?"""
        return self._database.read(query, [self._group])

    def save(self, marked: MarkedSheet, person: str, paper: PupilPaper) -> None:
        def write(connection: sqlite3.Connection) -> None:
            row = (marked.id, self._group, _written(marked))
            connection.execute("INSERT OR IGNORE INTO markings VALUES (?, ?, ?)", row)
            row = (marked.id, person, _written(paper))
            connection.execute("REPLACE INTO papers VALUES (?, ?, ?, NULL, 0)", row)

        self._database.write(("paper", marked.id, person), write)

    def log(self, marking: str, person: str, mark: int | None, attempts: Sequence[Attempt]) -> None:
        """In place of whatever was logged for this paper before."""
        relog = _relogging(self._database, [marking], person, attempts)

        def write(connection: sqlite3.Connection) -> None:
            query = "UPDATE papers SET mark = ?, logged = 1 WHERE marking = ? AND person = ?"
            if connection.execute(query, (mark, marking, person)).rowcount:
                relog(connection)

        self._database.write(write, write)

    def delete(self, marking: str) -> Undo:
        own = dict.fromkeys(("papers", "markings"), ("marking = ?", [marking]))
        rows = KeptRows(self._database, own)
        unlog, log_again = unlogging(self._database, [marking], self.papers(marking))
        self._database.write(unlog, together(unlog, rows.remove))
        return lambda: self._database.write(log_again, together(rows.put_back, log_again))

    def _read(self, table: str, columns: str, key: str, value: str, kind: type[T]) -> dict[str, T]:
        """Any row that cannot be read is set aside."""
        found, damaged, decode = {}, [], msgspec.json.Decoder(kind).decode
        query = f"SELECT rowid, {columns} FROM {table} WHERE {key} = ?"
        for number, name, text in self._database.read(query, [value]):
            try:
                found[name] = decode(text)
            except (ValueError, TypeError):
                damaged.append([number])
        if damaged:
            remove = methodcaller("executemany", f"DELETE FROM {table} WHERE rowid = ?", damaged)
            what = "paper" if kind is PupilPaper else "marked worksheet"
            self._database.set_aside(Counter({what: len(damaged)}), remove)
        return found


def attempt_id(marking: str, box: int) -> str:
    return f"{marking}/{box}"


def unlogging(
    database: Database, markings: Collection[str], people: Iterable[str]
) -> tuple[Write, Write]:
    """A write that takes these sheets out of these people's progress, and one that undoes it.

    The second only marks the papers as not logged.
    """
    query = f"SELECT DISTINCT person FROM papers WHERE marking {AMONG} AND person {AMONG}"
    values = [listing(markings), listing(people)]
    writes = [_relogging(database, markings, person) for (person,) in database.read(query, values)]
    again = f"UPDATE papers SET logged = 0 WHERE marking {AMONG} AND person {AMONG}"
    return together(*writes), methodcaller("execute", again, values)


def _relogging(
    database: Database, markings: Collection[str], person: str, attempts: Sequence[Attempt] = ()
) -> Write:
    """Attempts are never changed, so those of a paper that is corrected are replaced."""
    theirs = f"learner = ? AND substr(id, 1, 32) {AMONG} AND substr(id, 33, 1) = '/'"
    values = [person, listing(markings)]
    if stale := {
        name for (name,) in database.read(f"SELECT id FROM attempts WHERE {theirs}", values)
    }:
        kept = (each for each in attempts_of(database, person) if each.id not in stale)
        knowledge = Knowledge.of([*kept, *attempts])
    else:
        knowledge = knowledge_of(database, person).after_all(attempts)

    def write(connection: sqlite3.Connection) -> None:
        connection.execute(f"DELETE FROM attempts WHERE {theirs}", values)
        for attempt in attempts:
            insert_attempt(connection, person, attempt)
        set_knowledge(connection, person, knowledge)

    return write


def _written(value: Struct) -> str:
    return msgspec.json.encode(value).decode()
