"""The main window: the rail, and the screen that it has chosen."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from cribtutor.activities.practice.sessions import Again
from cribtutor.activities.scenes import Task
from cribtutor.activities.student import Student
from cribtutor.coach.levels import Level
from cribtutor.learning.lessons import Lesson
from cribtutor.learning.skills import Subject
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.ui.calculator.screen import CalculatorScreen
from cribtutor.ui.classroom.screen import ClassroomScreen
from cribtutor.ui.glossary import GlossaryScreen
from cribtutor.ui.history.screen import HistoryScreen
from cribtutor.ui.learn.screen import LearnScreen
from cribtutor.ui.practice.screen import PracticeScreen
from cribtutor.ui.progress.screen import ProgressScreen
from cribtutor.ui.rail import Rail
from cribtutor.ui.screens import SCREENS
from cribtutor.ui.storage_notice import StorageNotice
from cribtutor.ui.table.screen import TableScreen
from cribtutor.ui.widgets.controls import column, row

if TYPE_CHECKING:
    from cribtutor.ui.play.screen import PlayScreen


class Window(QWidget):
    """Each screen is an attribute of its own name, built when it is first wanted."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database
        self.current = self._before_glossary = "learn"
        self.rail, self.notice = Rail(database), StorageNotice(database)
        self._screens = QStackedWidget()
        beside_rail = column(self.notice, (self._screens, 1), spacing=0)
        self.setLayout(row(self.rail, (beside_rail, 1), spacing=0))
        self.setMinimumSize(1024, 700)
        self.resize(1280, 800)
        QShortcut(QKeySequence("F1"), self).activated.connect(self.toggle_glossary)
        self.notice.refresh()
        self.rail.chosen.connect(self.show_screen)
        self.notice.restored.connect(self.start_afresh)

    @cached_property
    def learn(self) -> LearnScreen:
        return LearnScreen(Student(self.database))

    @cached_property
    def practice(self) -> PracticeScreen:
        return PracticeScreen(Student(self.database))

    @cached_property
    def progress(self) -> ProgressScreen:
        screen = ProgressScreen(self.database)
        screen.learner_changed.connect(lambda: self._discard("learn", "practice", "play"))
        return screen

    @cached_property
    def table(self) -> TableScreen:
        return TableScreen(self.database)

    @cached_property
    def play(self) -> "PlayScreen":
        # The computer's tables and NumPy would slow every start.
        from cribtutor.ui.play.screen import PlayScreen

        return PlayScreen(self.database)

    @cached_property
    def history(self) -> HistoryScreen:
        screen = HistoryScreen(self.database)
        screen.resumed.connect(self._resume)
        screen.deleted.connect(lambda: self._discard("table", "play"))
        return screen

    @cached_property
    def calculator(self) -> CalculatorScreen:
        return CalculatorScreen()

    @cached_property
    def classroom(self) -> ClassroomScreen:
        return ClassroomScreen(self.database)

    @cached_property
    def glossary(self) -> GlossaryScreen:
        screen = GlossaryScreen()
        screen.closed.connect(self.toggle_glossary)
        return screen

    def toggle_glossary(self) -> None:
        self.show_screen(self._before_glossary if self.current == "glossary" else "glossary")

    def show_screen(self, name: str) -> None:
        if name != "glossary":
            self._before_glossary = name
        self.current, screen = name, getattr(self, name)
        if self._screens.indexOf(screen) < 0:
            self._screens.addWidget(screen)
        self._screens.setCurrentWidget(screen)
        self.rail.mark(name)
        self.setWindowTitle(f"{SCREENS[name]} – Cribtutor")
        screen.enter()

    def open_lesson(self, lesson: Lesson) -> None:
        self.show_screen("learn")
        self.learn.open_lesson(lesson)

    def look_up(self, lesson: Lesson, step: int) -> None:
        way_back = partial(self.show_screen, self.current)
        self.show_screen("learn")
        self.learn.look_up(lesson, step, way_back)

    def open_drill(self, subject: Subject | None) -> None:
        self.show_screen("practice")
        self.practice.menu.start(subject)

    def open_review(self, saved: SavedGame) -> None:
        self.show_screen("history")
        self.history.show_review(saved)

    def try_again(self, task: Task) -> None:
        self.show_screen("practice")
        self.practice.start(Again(task), way_back=partial(self.show_screen, "history"))

    def open_placement(self) -> None:
        self.show_screen("practice")
        self.practice.menu.placement.click()

    def start_afresh(self) -> None:
        """Build the screens again, after the data under them has been replaced."""
        self._discard(*SCREENS)
        self.show_screen(self.current)

    def _discard(self, *names: str) -> None:
        for name in names:
            if screen := vars(self).pop(name, None):
                self._screens.removeWidget(screen)
                screen.deleteLater()

    def _resume(self, saved: SavedGame) -> None:
        if saved.journal.game.agreement.computer in list(Level):
            self.show_screen("play")
            self.play.resume(saved)
        else:
            self.table.table.resume(saved)
            self.show_screen("table")
