"""Pasting or opening a list of names, beside what is understood of it."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from cribtutor.activities.groups.intake import Arrival, Intake
from cribtutor.activities.groups.name_lists import Layout, read_names, text_of
from cribtutor.rules.words import people, shortened
from cribtutor.storage.database import Database
from cribtutor.storage.groups import Group
from cribtutor.ui.controls.arranging import column, holding, row, stack_when
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.grid_view import GridView
from cribtutor.ui.controls.user_files import ask_for_file
from cribtutor.ui.controls.zooming import in_tight_window
from cribtutor.ui.screens.groups.errand import Errand

_LISTS = "Lists of names (*.csv *.xlsx *.txt *.tsv)"
_HOW = "One on each line, or with commas between them, or columns copied from a spreadsheet."
_WHY = (
    "A group is a class or a club. Mark its worksheets to see what each pupil misunderstands, "
    "or run a tournament for it."
)


class NamesPage(Errand):
    """`saved` gives the id of the group."""

    saved = Signal(str)

    def __init__(self, database: Database) -> None:
        super().__init__("Cancel")
        self._database = database
        self._group: Group | None = None
        self._chosen_layout: Layout | None = None
        self.intake = Intake(database, None, ())
        self.group_name = QLineEdit(placeholderText="Such as Room 12, or Tuesday Club")
        self.group_name.setAccessibleName("The group’s name")
        self.text = QPlainTextEdit(placeholderText=_HOW, tabChangesFocus=True)
        self.text.setAccessibleName("Names")
        self.open = Button(
            "Open a file…", lambda: ask_for_file(self, "Open a list", _LISTS, self.open_file)
        )
        self.save = Button("", self._save, "primary")
        self.list, self.columns = GridView("What was understood"), DropDown("Columns read as", 18)
        self.columns.addItems(list(Layout))
        self.switch = Button("", lambda: self._switch([self.list.item]))
        self.switch_all = Button("The same for all", self._switch_all)
        self._why, self._note = Label(_WHY, wrap=True), Label("", "muted", wrap=True)
        self._naming = holding(
            column(Label("The group’s name", "strong"), self.group_name, spacing=4)
        )
        self._reading = holding(row(Label("Columns read as", "missed"), (self.columns, 1)))
        typing = column(
            self._naming, row(Label("Names", "strong"), None, self.open), (self.text, 1)
        )
        self._count = Label("", "strong", wrap=True)
        self._switches = Flow((self.switch, self.switch_all), 6)
        understood = column(self._count, self._note, self._reading, (self.list, 1), self._switches)
        self._parts = row((typing, 2), (understood, 3), spacing=18)
        self.arrange((self.leave, self.save), self._why, (self._parts, 1))
        self.setFocusProxy(self.text)
        self.text.textChanged.connect(self._read)
        self.columns.activated.connect(self._choose_layout)
        self.list.chosen.connect(self._offer_switch)
        self.group_name.returnPressed.connect(self.text.setFocus)

    def begin(self, group: Group | None, *, can_leave: bool = True) -> None:
        """Without a group, it makes a new one."""
        self._group, self._chosen_layout = group, None
        self.eyebrow.setText(group.name.upper() if group else "GROUPS")
        self.title.setText("Add people" if group else "A new group")
        for part in (self._naming, self._why):
            part.setVisible(group is None)
        self.leave.setVisible(can_leave)
        self.group_name.clear()
        self.text.clear()
        self._read()
        (self.text if group else self.group_name).setFocus()

    @property
    def is_under_way(self) -> bool:
        return bool(self.text.toPlainText())

    def open_file(self, path: Path) -> None:
        with self.outcome.of():
            text, note = text_of(path)
        if not self.outcome.failed:
            self._chosen_layout = None
            self.text.setPlainText(text)
            self._note.say(f"{note} {self._note.text()}".strip())
            self.group_name.setText(self.group_name.text() or path.stem)

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._parts, in_tight_window(self))

    def _read(self) -> None:
        self.intake, layout, note = Intake(self._database, self._group, ()), None, ""
        with self.outcome.of():
            found = read_names(self.text.toPlainText(), self._chosen_layout)
            self.intake = Intake(self._database, self._group, found.names)
            layout, note = found.layout, found.note
            self.intake.check()
        self._note.say(note)
        self._reading.setVisible(layout is not None)
        self.columns.setCurrentText(layout or "")
        self._list(0)

    def _list(self, line: int) -> None:
        arrivals, joining = self.intake.arrivals, len(self.intake.joining)
        columns = {
            "Name": lambda each: shortened(each.label, 30),
            "Taken as": lambda each: each.remark,
        }
        self.list.show_items(arrivals, columns, ("Name",), line)
        doubtful = any(each.namesake for each in arrivals)
        advice = " Some names are known already: choose one to say who it is." if doubtful else ""
        self._count.setText(
            f"Understood: {people(len(arrivals))}.{advice}"
            if arrivals
            else "The names will be listed here, to check before you save."
        )
        self.save.setText(f"Add {people(joining)}" if self._group else "Save the group")
        self._switches.setVisible(doubtful)

    def _offer_switch(self) -> None:
        arrival: Arrival | None = self.list.item
        self._switches.setEnabled(bool(arrival and arrival.namesake))
        same = arrival and arrival.same
        self.switch.setText("This is someone else" if same else "This is the same person")
        self.switch_all.setText("All are others" if same else "All are the same")

    def _switch(self, arrivals: list[Arrival]) -> None:
        self.intake.switch(arrivals)
        self._list(self.list.currentIndex().row())

    def _switch_all(self) -> None:
        self._switch([each for each in self.intake.arrivals if each.same == self.list.item.same])

    def _choose_layout(self) -> None:
        self._chosen_layout = Layout(self.columns.currentText())
        self._read()

    def _save(self) -> None:
        with self.outcome.of():
            # A list that cannot be read is refused for its own reason, not as an empty one.
            read_names(self.text.toPlainText(), self._chosen_layout)
            joining = len(self.intake.joining)
            group = self.intake.save(self.group_name.text())
            self.text.clear()
            self.saved.emit(group.id)
            self.ended.emit(f"Added {people(joining)} to {group.name}.")
