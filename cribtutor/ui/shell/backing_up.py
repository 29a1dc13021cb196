"""The File menu's Back up everything and Restore or merge, whose work is loaded on first use."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from cribtutor.rules.errors import CribbageError
from cribtutor.storage.database import Database
from cribtutor.ui.controls.user_files import ask_for_file, write_whole


def ask_to_back_up(window: QWidget, database: Database, say: Callable[[str], None]) -> None:
    def save(path: Path) -> str:
        from cribtutor.activities.backup_file import backup_file

        write_whole(path, backup_file(database))
        return f"Your games, people, progress, settings and own lessons are all in {path}."

    name = Path(f"cribtutor-backup-{date.today()}.zip")
    kinds = "Cribtutor backups (*.zip)"
    ask_for_file(window, "Back up everything", kinds, lambda path: say(_outcome(save, path)), name)


def restored(database: Database, path: Path) -> str:
    from cribtutor.activities.backup_file import restore_from

    return _outcome(partial(restore_from, database), path)


def _outcome(work: Callable[[Path], str], path: Path) -> str:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        return work(path)
    except CribbageError as error:
        return str(error)
    finally:
        QApplication.restoreOverrideCursor()
