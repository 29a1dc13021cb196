"""Rolling backups, and recovery from a damaged file."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from cribtutor.storage.files import connect, copy, is_sound

KEPT = 3


class Backups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "backups"
        # It stands outside the rotation, so that an offer not yet answered cannot roll away.
        self._offer = self._folder / "recovery.db"

    @property
    def newest_first(self) -> list[Path]:
        return sorted(self._folder.glob("backup-*.db"), reverse=True)

    @property
    def offer(self) -> Path | None:
        return self._offer if self._offer.is_file() else None

    def make(self, source: sqlite3.Connection) -> None:
        """A backup that fails must not stop a game, nor push out a good one."""
        with suppress(OSError, sqlite3.Error):
            made = self.keep_copy(source, "backup")
            if not is_sound(made):
                made.unlink()
                return
            for old in [path for path in self.newest_first if path != made][KEPT - 1 :]:
                old.unlink()

    def keep_copy(self, source: sqlite3.Connection, kind: str) -> Path:
        self._folder.mkdir(exist_ok=True)
        path = self._folder / f"{kind}-{_stamp()}.db"
        partial = path.with_suffix(".partial")
        try:
            with closing(connect(partial)) as target:
                copy(source, target)
            return partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)

    def set_aside(self, damaged: Path) -> Path:
        """Rename a damaged file, and put the last sound backup on offer."""
        aside = damaged.with_name(f"damaged-{_stamp()}.db")
        damaged.rename(aside)
        with suppress(FileNotFoundError):
            Path(f"{damaged}-journal").rename(f"{aside}-journal")
        sound = next(filter(is_sound, self.newest_first), None)
        if sound and not self.offer:
            shutil.copy2(sound, self._offer)
        return aside

    def withdraw_offer(self) -> None:
        if self.offer:
            self._offer.rename(self._folder / f"offered-{_stamp()}.db")


def _stamp() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"
