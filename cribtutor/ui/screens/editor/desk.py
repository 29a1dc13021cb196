"""Where a lesson is written: its outline, the page in hand, and the previews."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.editor.editing import Editing
from cribtutor.activities.editor.fields import Field
from cribtutor.activities.editor.rehearsal import Rehearsal
from cribtutor.learning.course.draft_format import Entry
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import Panes, column, grid, holding, row
from cribtutor.ui.controls.basic import Button, Label, Outcome, Switch
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.screens.editor.kind_menu import KindMenu
from cribtutor.ui.screens.editor.outline import Outline
from cribtutor.ui.screens.editor.page_form import PageForm
from cribtutor.ui.screens.editor.previews import Previews
from cribtutor.ui.shell.navigator import Navigator

_MARGIN, _GAP = 14, 10
_OUTLINE, _LEAST_FOR_THREE = 200, 860
_SAVED = "Saved. It is at the end of Learn, under Your own lessons, and ready for Classroom."


class Desk(QWidget):
    """Without room for three columns, the previews take turns with the form."""

    closed = Signal()

    def __init__(self, navigator: Navigator, rehearsal: Rehearsal) -> None:
        super().__init__()
        self.editing: Editing
        self._navigator = navigator
        self.outline, self.form, self.menu = Outline(), PageForm(), KindMenu()
        self.previews, self.outcome = Previews(navigator, rehearsal), Outcome()
        self.leave, self.state = (
            Button("‹ My lessons", self.closed.emit),
            Label("", "muted", wrap=True),
        )
        self.undo, self.main = (
            Button("Undo", self.take_back),
            Button("", self._press_main, "primary"),
        )
        self.present = Button("Present", lambda: navigator.present_lesson(self.editing.lesson))
        self.peek = Switch("Preview")
        self.add = Button("+ Add a step", self._offer_kinds)
        self.up = Button("Move ↑", lambda: self._act(lambda: self.editing.move(-1)), "narrow")
        self.down = Button("Move ↓", lambda: self._act(lambda: self.editing.move(1)), "narrow")
        self.copy = Button("Copy", lambda: self._act(self.editing.duplicate), "narrow")
        self.delete = Button("Delete", self._delete, "narrow")
        self._middle = Panes()
        for pane in (self.form, self.menu):
            self._middle.addWidget(pane)
        tools = grid((self.up, self.down, self.copy, self.delete), 2, 4)
        self._steps = holding(column((self.outline, 1), self.add, tools, spacing=4))
        self._body = row(self._steps, (self._middle, 1), spacing=_GAP)
        head = row(
            self.leave, (self.state, 1), Flow((self.peek, self.undo, self.present, self.main), 6)
        )
        writing = holding(column(head, self.outcome, (self._body, 1)))
        self._whole = row((writing, 4), (self.previews, 3), spacing=_MARGIN, margin=_MARGIN)
        self.setLayout(self._whole)
        self.outline.chosen.connect(lambda place: self._act(lambda: self.editing.turn_to(place)))
        self.form.entered.connect(self._enter)
        self.menu.chosen.connect(self._add)
        self.menu.cancel.clicked.connect(self._withdraw_kinds)
        self.peek.toggled.connect(self._share_width)

    def open(self, editing: Editing) -> None:
        self.editing = editing
        self.peek.setChecked(False)
        self.outcome.say("")
        self._show_page()
        self.form.take_focus()

    def take_back(self) -> None:
        self._retrace(self.editing.undo)

    def do_again(self) -> None:
        self._retrace(self.editing.redo)

    def minimumSizeHint(self) -> QSize:
        """It can be as narrow as two columns, though there may be three now."""
        width = self._steps.minimumSizeHint().width() + self.form.minimumSizeHint().width()
        return QSize(width + 2 * _MARGIN + _GAP, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def _share_width(self) -> None:
        narrow = self.width() < scaled(_LEAST_FOR_THREE)
        peeking = narrow and self.peek.isChecked()
        self._steps.setFixedWidth(min(scaled(_OUTLINE), self.width() // 3))
        home, share = (self._body, 1) if narrow else (self._whole, 3)
        if home.indexOf(self.previews) < 0:
            home.addWidget(self.previews, share)
        self.peek.setVisible(narrow)
        self._middle.setVisible(not peeking)
        self.previews.setVisible(peeking or not narrow)

    def _act(self, action: Callable[[], None], success: str = "") -> None:
        """For anything after which the page in hand may be another."""
        with self.outcome.of(success):
            action()
        self._show_page()

    def _show_page(self) -> None:
        self._middle.setCurrentWidget(self.form)
        self.form.show_page(self.editing)
        self.previews.show_step(self.editing.proof, self.editing.step)
        self._show_state()

    def _enter(self, field: Field, entry: Entry) -> None:
        self.editing.enter(field.key, entry)
        self.outcome.say("")
        self.form.refresh()
        self.previews.follow_typing(self.editing.proof, field.moment)
        self._show_state()

    def _show_state(self) -> None:
        editing = self.editing
        self.outline.show_pages(editing)
        self.state.setText(editing.state)
        self.main.setText("Open in Learn" if editing.is_saved else "Save lesson")
        self.present.setVisible(editing.is_saved)
        self.undo.setText(f"Undo {editing.undoable}".strip())
        self.undo.setEnabled(bool(editing.undoable))
        self.up.setEnabled(editing.can_move(-1))
        self.down.setEnabled(editing.can_move(1))
        self.copy.setEnabled(editing.place > 0)
        self.delete.setEnabled(editing.can_delete)

    def _retrace(self, action: Callable[[], str]) -> None:
        """The field that changes back takes the focus, so that the change is seen."""
        key = action()
        self.outcome.say("")
        self._show_page()
        if key:
            self.form.turn_to_field(key)
        else:
            self.outline.setFocus()

    def _offer_kinds(self) -> None:
        self.peek.setChecked(False)
        self._middle.setCurrentWidget(self.menu)
        self.menu.take_focus()

    def _withdraw_kinds(self) -> None:
        self._middle.setCurrentWidget(self.form)
        self.add.setFocus()

    def _add(self, kind: str) -> None:
        self._act(lambda: self.editing.add(kind))
        self.form.turn_to_field("title", select=True)

    def _delete(self) -> None:
        self._act(self.editing.delete, f"Deleted step {self.editing.place}. Undo brings it back.")

    def _press_main(self) -> None:
        if self.editing.is_saved:
            self._navigator.open_lesson(self.editing.lesson)
            return
        self._act(self.editing.save, _SAVED)
        if self.outcome.failed:
            self.peek.setChecked(False)
            self.form.take_focus()
