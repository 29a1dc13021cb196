"""The lesson editor: the list of one's lessons, the one being written, or a try of it."""

from functools import cached_property

from cribtutor.activities.editor.editing import Editing
from cribtutor.activities.editor.library import Library
from cribtutor.activities.editor.rehearsal import Rehearsal
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.exercises.sitting_view import SittingView
from cribtutor.ui.controls.user_files import write_whole
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.editor.desk import Desk
from cribtutor.ui.screens.editor.lesson_list import LessonList
from cribtutor.ui.shell.navigator import Navigator

_BACK = "Back to writing"


class EditorScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self._library, self._rehearsal = Library(database, write_whole), Rehearsal()
        self.lessons, self.desk = LessonList(self._library), Desk(navigator, self._rehearsal)
        for page in (self.lessons, self.desk):
            self.addWidget(page)
        self.on_undo, self.on_redo = self._undo, self._redo
        self.lessons.opened.connect(self._open)
        self.desk.closed.connect(self._show_lessons)
        self.desk.previews.try_it.clicked.connect(self._try)
        self.destroyed.connect(self._rehearsal.close)
        if editing := Editing.as_left(self._library):
            self._open(editing)

    @cached_property
    def trial(self) -> SittingView:
        view = SittingView(self.navigator, _BACK, lambda: None)
        view.left.connect(self._show_desk)
        words = Label("You are trying your lesson. Nothing is recorded.", "small", wrap=True)
        banner = holding(row((words, 1), Button(_BACK, self._show_desk), margin=4), "notice")
        self._trying = holding(column(banner, (view, 1), spacing=0))
        self.addWidget(self._trying)
        return view

    def enter(self) -> None:
        if self.currentWidget() is self.lessons:
            self._show_lessons()
        else:
            self._show_desk()

    def edit(self, lesson: Lesson | None) -> None:
        if lesson is None:
            self._show_lessons()
        elif own := self._library.holding(lesson):
            self._open(Editing.of(self._library, own))
        else:
            self._open(Editing.copy_of(self._library, lesson))

    def _open(self, editing: Editing) -> None:
        self.setCurrentWidget(self.desk)
        self.desk.open(editing)

    def _show_lessons(self) -> None:
        if self.currentWidget() is not self.lessons:
            self.desk.editing.close()
        self.lessons.refresh()
        self.setCurrentWidget(self.lessons)
        self.lessons.setFocus()

    def _show_desk(self) -> None:
        self.setCurrentWidget(self.desk)
        self.desk.outline.setFocus()

    def _try(self) -> None:
        editing, trial = self.desk.editing, self.trial
        self.setCurrentWidget(self._trying)
        trial.play(self._rehearsal.sitting(editing.proof.lesson, editing.step))

    def _undo(self) -> None:
        if self.currentWidget() is self.desk:
            self.desk.take_back()
        elif self.currentWidget() is self.lessons:
            self.lessons.take_back()

    def _redo(self) -> None:
        if self.currentWidget() is self.desk:
            self.desk.do_again()
