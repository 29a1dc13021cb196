"""The main window: the rail, and the screen that it has chosen."""

from functools import cached_property

from PySide6.QtWidgets import QStackedWidget, QWidget

from cribtutor.learning.lessons import Lesson
from cribtutor.ui.calculator.screen import CalculatorScreen
from cribtutor.ui.learn.screen import LearnScreen
from cribtutor.ui.rail import Rail
from cribtutor.ui.screens import SCREENS
from cribtutor.ui.widgets.controls import row


class Window(QWidget):
    """Each screen is an attribute of its own name, built when it is first wanted."""

    def __init__(self) -> None:
        super().__init__()
        self.rail, self._screens = Rail(), QStackedWidget()
        self.setLayout(row(self.rail, (self._screens, 1), spacing=0))
        self.setMinimumSize(1024, 700)
        self.resize(1280, 800)
        self.rail.chosen.connect(self.show_screen)

    @cached_property
    def learn(self) -> LearnScreen:
        return LearnScreen()

    @cached_property
    def calculator(self) -> CalculatorScreen:
        return CalculatorScreen()

    def show_screen(self, name: str) -> None:
        screen = getattr(self, name)
        if self._screens.indexOf(screen) < 0:
            self._screens.addWidget(screen)
        self._screens.setCurrentWidget(screen)
        self.rail.mark(name)
        self.setWindowTitle(f"{SCREENS[name]} – Cribtutor")
        screen.take_focus()

    def open_lesson(self, lesson: Lesson) -> None:
        self.show_screen("learn")
        self.learn.open_lesson(lesson)
