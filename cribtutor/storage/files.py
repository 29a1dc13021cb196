"""Where the database file is, opening it, and telling a sound one from a damaged or newer one."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import platformdirs

from cribtutor.rules.errors import CribbageError
from cribtutor.storage.schema import is_newer, migrate, version_of

_LOCK_WAIT_SECONDS = 2
DATABASE = "cribtutor.db"


class DamagedError(CribbageError):
    pass


class NewerError(CribbageError):
    pass


def connect(path: Path | None) -> sqlite3.Connection:
    """Without a path, in memory. Transactions are begun by hand."""
    return sqlite3.connect(path or ":memory:", _LOCK_WAIT_SECONDS, isolation_level=None)


def open_sound(path: Path) -> sqlite3.Connection:
    """Open a file, refusing it untouched if it is damaged or from a newer version."""
    connection = connect(path)
    try:
        _require_sound(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def copy_in_memory(source: sqlite3.Connection | None) -> sqlite3.Connection:
    """A database to go on with when the disk cannot be written, empty if it cannot be read."""
    memory = connect(None)
    if source:
        try:
            copy(source, memory)
        except sqlite3.Error:
            memory.close()
            memory = connect(None)
    migrate(memory)
    return memory


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # Without a read lock taken first, SQLite would wait forever for another copy's write lock.
    source.execute("BEGIN")
    try:
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(target, progress=_refuse_to_wait)
    finally:
        source.rollback()


def add_rows_from(path: Path, target: sqlite3.Connection) -> None:
    """Both are of the present format. Where both have a row, the target's stands."""
    target.execute("ATTACH ? AS other", [str(path)])
    try:
        with target:
            target.execute("BEGIN IMMEDIATE")
            tables = target.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'")
            for (table,) in tables.fetchall():
                target.execute(f"INSERT OR IGNORE INTO main.{table} SELECT * FROM other.{table}")
    finally:
        target.execute("DETACH other")


def _refuse_to_wait(status: int, remaining: int, total: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


def is_sound(path: Path) -> bool:
    try:
        with closing(open_sound(path)) as connection:
            return version_of(connection) > 0
    except (CribbageError, sqlite3.Error):
        return False


def _require_sound(connection: sqlite3.Connection, path: Path) -> None:
    try:
        if is_newer(connection):
            raise NewerError(f"{path} was saved by a newer Cribtutor, so it is left untouched.")
        page_size = connection.execute("PRAGMA page_size").fetchone()[0]
        checked = connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        checked = False
    # SQLite reads the missing end of a last page as zeros, and may not notice.
    if not checked or path.stat().st_size % page_size:
        raise DamagedError(f"{path} is damaged.")


def data_folder() -> Path:
    chosen = os.environ.get("CRIBTUTOR_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("cribtutor", appauthor=False)
