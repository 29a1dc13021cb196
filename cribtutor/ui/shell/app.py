"""Starts the application."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QProgressDialog

from cribtutor import __version__
from cribtutor.shipped import shipped
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.files import data_folder
from cribtutor.storage.recovery import open_database
from cribtutor.ui.shell.failures import explaining_failure, logging_failure, report_errors_to
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window

if TYPE_CHECKING:
    from cribtutor.learning.course.lesson_format import Lesson


_UNNOTICED_MILLISECONDS = 200


class Application(QApplication):
    """macOS sends a file from the Finder as an event, which may come before there is a window."""

    def __init__(self) -> None:
        self._early: list[Path] = []
        self._open_file: Callable[[Path], object] = self._early.append
        # It sends each word of the command line too, unless Qt knows it for one.
        super().__init__(["cribtutor", *(sys.orig_argv if sys.platform == "darwin" else ())])

    def open_files_with(self, open_file: Callable[[Path], object]) -> None:
        self._open_file = open_file
        for path in self._early:
            self.postEvent(self, QFileOpenEvent(str(path)))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open_file(Path(event.file()))
            return True
        return super().event(event)


def make_window(app: QApplication) -> Window:
    app.setApplicationName("Cribtutor")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("cribtutor")
    app.setWindowIcon(QIcon(str(shipped("resources") / "icon.svg")))
    return Window(_open_with_progress())


def _open_with_progress() -> Database:
    """Qt shows the dialog only if a migration turns out to be slow."""
    dialogs: list[QProgressDialog] = []

    def follow(done: int, steps: int) -> None:
        if not dialogs:
            dialogs.append(QProgressDialog("Bringing your saved data up to date…", "", 0, steps))
            dialogs[0].setCancelButton(None)
            dialogs[0].setWindowModality(Qt.WindowModality.ApplicationModal)
            dialogs[0].setMinimumDuration(_UNNOTICED_MILLISECONDS)
        dialogs[0].setValue(done)

    database = open_database(data_folder(), follow)
    for dialog in dialogs:
        dialog.reset()
    return database


def first_screen(database: Database) -> ScreenName:
    last = settings.SCREEN.get(database)
    return ScreenName(last) if last in list(ScreenName) else ScreenName.WELCOME


def open_on(window: Window, screen: str | None, lesson: "Lesson | None", path: Path | None) -> None:
    """A screen that fails must not keep the window from opening."""
    try:
        if lesson:
            window.screens.open_lesson(lesson)
        elif path:
            window.screens.show_screen(ScreenName.HISTORY)
            window.screens.open_file(path)
        else:
            window.screens.show_screen(
                ScreenName(screen) if screen else first_screen(window.database)
            )
    except Exception:
        sys.excepthook(*sys.exc_info())
        window.screens.show_screen(ScreenName.WELCOME)


def run(screen: str | None, lesson: "Lesson | None", path: Path | None) -> int:
    # Qt's loop never returns to Python to notice Ctrl+C in the terminal.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with explaining_failure():
        app = Application()
    with logging_failure(data_folder()):
        window = make_window(app)
    sys.excepthook = report_errors_to(window.warning, data_folder())
    open_on(window, screen, lesson, path)
    app.open_files_with(window.screens.open_file)
    window.show_as_left()
    # What is loaded by now stays, and looking through it again would hold up a key press.
    gc.freeze()
    gc.enable()
    with closing(window.database):
        return app.exec()
