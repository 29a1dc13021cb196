"""The editor's first page: ways to begin, and the lessons that one has written."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.editor.editing import Editing
from cribtutor.activities.editor.library import Library, OwnLesson
from cribtutor.activities.lessons.shelf import shelf
from cribtutor.rules.words import quoted, shortened
from cribtutor.ui.controls.arranging import clear, column, holding, row, scrolling, stack_when
from cribtutor.ui.controls.basic import Button, Label, Outcome, Panel
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.user_files import LESSON_FILES, ask_to_save
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.controls.zooming import in_tight_window

_NEW = "Explain with cards on the table, set hands to count, and ask questions of your own."
_COPY = "Take any lesson and make it yours. The original stays as it is."
_NONE_YET = "None yet. Whatever you begin is kept here, finished or not."
_LONGEST_TITLE = 60


class LessonRow(Panel):
    def __init__(self, own: OwnLesson, actions: dict[str, Callable[[OwnLesson], object]]) -> None:
        super().__init__()
        self.buttons = {name: Button(name, partial(act, own)) for name, act in actions.items()}
        for name, button in self.buttons.items():
            button.setAccessibleName(f"{name.rstrip('…')}: {own.title}")
        title = Label(shortened(own.title, _LONGEST_TITLE), "heading", wrap=True)
        words = column(
            title, Label(own.state, "muted" if own.pages else "error", wrap=True), spacing=2
        )
        self._line = row((words, 1), Flow(self.buttons.values(), 6), margin=12)
        self.setLayout(self._line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._line, in_tight_window(self))


class LessonList(QWidget):
    """`opened` carries an `Editing`."""

    opened = Signal(object)

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self.rows: list[LessonRow] = []
        self.new = Button(
            "Write a new lesson", lambda: self.opened.emit(Editing.new(library)), "gold"
        )
        self.originals, self.copy = DropDown("Lesson to copy"), Button("Copy it", self._copy)
        self.outcome, self.undo = Outcome(), Button("Undo", self.take_back)
        fresh = column(
            Label("Start from nothing", "felt-title", wrap=True),
            Label(_NEW, "felt", wrap=True),
            None,
            row(self.new, None),
            margin=16,
        )
        copied = column(
            Label("Start from a copy", "title", wrap=True),
            Label(_COPY, wrap=True),
            None,
            row((self.originals, 1), self.copy),
            margin=16,
        )
        self._ways = row((holding(fresh, "felt"), 1), (holding(copied, "panel"), 1), spacing=10)
        self._rows = column()
        own = column(Label("YOUR OWN LESSONS", "eyebrow"), self._rows)
        body = scrolling(holding(column(self._ways, own, None, spacing=16)))
        news = row((self.outcome, 1), self.undo)
        self.setLayout(column(Label("Lesson editor", "title"), news, (body, 1), margin=MARGIN))
        self.setFocusProxy(self.new)

    def refresh(self) -> None:
        self.outcome.say("")
        self._list()

    def take_back(self) -> None:
        if what := self._library.undoable:
            self._act(self._library.undo, f"Undid {what}.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._ways, in_tight_window(self))

    def _list(self) -> None:
        place = max(0, self.originals.currentIndex())
        self.originals.clear()
        for lesson in shelf().lessons:
            self.originals.addItem(lesson.title, lesson)
        self.originals.setCurrentIndex(min(place, self.originals.count() - 1))
        clear(self._rows)
        self.rows = [LessonRow(own, self._actions_on(own)) for own in self._library.lessons()]
        for line in self.rows:
            self._rows.addWidget(line)
        if not self.rows:
            self._rows.addWidget(Label(_NONE_YET, "muted", wrap=True))
        self.undo.setText(f"Undo {self._library.undoable}")
        self.undo.setVisible(bool(self._library.undoable))

    def _actions_on(self, own: OwnLesson) -> dict[str, Callable[[OwnLesson], object]]:
        actions = (
            ("Edit", self._edit, own.pages),
            ("Drop changes", self._drop_changes, own.saved and own.draft),
            ("Share…", self._share, own.saved and not own.draft),
            ("Remove", self._remove, True),
        )
        return {name: act for name, act, offered in actions if offered}

    def _act(self, action: Callable[[], None], success: str) -> None:
        with self.outcome.of(success):
            action()
        self._list()
        (self.undo if self.undo.isVisible() else self.new).setFocus()

    def _copy(self) -> None:
        self.opened.emit(Editing.copy_of(self._library, self.originals.currentData()))

    def _edit(self, own: OwnLesson) -> None:
        self.opened.emit(Editing.of(self._library, own))

    def _drop_changes(self, own: OwnLesson) -> None:
        self._act(partial(self._library.drop_changes, own), "It is back as you last saved it.")

    def _remove(self, own: OwnLesson) -> None:
        self._act(partial(self._library.remove, own), f"Removed {quoted(own.title)}.")

    def _share(self, own: OwnLesson) -> None:
        def contents(_: Path) -> bytes:
            return self._library.contents(own)

        ask_to_save(
            self, self.outcome, "Save a copy to share", LESSON_FILES, Path(own.key), contents
        )
