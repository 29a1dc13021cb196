"""Starts the application."""

import signal
from contextlib import closing

from PySide6.QtWidgets import QApplication

from cribtutor.learning.lessons import Lesson
from cribtutor.storage.database import Database
from cribtutor.storage.folder import data_folder
from cribtutor.ui.theme import apply_theme
from cribtutor.ui.window import Window


def make_window(app: QApplication) -> Window:
    app.setApplicationName("Cribtutor")
    apply_theme(app)
    return Window(Database.open(data_folder()))


def run(screen: str | None, lesson: Lesson | None) -> int:
    # Qt's loop never returns to Python to notice Ctrl+C in the terminal.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["cribtutor"])
    window = make_window(app)
    window.resize(window.size().boundedTo(window.screen().availableSize()))
    if lesson:
        window.open_lesson(lesson)
    else:
        window.show_screen(screen or "learn")
    window.show()
    with closing(window.database):
        return app.exec()
