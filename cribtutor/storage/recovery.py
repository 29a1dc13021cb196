"""Opening the data whatever state it is in, and saying what was found."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from cribtutor.rules.errors import CribbageError
from cribtutor.rules.words import counted, listed
from cribtutor.storage.backups import Backups, stamped
from cribtutor.storage.database import Damage, Database
from cribtutor.storage.files import (
    DATABASE,
    DamagedError,
    blank,
    cause_of,
    connect,
    copy,
    copy_in_memory,
    open_sound,
)
from cribtutor.storage.mending import mend
from cribtutor.storage.salvage import salvaged
from cribtutor.storage.schema import MIGRATIONS, migrate, version_of

Progressing = Callable[[int, int], object]


def open_database(folder: Path, on_progress: Progressing = lambda done, of: None) -> Database:
    """It never fails: at worst it goes on in memory. `on_progress` follows any migration."""
    damage, disk = Damage(), None
    try:
        disk = _open_file(folder, damage)
        if 0 < (version := version_of(disk)) < len(MIGRATIONS):
            # An earlier release cannot open the file once it is migrated.
            with suppress(OSError, sqlite3.Error):
                Backups(folder).keep_copy(disk, stamped(f"format-{version}"))
            migrate(disk, on_progress=on_progress)
        migrate(disk)
        database = Database(folder, disk)
    except (OSError, sqlite3.Error, CribbageError) as error:
        database = Database(folder, memory=copy_in_memory(disk))
        database.fall_back(error)
        if disk:
            disk.close()
    database.damage = damage
    mend(database)
    return database


def snapshot(folder: Path) -> Database:
    """A copy to read, which creates, moves and migrates nothing on disk."""
    path, advice = folder / DATABASE, "Open the window to restore a backup."
    try:
        # From Python 3.14, `exists` takes a folder that cannot be entered for an empty one.
        with suppress(FileNotFoundError, NotADirectoryError):
            path.stat()
            return copy_of(path)
        if Backups(folder).newest_first:
            raise DamagedError(f"{path} is missing.")
    except DamagedError as error:
        raise DamagedError(f"{error} {advice}") from None
    except (OSError, sqlite3.Error) as error:
        raise CribbageError(f"{path} cannot be read: {cause_of(error)}") from None
    return Database(folder, memory=blank())


def copy_of(path: Path) -> Database:
    """A sound file of any format, brought up to date and mended in memory."""
    with closing(open_sound(path)) as disk:
        database = Database(path.parent, memory=copy_in_memory(disk))
    mend(database)
    return database


def account_of(database: Database) -> str:
    """What was found wrong and what can be done, or nothing if all is well."""
    damage, offers = database.damage, database.backups.on_offer
    if damage.missing:
        found = "Your data file is missing."
    elif damage.broken:
        found = "Your data file was damaged. All that could still be read has been kept."
    elif damage.lost:
        things = listed(counted(number, thing) for thing, number in damage.lost.items())
        found = f"Damage was found in your data, and {things} had to be set aside."
    elif offers:
        found = "Some of your data was lost or damaged."
    elif damage.reworked:
        return "Some saved figures were damaged, and have been worked out again. Nothing was lost."
    else:
        return ""
    if offers:
        made = datetime.fromtimestamp(max(path.stat().st_mtime for path in offers))
        remedy = f"Restoring the backup of {made:%Y-%m-%d %H:%M} adds what is missing."
    else:
        remedy = "There is no backup to restore from."
    kept = f" The file as it was found is kept as {damage.kept.name}." if damage.kept else ""
    return f"{found} {remedy}{kept}"


def put_behind(database: Database) -> None:
    """The account has been read, and any offer answered."""
    database.damage = Damage()
    with suppress(OSError):
        database.backups.withdraw_offer()


def _open_file(folder: Path, damage: Damage) -> sqlite3.Connection:
    path, backups = folder / DATABASE, Backups(folder)
    folder.mkdir(parents=True, exist_ok=True)
    backups.clear_partials()
    # SQLite takes an empty file for a new one, but where there are backups it is not.
    if not (path.exists() and path.stat().st_size) and backups.newest_first:
        damage.missing = True
        backups.offer()
    with suppress(DamagedError):
        return open_sound(path)
    damage.broken = True
    backups.offer()
    with closing(salvaged(path)) as rescued:
        damage.kept = path.rename(path.with_name(f"{stamped('damaged')}.db"))
        with suppress(FileNotFoundError):
            Path(f"{path}-journal").rename(f"{damage.kept}-journal")
        with closing(connect(path)) as fresh:
            copy(rescued, fresh)
    return open_sound(path)
