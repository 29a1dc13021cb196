"""The backups that are made without asking, and those on offer after an accident."""

import re
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from cribtutor.rules.errors import CribbageError
from cribtutor.storage.files import connect, copy, is_sound, open_sound
from cribtutor.storage.schema import version_of

KEPT, DAYS_KEPT, WEEKS_KEPT = 3, 7, 8
# The number gives the order, because a clock can be wrong.
_NAME = re.compile(r"backup-no(\d+)-.*")

Test = Callable[[sqlite3.Connection], object]


class Backups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "backups"

    @property
    def newest_first(self) -> list[Path]:
        return sorted(self._folder.glob("backup-*.db"), key=_age, reverse=True)

    @property
    def on_offer(self) -> list[Path]:
        """They stand outside the rotation, so that an offer not yet answered cannot roll away."""
        return sorted(self._folder.glob("recovery*.db"))

    def make(self, source: sqlite3.Connection) -> None:
        """A backup that fails must not stop a game, nor push out a good one."""
        with suppress(OSError, sqlite3.Error):
            self.clear_partials()
            number = max((_age(path)[0] for path in self.newest_first), default=0) + 1
            made = self.keep_copy(source, f"backup-no{number}-{date.today()}")
            if not is_sound(made):
                made.unlink()
                return
            for old in _surplus(self.newest_first):
                old.unlink()

    def keep_copy(self, source: sqlite3.Connection, name: str) -> Path:
        self._folder.mkdir(exist_ok=True)
        path = self._folder / f"{name}.db"
        unfinished = path.with_suffix(".partial")
        try:
            with closing(connect(unfinished)) as target:
                copy(source, target)
            return unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)

    def clear_partials(self) -> None:
        """Those that a killed program left half written."""
        with suppress(OSError):
            for path in self._folder.glob("*.partial*"):
                path.unlink()

    def offer(self, helps: Test = lambda _: True) -> None:
        """Put the newest sound one that `helps` on offer."""
        for path in self.newest_first:
            with suppress(CribbageError, OSError, sqlite3.Error), closing(open_sound(path)) as held:
                if version_of(held) and helps(held):
                    shutil.copy2(path, self._folder / f"recovery-{path.name}")
                    return

    def withdraw_offer(self) -> None:
        """They are kept for good, in case they are wanted after all."""
        for path in self.on_offer:
            path.rename(self._folder / f"{stamped('offered')}-{path.name}")


def stamped(name: str) -> str:
    return f"{name}-{datetime.now():%Y%m%d-%H%M%S-%f}"


def _age(path: Path) -> tuple[int, int, str]:
    """Earlier versions gave no number, and among theirs the fullest is taken for the newest."""
    if found := _NAME.fullmatch(path.name):
        return int(found[1]), 0, ""
    rows = 0
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(path)) as held:
        for table in ("games", "attempts"):
            rows += held.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    return 0, rows, path.name


def _surplus(newest_first: list[Path]) -> set[Path]:
    """All but the latest few, and the last of each of the latest days and weeks that have one."""
    days: dict[object, Path] = {}
    weeks: dict[object, Path] = {}
    for path in newest_first:
        day = date.fromtimestamp(path.stat().st_mtime)
        days.setdefault(day, path)
        weeks.setdefault(day.isocalendar()[:2], path)
    kept = (newest_first[:KEPT], [*days.values()][:DAYS_KEPT], [*weeks.values()][:WEEKS_KEPT])
    return set(newest_first).difference(*kept)
