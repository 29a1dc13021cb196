"""Taking every row that can still be read out of a file that SQLite calls damaged."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from cribtutor.storage.files import blank, connect
from cribtutor.storage.schema import MIGRATIONS, layout_of, migrate

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError, OverflowError)
# The start of the header, which is the same in every file that we write.
_FIXED_BYTES = 24
# After a bad page, rows are asked for by number, until this many in a row fail.
_MOST_MISSES = 2000


def salvaged(path: Path) -> sqlite3.Connection:
    """A database in memory, of the present format. The file is left as it is."""
    with closing(blank()) as model, closing(connect(None)) as wreck:
        header = model.serialize()[:_FIXED_BYTES]
        found: set[tuple[str, str, str]] = set()
        with suppress(*_UNREADABLE):
            wreck.deserialize(header + path.read_bytes()[_FIXED_BYTES:])
            # SQLite then puts up with a damaged definition, and with a file that was cut short.
            wreck.execute("PRAGMA writable_schema = ON")
            found = layout_of(wreck)
        rescued = blank(max(range(len(MIGRATIONS), 0, -1), key=partial(_likeness, found)))
        tables = {name: sql for kind, name, sql in layout_of(rescued) if kind == "table"}
        with suppress(*_UNREADABLE):
            _define_again(wreck, tables)
        for table in tables:
            _copy_rows(wreck, rescued, table)
    migrate(rescued)
    return rescued


def _likeness(layout: set[tuple[str, str, str]], version: int) -> int:
    """The file's own word for its version may be what is damaged."""
    with closing(blank(version)) as model:
        return -len(layout ^ layout_of(model))


def _define_again(wreck: sqlite3.Connection, tables: dict[str, str]) -> None:
    query = """UPDATE sqlite_master SET type = 'table', name = :name, tbl_name = :name, sql = :sql
        WHERE name = :name OR sql LIKE 'CREATE TABLE ' || :name || ' (%'"""
    wreck.executemany(query, ({"name": name, "sql": sql} for name, sql in tables.items()))
    wreck.execute("PRAGMA writable_schema = RESET")
    wreck.execute("PRAGMA writable_schema = ON")


def _copy_rows(wreck: sqlite3.Connection, rescued: sqlite3.Connection, table: str) -> None:
    for row in _readable_rows(wreck, table):
        with suppress(*_UNREADABLE):
            rescued.execute(
                f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row
            )


def _readable_rows(wreck: sqlite3.Connection, table: str) -> Iterator[tuple[object, ...]]:
    """Some come twice."""
    with suppress(*_UNREADABLE):
        yield from wreck.execute(f"SELECT * FROM {table} NOT INDEXED")
        return
    number = misses = 0
    while misses < _MOST_MISSES:
        number, misses = number + 1, misses + 1
        with suppress(*_UNREADABLE):
            for row in wreck.execute(f"SELECT * FROM {table} WHERE rowid = ?", [number]):
                misses = 0
                yield row
