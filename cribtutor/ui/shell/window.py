"""The main window: the menus, the rail, and the screen that they have chosen."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.ui.art.theme import application, apply_theme, scaled
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.motion import Motion
from cribtutor.ui.shell.menus import Menus
from cribtutor.ui.shell.notices import ErrorNotice, StorageNotice
from cribtutor.ui.shell.rail import Rail
from cribtutor.ui.shell.screen_list import ASIDES, SCREENS
from cribtutor.ui.shell.screen_stack import ScreenStack
from cribtutor.ui.shell.tab_order import move_focus

if TYPE_CHECKING:
    from cribtutor.activities.scene import Task
    from cribtutor.learning.course.lesson_format import Lesson
    from cribtutor.learning.schedule.skills import Subject
    from cribtutor.storage.games import SavedGame

_RAIL = 140
# With large text, the rail is the first thing to give way: the Go menu does the same job.
_LEAST_BESIDE_RAIL = 700
_SAVE_AFTER_MILLISECONDS = 30


class Window(QMainWindow):
    """Each screen is an attribute of its own name, built when it is first wanted."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        _apply_settings(database)
        self.database, self.screens = database, ScreenStack(database)
        self.current = self._before_aside = "learn"
        self.rail, self.menus = Rail(), Menus(self)
        self.notice, self.error = StorageNotice(database), ErrorNotice()
        beside_rail = column(self.notice, self.error, (self.screens, 1), spacing=0)
        self.setCentralWidget(holding(row(self.rail, (beside_rail, 1), spacing=0)))
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 500)
        self.resize(1280, 800)
        self.notice.refresh()
        saver = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MILLISECONDS)
        saver.timeout.connect(database.flush)
        database.flush_soon = saver.start
        self.rail.chosen.connect(self.show_screen)
        self.notice.restored.connect(self.start_afresh)
        application().styleHints().colorSchemeChanged.connect(self.follow_settings)

    def __getattr__(self, name: str) -> Any:
        if name in SCREENS:
            return self.screens.named(name)
        raise AttributeError(name)

    def show_as_left(self) -> None:
        """At the size and place of last time, or filling a display that is small."""
        saved = QByteArray.fromBase64(settings.GEOMETRY.get(self.database).encode())
        room = self.screen().availableSize()
        if self.restoreGeometry(saved) or (room.width() > self.width() and room.height() > 850):
            self.show()
        else:
            self.resize(self.size().boundedTo(room))
            self.showMaximized()

    def show_screen(self, name: str) -> None:
        self.current = name
        if name not in ASIDES:
            self._before_aside = name
            if name != "welcome":
                settings.SCREEN.set(self.database, name)
        self.screens.show_named(name)
        self.rail.mark(name)
        self.menus.follow(self.screens.named(name))
        self.setWindowTitle(f"{SCREENS[name].title} – Cribtutor")
        self.screens.named(name).enter()

    def toggle_aside(self, name: str) -> None:
        self.show_screen(self._before_aside if self.current == name else name)

    def close_aside(self) -> None:
        self.show_screen(self._before_aside)

    def open_file(self, path: Path) -> None:
        """A lesson is played, and anything else is taken for a game record."""
        if ".toml" in path.name.lower():
            self.show_screen("learn")
            self.learn.open_file(path)
        else:
            self.show_screen("history")
            self.history.import_from(path)

    def open_lesson(self, lesson: "Lesson") -> None:
        self.show_screen("learn")
        self.learn.open_lesson(lesson)

    def look_up(self, mistake: str) -> None:
        way_back = partial(self.show_screen, self.current)
        self.show_screen("learn")
        self.learn.look_up(mistake, way_back)

    def open_drill(self, subject: "Subject | None") -> None:
        """Without a subject, today's practice."""
        self.show_screen("practice")
        self.practice.menu.start(subject)

    def open_placement(self) -> None:
        self.show_screen("practice")
        self.practice.menu.placement.click()

    def try_again(self, task: "Task") -> None:
        self.show_screen("practice")
        self.practice.try_again(task, partial(self.show_screen, "history"))

    def open_review(self, saved: "SavedGame") -> None:
        self.show_screen("history")
        self.history.show_review(saved)

    def resume(self, saved: "SavedGame") -> None:
        name = "play" if saved.against_computer else "table"
        self.show_screen(name)
        self.screens.named(name).resume(saved)

    def new_game(self) -> None:
        self.show_screen("play" if self.current == "play" else "table")
        self.screens.named(self.current).ask_for_new_game()

    def follow_settings(self) -> None:
        _apply_settings(self.database)
        self._fit_rail()
        self.screens.refit()

    def start_afresh(self) -> None:
        """Build the screens again, after the data under them has been replaced."""
        self.screens.discard(*SCREENS)
        self.follow_settings()
        self.show_screen(self.current)

    def focusNextPrevChild(self, forward: bool) -> bool:
        parts = (self.notice, self.error, self.screens, self.rail)
        return move_focus(self, *parts, forward=forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_rail()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_file(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        settings.GEOMETRY.set(self.database, geometry)
        self.database.flush_soon = self.database.flush
        self.database.flush()

    def _fit_rail(self) -> None:
        self.rail.setFixedWidth(scaled(_RAIL))
        self.rail.setVisible(self.width() >= scaled(_RAIL + _LEAST_BESIDE_RAIL))


def _apply_settings(database: Database) -> None:
    Motion.enabled = settings.MOTION.get(database)
    apply_theme(application(), settings.APPEARANCE.get(database))
