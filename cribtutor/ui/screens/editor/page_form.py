"""The fields of the page in hand, with those for a class on a tab of their own."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from cribtutor.activities.editor.editing import Editing
from cribtutor.activities.editor.fields import Field
from cribtutor.activities.editor.forms import FOR_A_CLASS, fields_on
from cribtutor.activities.editor.proof import WHOLE_PAGE
from cribtutor.ui.art.theme import TARGET
from cribtutor.ui.controls.arranging import column, holding, scroll_into_view, scrolling
from cribtutor.ui.controls.basic import Label, Panel
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.prose import Remark
from cribtutor.ui.screens.editor.boxes import Box, ProblemLine, box_for
from cribtutor.ui.screens.editor.typing_keys import TypingKeys

_UNDOING = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class PageForm(Panel):
    """`entered` carries a field and what is now in it."""

    entered = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._editing: Editing
        self.boxes: dict[str, Box] = {}
        self.heading, self.problem = Label("", "eyebrow", wrap=True), ProblemLine()
        self.tabs = Choices(
            "Part of the step", {False: "The step", True: "For a class"}, self._turn
        )
        self.reminder = Remark("", "news")
        self._column = column(None, spacing=12)
        self._scroller = scrolling(content := holding(self._column))
        self.keys = TypingKeys(content)
        parts = (
            self.heading,
            self.tabs,
            self.reminder,
            self.problem,
            (self._scroller, 1),
            self.keys,
        )
        self.setLayout(column(*parts, margin=12))

    def show_page(self, editing: Editing) -> None:
        """Afresh: another page, or the same one after an undo."""
        self._editing = editing
        self.heading.setText(editing.heading.upper())
        self.tabs.setVisible(editing.place > 0)
        self.reminder.say(editing.reminder)
        self._drop(*self.boxes)
        self.refresh()
        self._scroller.ensureVisible(0, 0)

    def refresh(self) -> None:
        """A box that is still wanted is left alone, so that typing in it goes on."""
        editing = self._editing
        for_a_class = editing.place and self.tabs.value
        wanted = FOR_A_CLASS if for_a_class else fields_on(editing.page)
        self._drop(*(key for key, box in self.boxes.items() if box.field not in wanted))
        problems = editing.proof.problems[editing.place]
        for place, field in enumerate(wanted):
            if field.key not in self.boxes:
                self._column.insertWidget(place, self._box(field))
            self.boxes[field.key].show_problem(problems.get(field.key))
        self.problem.show_problem(problems.get(WHOLE_PAGE))

    def take_focus(self) -> None:
        """At the page's first problem, or else at its top."""
        problems = self._editing.proof.problems[self._editing.place]
        self.turn_to_field(next(iter(problems), "") or "title")

    def turn_to_field(self, key: str, *, select: bool = False) -> None:
        """Ready to go on typing at its end, or with `select` over what is there."""
        self.tabs.choose(any(field.key == key for field in FOR_A_CLASS))
        self.refresh()
        box = self.boxes[key]
        box.take_focus(select=select)
        QTimer.singleShot(0, box, partial(scroll_into_view, box))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo in a box is the lesson's, not the box's own: the Edit menu is left to take it."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, _UNDOING))
        )

    def _box(self, field: Field) -> Box:
        box = self.boxes[field.key] = box_for(field, self._editing.page.entries[field.key])
        box.changed.connect(partial(self._enter, box))
        for edit in (*box.findChildren(QLineEdit), *box.findChildren(QPlainTextEdit)):
            edit.installEventFilter(self)
        return box

    def _enter(self, box: Box) -> None:
        self.entered.emit(box.field, box.entry)
        QTimer.singleShot(0, box, self._follow_cursor)

    def _follow_cursor(self) -> None:
        """With room under it for a problem, since a box that grows does not scroll itself."""
        edit, content = self.focusWidget(), self._scroller.widget()
        if isinstance(edit, QLineEdit | QPlainTextEdit) and content and content.isAncestorOf(edit):
            line = edit.cursorRect().bottom() if isinstance(edit, QPlainTextEdit) else edit.height()
            self._scroller.ensureVisible(0, edit.mapTo(content, QPoint(0, line)).y(), 0, TARGET)

    def _drop(self, *keys: str) -> None:
        for box in map(self.boxes.pop, keys):
            self.keys.aim_at(None)
            if box.isAncestorOf(self.focusWidget() or self):
                # Or the focus would walk through each of the other boxes as it went.
                self.heading.setFocus()
            self._column.removeWidget(box)
            box.hide()
            box.deleteLater()

    def _turn(self) -> None:
        self.refresh()
        self._scroller.ensureVisible(0, 0)
