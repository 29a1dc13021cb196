"""Where the database file is, opening it, and telling a sound one from a damaged or newer one."""

import os
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import platformdirs

from cribtutor.rules.errors import CribbageError
from cribtutor.storage.schema import is_newer, layout_of, migrate, version_of

_LOCK_WAIT_SECONDS = 2
_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
DATABASE = "cribtutor.db"


class DamagedError(CribbageError):
    pass


class NewerError(CribbageError):
    pass


def connect(path: Path | None) -> sqlite3.Connection:
    """Without a path, in memory. Transactions are begun by hand."""
    connection = sqlite3.connect(
        path or ":memory:", timeout=_LOCK_WAIT_SECONDS, isolation_level=None
    )
    # One damaged letter would otherwise fail every query that passes over it.
    connection.text_factory = partial(str, errors="replace")
    return connection


def blank(version: int | None = None) -> sqlite3.Connection:
    """An empty database in memory."""
    memory = connect(None)
    migrate(memory, version)
    return memory


def open_sound(path: Path, check: str = "integrity_check") -> sqlite3.Connection:
    """Open a file, refusing it untouched if it is damaged or from a newer version."""
    connection = connect(path)
    try:
        _require_sound(connection, path, check)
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


def _refuse_to_wait(status: int, remaining: int, total: int) -> None:
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


def is_sound(path: Path) -> bool:
    """For a fresh copy, whose indexes were checked when its original was opened."""
    try:
        with closing(open_sound(path, "quick_check")) as connection:
            return version_of(connection) > 0
    except (CribbageError, sqlite3.Error):
        return False


def _require_sound(connection: sqlite3.Connection, path: Path, check: str) -> None:
    try:
        if is_newer(connection):
            raise NewerError(f"{path} was saved by a newer Cribtutor, so it is left untouched.")
        page_size = connection.execute("PRAGMA page_size").fetchone()[0]
        with closing(blank(max(0, version_of(connection)))) as expected:
            # SQLite reads the missing end of a last page as zeros, and may not notice.
            sound = (
                path.stat().st_size % page_size == 0
                and layout_of(connection) == layout_of(expected)
                and connection.execute(f"PRAGMA {check}(1)").fetchone()[0] == "ok"
            )
    except UnicodeDecodeError:
        # SQLite's own message quotes the damaged text.
        sound = False
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in _SIGNS_OF_DAMAGE:
            raise
        sound = False
    if not sound:
        raise DamagedError(f"{path} is damaged.")


def data_folder() -> Path:
    chosen = os.environ.get("CRIBTUTOR_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("cribtutor", appauthor=False)


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full.",
    sqlite3.SQLITE_READONLY: "the data folder is read-only.",
    sqlite3.SQLITE_CANTOPEN: "the data folder cannot be opened for writing.",
    sqlite3.SQLITE_BUSY: "another program is holding the data file.",
    sqlite3.SQLITE_IOERR: "the disk is full or failing.",
    sqlite3.SQLITE_CORRUPT: "the data file is damaged. Start Cribtutor again to recover it.",
}


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"{error.filename} cannot be used ({error.strerror})."
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))
