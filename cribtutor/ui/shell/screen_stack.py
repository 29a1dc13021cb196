"""The navigator at work: it builds each screen on first use, and shows one at a time."""

from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal, overload

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QAccessible, QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QStackedWidget, QWidget

from cribtutor.storage import settings
from cribtutor.storage.classroom import Program, Showing
from cribtutor.storage.database import Change, Database
from cribtutor.ui.controls.arranging import scrolling
from cribtutor.ui.controls.camera.slot import is_a_photo
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.shell.backing_up import restored
from cribtutor.ui.shell.navigator import ASIDES, ScreenName

if TYPE_CHECKING:
    from cribtutor.activities.aloud.bulletin import Reported
    from cribtutor.activities.lessons.exercise import Task
    from cribtutor.learning.course.lesson_format import Lesson
    from cribtutor.learning.diagnosis.mistakes import Mistake
    from cribtutor.learning.schedule.skills import Subject
    from cribtutor.learning.sheets.order import Order
    from cribtutor.rules.show import Hand
    from cribtutor.storage.games import SavedGame
    from cribtutor.ui.screens.calculator.screen import CalculatorScreen
    from cribtutor.ui.screens.classroom.screen import ClassroomScreen
    from cribtutor.ui.screens.editor.screen import EditorScreen
    from cribtutor.ui.screens.history.screen import HistoryScreen
    from cribtutor.ui.screens.learn.screen import LearnScreen
    from cribtutor.ui.screens.play.screen import PlayScreen
    from cribtutor.ui.screens.practice.screen import PracticeScreen
    from cribtutor.ui.screens.table.screen import TableScreen
    from cribtutor.ui.sound.commentary import Commentary

# Sound waits this many milliseconds, so that the screen is drawn first.
_AFTER_A_FRAME, _AFTER_THE_START = 35, 400


class _Holder(QWidget):
    """Asks for the screen's least size, so that it scrolls rather than being clipped.

    A layout would ask for the height that it prefers.
    """

    def __init__(self, screen: QWidget) -> None:
        super().__init__()
        self.held = screen
        screen.setParent(self)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.setMinimumSize(self.held.minimumSizeHint())
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.held.resize(self.size())


class ScreenStack(QStackedWidget):
    shown = Signal()
    warned = Signal(str)

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self.current = self._before_aside = ScreenName.LEARN
        self._built: dict[ScreenName, tuple[Screen, QScrollArea]] = {}
        self._untold: dict[QWidget, tuple[Reported, str]] = {}
        self._drawn = QTimer(self, singleShot=True)
        self._drawn.timeout.connect(self._let_it_be_heard)

    def __getitem__(self, name: ScreenName) -> Screen:
        if name not in self._built:
            module = import_module(f"cribtutor.ui.screens.{name}.screen")
            kind: type[Screen] = getattr(module, f"{name.title()}Screen")
            screen = kind(self._database, self)
            area = scrolling(_Holder(screen))
            self.addWidget(area)
            self._built[name] = (screen, area)
        return self._built[name][0]

    def show_screen(self, name: ScreenName) -> None:
        screen, before, self.current = self[name], self.current, name
        if name not in ASIDES:
            self._before_aside = name
        if name != before and (QAccessible.isActive() or "commentary" in vars(self)):
            self.commentary.turn_to(screen, name.label)
        self.setCurrentWidget(self._built[name][1])
        self.shown.emit()
        screen.enter()
        # Only a screen that has opened is remembered for the next start.
        if self.current not in (*ASIDES, ScreenName.WELCOME):
            settings.SCREEN.set(self._database, self.current)

    def toggle_aside(self, name: ScreenName) -> None:
        self.show_screen(self._before_aside if self.current == name else name)

    def close_aside(self) -> None:
        self.show_screen(self._before_aside)

    def open_file(self, path: Path) -> None:
        if ".toml" in path.name.lower():
            self._go(ScreenName.LEARN).open_file(path)
        elif path.suffix.lower() in (".zip", ".db"):
            self.restore(path)
        elif is_a_photo(path):
            self._go(ScreenName.CALCULATOR).read_photo(path)
        else:
            self._go(ScreenName.HISTORY).import_from(path)

    def restore(self, path: Path) -> None:
        self.warn(restored(self._database, path))

    def open_lesson(self, lesson: "Lesson") -> None:
        self._go(ScreenName.LEARN).open_lesson(lesson)

    def present_lesson(self, lesson: "Lesson") -> None:
        self._go(ScreenName.CLASSROOM).present(Program(Showing.LESSON, lesson.id))

    def present(self, program: Program) -> None:
        way_back = partial(self.show_screen, self.current)
        self._go(ScreenName.CLASSROOM).present(program, way_back)

    def prepare_to_print(self, order: "Order") -> None:
        self._go(ScreenName.CLASSROOM).prepare_to_print(order)

    def edit_lesson(self, lesson: "Lesson | None") -> None:
        self._go(ScreenName.EDITOR).edit(lesson)

    def look_up(self, mistake: "Mistake") -> None:
        way_back = partial(self.show_screen, self.current)
        self._go(ScreenName.LEARN).look_up(mistake, way_back)

    def open_drill(self, subject: "Subject | None") -> None:
        self._go(ScreenName.PRACTICE).drill(subject)

    def open_placement(self) -> None:
        self._go(ScreenName.PRACTICE).start_placement()

    def try_again(self, task: "Task") -> None:
        way_back = partial(self.show_screen, self.current)
        self._go(ScreenName.PRACTICE).try_again(task, way_back)

    def open_review(self, saved: "SavedGame") -> None:
        self._go(ScreenName.HISTORY).show_review(saved)

    def resume(self, saved: "SavedGame") -> None:
        # Like a screen, the computer is loaded on first use.
        from cribtutor.activities.games.computer import can_take_its_seat

        self._go_to_game(against_computer=can_take_its_seat(saved.journal)).resume(saved)

    def peg_at_the_table(self, hand: "Hand") -> None:
        self._go(ScreenName.TABLE).bring(hand)

    def open_tournament(self, group: str = "") -> None:
        if group:
            settings.GROUP.set(self._database, group)
        settings.GROUP_TAB.set(self._database, "tournament")
        self.show_screen(ScreenName.GROUPS)

    def new_game(self) -> None:
        self._go_to_game(against_computer=self.current == ScreenName.PLAY).ask_for_new_game()

    @cached_property
    def commentary(self) -> "Commentary":
        from cribtutor.ui.sound.commentary import Commentary

        return Commentary(self._database, self)

    def tell(self, activity: "Reported", view: QWidget, keys: str = "") -> None:
        if QAccessible.isActive():
            # A screen reader must have the words before the focus moves.
            self.commentary.follow(activity, view, keys)
        else:
            self._untold[view] = (activity, keys)
        self._drawn.start(_AFTER_A_FRAME if self.isVisible() else _AFTER_THE_START)

    def warn(self, words: str) -> None:
        self.warned.emit(words)

    def follow(self, change: Change) -> None:
        showing = self.current in self._built
        for name, (screen, area) in list(self._built.items()):
            if change & screen.built_from or change is Change.EVERYTHING:
                del self._built[name]
                self.removeWidget(area)
                area.deleteLater()
            else:
                screen.follow(change)
        if Change.LOOK in change:
            # The size of text may have changed, so every widget shares out its room again.
            for widget in self.findChildren(QWidget):
                QApplication.sendEvent(widget, QResizeEvent(widget.size(), widget.size()))
        if showing and self.current not in self._built:
            self.show_screen(self.current)

    def _let_it_be_heard(self) -> None:
        untold, self._untold = self._untold, {}
        for view, (activity, keys) in untold.items():
            self.commentary.follow(activity, view, keys)
        self.commentary.play()

    def _go_to_game(self, *, against_computer: bool) -> "PlayScreen | TableScreen":
        return self._go(ScreenName.PLAY) if against_computer else self._go(ScreenName.TABLE)

    @overload
    def _go(self, name: Literal[ScreenName.LEARN]) -> "LearnScreen": ...
    @overload
    def _go(self, name: Literal[ScreenName.PRACTICE]) -> "PracticeScreen": ...
    @overload
    def _go(self, name: Literal[ScreenName.TABLE]) -> "TableScreen": ...
    @overload
    def _go(self, name: Literal[ScreenName.PLAY]) -> "PlayScreen": ...
    @overload
    def _go(self, name: Literal[ScreenName.HISTORY]) -> "HistoryScreen": ...
    @overload
    def _go(self, name: Literal[ScreenName.EDITOR]) -> "EditorScreen": ...
    @overload
    def _go(self, name: Literal[ScreenName.CALCULATOR]) -> "CalculatorScreen": ...
    @overload
    def _go(self, name: Literal[ScreenName.CLASSROOM]) -> "ClassroomScreen": ...
    def _go(self, name: ScreenName) -> Screen:
        self.show_screen(name)
        return self[name]
