"""The database. When the disk fails it goes on in memory, says so, and catches up when it can."""

import sqlite3
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from enum import Flag, auto
from pathlib import Path
from typing import Any

from cribtutor.rules.errors import CribbageError
from cribtutor.storage.backups import Backups
from cribtutor.storage.files import (
    DATABASE,
    DamagedError,
    NewerError,
    add_rows_from,
    copy,
    copy_in_memory,
    open_sound,
)
from cribtutor.storage.schema import migrate

Write = Callable[[sqlite3.Connection], object]


class Change(Flag):
    """What has changed under the screens. Whatever changes it says so with `on_change`."""

    NOTHING = 0
    # Whether anything is being saved.
    SAVING = auto()
    # The theme, the size of text, or motion.
    LOOK = auto()
    # Who the learner at the keyboard is.
    LEARNER = auto()
    # A saved game has gone.
    GAMES = auto()
    EVERYTHING = SAVING | LOOK | LEARNER | GAMES


class Database:
    """`problem` says why nothing is being saved, and `set_aside` where a damaged file went."""

    def __init__(self, folder: Path) -> None:
        self.path, self.backups = folder / DATABASE, Backups(folder)
        self.problem = ""
        self.set_aside: Path | None = None
        self.on_change: Callable[[Change], object] = lambda _: None
        # A window replaces this with a timer, so that a slow disk does not hold up its drawing.
        self.flush_soon: Callable[[], object] = self.flush
        self._waiting: list[tuple[Hashable, Write]] = []
        self._disk: sqlite3.Connection | None = None
        self._memory: sqlite3.Connection | None = None
        self._unsaved: dict[Hashable, Write] = {}
        self._changed = False

    @classmethod
    def open(cls, folder: Path) -> "Database":
        database = cls(folder)
        try:
            database._open_disk()
        except (OSError, sqlite3.Error, NewerError) as error:
            database._fall_back(error)
        return database

    @classmethod
    def snapshot(cls, folder: Path) -> "Database":
        """A copy to read, which creates, moves and migrates nothing on disk."""
        database = cls(folder)
        try:
            if database.path.exists():
                with closing(open_sound(database.path)) as disk:
                    database._memory = copy_in_memory(disk)
        except DamagedError as error:
            raise DamagedError(f"{error} Open the window to restore a backup.") from None
        except (OSError, sqlite3.Error) as error:
            raise CribbageError(f"{database.path} cannot be read: {_cause(error)}") from None
        database._memory = database._memory or copy_in_memory(None)
        return database

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        self.flush()
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            if self._memory:
                raise
            self._fall_back(error)
            return self.read(query, values)

    def write(self, key: Hashable, write: Write) -> None:
        """One transaction. A later write with the same key makes this one needless."""
        self.flush()
        self._unsaved.pop(key, None)
        self._unsaved[key] = write
        try:
            if self._disk is None:
                raise sqlite3.OperationalError
            _transact(self._disk, *self._unsaved.values())
        except sqlite3.DatabaseError as error:
            if self._memory is None:
                self._fall_back(error)
            _transact(self._connection, write)
        else:
            self._caught_up()

    def write_soon(self, key: Hashable, write: Write) -> None:
        """For what the screen need not wait for. Any other use of the database writes it first."""
        self._waiting.append((key, write))
        self.flush_soon()

    def flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for key, write in waiting:
            self.write(key, write)

    def back_up(self) -> None:
        self.flush()
        if self._changed and self._disk and not self._memory:
            self.backups.make(self._disk)
            self._changed = False

    def take_offer(self) -> None:
        """Restore the backup on offer. What has been saved since the damage is kept too."""
        self.flush()
        try:
            if self._disk is None or self.backups.offer is None:
                raise CribbageError("There is no backup to restore.")
            with closing(open_sound(self.backups.offer)) as source:
                since = self.backups.keep_copy(self._disk, "replaced")
                copy(source, self._disk)
            migrate(self._disk)
            add_rows_from(since, self._disk)
            self.backups.withdraw_offer()
        except (OSError, sqlite3.Error) as error:
            raise CribbageError(f"The backup could not be restored: {_cause(error)}") from None
        self.set_aside = None
        self._caught_up()
        self.on_change(Change.EVERYTHING)

    def decline_offer(self) -> None:
        self.set_aside = None
        with suppress(OSError):
            self.backups.withdraw_offer()

    def close(self) -> None:
        self.flush()
        if self._disk and self._unsaved:
            with suppress(sqlite3.Error):
                _transact(self._disk, *self._unsaved.values())
        self.back_up()
        for connection in filter(None, (self._disk, self._memory)):
            connection.close()
        self._unsaved.clear()

    @property
    def _connection(self) -> sqlite3.Connection:
        connection = self._memory or self._disk
        assert connection is not None
        return connection

    def _open_disk(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            # SQLite takes an empty file for a new one, but where there are backups it is not.
            if self.path.is_file() and not self.path.stat().st_size and self.backups.newest_first:
                raise DamagedError
            disk = open_sound(self.path)
        except DamagedError:
            self.set_aside = self.backups.set_aside(self.path)
            disk = open_sound(self.path)
        try:
            migrate(disk)
        except sqlite3.Error:
            with closing(disk):
                self._memory = copy_in_memory(disk)
            raise
        self._disk = disk

    def _fall_back(self, error: Exception) -> None:
        self._memory = self._memory or copy_in_memory(self._disk)
        self.problem = f"Nothing is being saved: {_cause(error)}"
        self.on_change(Change.SAVING)

    def _caught_up(self) -> None:
        self._unsaved.clear()
        self._changed = True
        if self._memory:
            self._memory.close()
            self._memory, self.problem = None, ""
            self.on_change(Change.SAVING)


def _transact(connection: sqlite3.Connection, *writes: Write) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for write in writes:
            write(connection)


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full.",
    sqlite3.SQLITE_READONLY: "the data folder is read-only.",
    sqlite3.SQLITE_CANTOPEN: "the data folder cannot be opened for writing.",
    sqlite3.SQLITE_BUSY: "another program is holding the data file.",
    sqlite3.SQLITE_IOERR: "the disk is full or failing.",
    sqlite3.SQLITE_CORRUPT: "the data file is damaged. Start Cribtutor again to recover it.",
}


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"{error.filename} cannot be used ({error.strerror})."
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, str(error))
