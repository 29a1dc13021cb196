"""Rows that are kept in hand, so that whatever removes or changes them can be undone."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from cribtutor.storage.database import Database, Write, together

# As a condition, with `listing` as its value.
AMONG = "IN (SELECT value FROM json_each(?))"
# The column that names the person, in each table that ties people to a group.
IN_GROUPS = {"members": "person", "papers": "person"}


class KeptRows:
    """A copy of some rows, to `remove` and `put_back`. `where` picks them, table by table."""

    def __init__(self, database: Database, where: Mapping[str, tuple[str, Sequence[str]]]) -> None:
        self._where = where
        self._rows = {
            table: database.read(f"SELECT * FROM {table} WHERE {condition}", values)
            for table, (condition, values) in where.items()
        }

    def remove(self, connection: sqlite3.Connection) -> None:
        for table, (condition, values) in self._where.items():
            connection.execute(f"DELETE FROM {table} WHERE {condition}", values)

    def put_back(self, connection: sqlite3.Connection) -> None:
        for table, rows in self._rows.items():
            insert_rows(connection, table, rows)


def insert_rows(
    connection: sqlite3.Connection, table: str, rows: Iterable[Sequence[object]]
) -> None:
    """Any that is there already stays as it is."""
    for row in rows:
        gaps = ", ".join("?" * len(row))
        connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({gaps})", row)


def listing(ids: Iterable[str | int]) -> str:
    return json.dumps(list(ids))


def rows_in_groups(database: Database, person: str) -> KeptRows:
    return KeptRows(database, {t: (f"{column} = ?", [person]) for t, column in IN_GROUPS.items()})


def handing_over(database: Database, person: str, to: str) -> tuple[Write, Write]:
    """A write that gives one person's rows in groups to another, and one that undoes it.

    Where both have a row, such as a paper for one sheet, the other's stands.
    """
    theirs = rows_in_groups(database, person)
    numbers = {
        table: listing(
            n for (n,) in database.read(f"SELECT rowid FROM {table} WHERE {by} = ?", [person])
        )
        for table, by in IN_GROUPS.items()
    }

    def move(connection: sqlite3.Connection, away: str, onto: str) -> None:
        for table, by in IN_GROUPS.items():
            query = f"UPDATE OR IGNORE {table} SET {by} = ? WHERE {by} = ? AND rowid {AMONG}"
            connection.execute(query, (onto, away, numbers[table]))

    there, back = partial(move, away=person, onto=to), partial(move, away=to, onto=person)
    return together(there, theirs.remove), together(back, theirs.put_back)
