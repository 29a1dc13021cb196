"""Starts the application."""

import gc
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from cribtutor import __version__
from cribtutor.shipped import shipped
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.files import data_folder
from cribtutor.ui.shell.failures import explaining_failure, report_errors_to
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window

if TYPE_CHECKING:
    from cribtutor.learning.course.lesson_format import Lesson


def make_window(app: QApplication) -> Window:
    app.setApplicationName("Cribtutor")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("cribtutor")
    app.setWindowIcon(QIcon(str(shipped("resources") / "icon.svg")))
    return Window(Database.open(data_folder()))


def first_screen(database: Database) -> ScreenName:
    last = settings.SCREEN.get(database)
    return ScreenName(last) if last in list(ScreenName) else ScreenName.WELCOME


def run(screen: str | None, lesson: "Lesson | None", path: Path | None) -> int:
    # Qt's loop never returns to Python to notice Ctrl+C in the terminal.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with explaining_failure():
        app = QApplication(["cribtutor"])
    window = make_window(app)
    sys.excepthook = report_errors_to(window.warning, data_folder())
    if lesson:
        window.screens.open_lesson(lesson)
    elif path:
        window.screens.open_file(path)
    else:
        window.screens.show_screen(ScreenName(screen) if screen else first_screen(window.database))
    window.show_as_left()
    # What is loaded by now stays, and looking through it again would hold up a key press.
    gc.freeze()
    gc.enable()
    with closing(window.database):
        return app.exec()
