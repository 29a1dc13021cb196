"""The database. When the disk fails it goes on in memory, says so, and catches up when it can."""

import sqlite3
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from enum import Flag, auto
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from cribtutor.storage.backups import Backups, Test, stamped
from cribtutor.storage.files import (
    DATABASE,
    cause_of,
    copy_in_memory,
)

Write = Callable[[sqlite3.Connection], object]


class Change(Flag):
    """What has changed under the screens. Whatever changes it says so with `on_change`."""

    NOTHING = 0
    # Whether anything is being saved, or has been found damaged.
    SAVING = auto()
    # The theme, the size of text, or motion.
    LOOK = auto()
    # Who the learner at the keyboard is.
    LEARNER = auto()
    # A saved game has gone.
    GAMES = auto()
    # Someone has been renamed, merged or deleted.
    PEOPLE = auto()
    # Which sounds and speech are wanted.
    HEARING = auto()
    EVERYTHING = SAVING | LOOK | HEARING | LEARNER | GAMES | PEOPLE


class Damage(Struct):
    """What was found wrong. `lost` counts each kind of thing that could not be read.

    `reworked` means that figures were worked out again, and `kept` is the file as it was found.
    """

    missing: bool = False
    broken: bool = False
    reworked: bool = False
    lost: Counter[str] = field(default_factory=Counter)
    kept: Path | None = None


class Database:
    """It has a connection to the `disk`, to a copy in `memory`, or both. `recovery` opens one.

    `problem` says why nothing is being saved.
    """

    def __init__(
        self,
        folder: Path,
        disk: sqlite3.Connection | None = None,
        memory: sqlite3.Connection | None = None,
    ) -> None:
        self.path, self.backups = folder / DATABASE, Backups(folder)
        self.problem, self.damage = "", Damage()
        self.on_change: Callable[[Change], object] = lambda _: None
        # A window replaces this with a timer, so that a slow disk does not hold up its drawing.
        self.flush_soon: Callable[[], object] = self.flush
        self._disk, self._memory = disk, memory
        self._waiting: list[tuple[Hashable, Write]] = []
        self._unsaved: dict[Hashable, Write] = {}
        self._changed = False

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        self.flush()
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            if self._memory:
                raise
            self.fall_back(error)
            return self.read(query, values)

    def write(self, key: Hashable, write: Write) -> None:
        """One transaction. A later write with the same key makes this one needless.

        If it fails for any cause but the disk, it raises, and is forgotten.
        """
        self.flush()
        backlog = {each: earlier for each, earlier in self._unsaved.items() if each != key}
        if self._disk:
            try:
                _transact(self._disk, write, backlog.values())
            except sqlite3.DatabaseError as error:
                if not _is_the_disk(error):
                    raise
                self.fall_back(error)
            else:
                self._caught_up()
                return
        _transact(self._connection, write)
        self._unsaved = backlog | {key: write}

    def write_soon(self, key: Hashable, write: Write) -> None:
        """For what the screen need not wait for. Any other use of the database writes it first."""
        self._waiting.append((key, write))
        self.flush_soon()

    def flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for key, write in waiting:
            try:
                self.write(key, write)
            except Exception:
                # Whoever happens to flush did not ask for this write, and must not fail with it.
                sys.excepthook(*sys.exc_info())

    def set_aside(self, lost: Counter[str], remove: Write, helps: Test = lambda _: True) -> None:
        """Remove unreadable rows. A copy of the file keeps them, and a backup is offered."""
        if self._disk:
            with suppress(OSError, sqlite3.Error):
                kept = self.damage.kept or self.backups.keep_copy(self._disk, stamped("damaged"))
                self.damage.kept = kept
            self.backups.offer(helps)
        self.write(remove, remove)
        self.damage.lost += lost
        self.on_change(Change.SAVING)

    def rework(self, write: Write) -> None:
        """Put right what is worked out from other rows."""
        self.write(write, write)
        self.damage.reworked = True
        self.on_change(Change.SAVING)

    def contents(self) -> bytes:
        """As a file of its own, with whatever the disk has not taken."""
        self.flush()
        return self._connection.serialize()

    def fall_back(self, error: Exception) -> None:
        if not self.problem:
            self._memory = self._memory or copy_in_memory(self._disk)
            self.problem = f"Nothing is being saved: {cause_of(error)}"
            self.on_change(Change.SAVING)

    def back_up(self) -> None:
        self.flush()
        if self._changed and self._disk and not self._memory:
            self.backups.make(self._disk)
            self._changed = False

    def close(self) -> None:
        self.flush()
        if self._disk and self._unsaved:
            with suppress(sqlite3.Error):
                _transact(self._disk, lambda _: None, self._unsaved.values())
        self.back_up()
        for connection in filter(None, (self._disk, self._memory)):
            connection.close()
        self._unsaved.clear()

    @property
    def _connection(self) -> sqlite3.Connection:
        connection = self._memory or self._disk
        assert connection is not None
        return connection

    def _caught_up(self) -> None:
        self._unsaved.clear()
        self._changed = True
        if self._memory:
            self._memory.close()
            self._memory, self.problem = None, ""
            self.on_change(Change.SAVING)


def together(*writes: Write) -> Write:
    return lambda connection: [write(connection) for write in writes]


def _transact(connection: sqlite3.Connection, write: Write, backlog: Iterable[Write] = ()) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for earlier in backlog:
            connection.execute("SAVEPOINT earlier")
            try:
                earlier(connection)
            except Exception as error:
                if _is_the_disk(error):
                    raise
                # Another window may have got in its way. It must not hold up all the others.
                connection.execute("ROLLBACK TO earlier")
                sys.excepthook(*sys.exc_info())
            connection.execute("RELEASE earlier")
        write(connection)


def _is_the_disk(error: Exception) -> bool:
    """The other kinds of database error are faults of the write itself."""
    return type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError)
