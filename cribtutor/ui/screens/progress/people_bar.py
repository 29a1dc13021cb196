"""Choosing the learner, and adding, renaming, merging, exporting, restoring and deleting people."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.activities.practice.progress import portfolio_file, read_portfolio
from cribtutor.rules.agreement import tidy_name
from cribtutor.rules.words import shortened
from cribtutor.storage.database import Database
from cribtutor.storage.people import People, Undo
from cribtutor.storage.portfolios import add_portfolio, delete_person, merge_people, portfolio_of
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.user_files import ask_for_file, ask_to_save

_FILES = "Learner files (*.json)"


class PeopleBar(QWidget):
    changed = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database, self._people = database, People(database)
        # What can be undone, the latest last: its words, its person, and how.
        self._done: list[tuple[str, str, Undo]] = []
        self.who, self.name, self.outcome = DropDown("Learner", 12), QLineEdit(), Outcome()
        self.name.setAccessibleName("Name")
        self.name.setPlaceholderText("A name")
        self.manage = Button("Manage people", self._toggle)
        self.add, self.rename = Button("Add", self._add), Button("Rename", self._rename)
        self.export = Button("Export…", self._ask_to_export)
        self.restore = Button(
            "Restore…", lambda: ask_for_file(self, "Restore", _FILES, self._restore)
        )
        self.delete, self.undo = Button("Delete", self._delete), Button("", self.undo_latest)
        self.same_as, self.merge = DropDown("The same person as"), Button("Merge", self._merge)
        self._same = Label("", wrap=True)
        self._merging = holding(row((self._same, 1), (self.same_as, 1), self.merge, spacing=6))
        buttons = (self.add, self.rename, self.export, self.restore, self.delete)
        naming = row((self.name, 1), Flow(buttons, 6), spacing=6)
        self._tools = holding(column(naming, self._merging, spacing=6))
        head = row(Label("Progress", "title"), None, self.who, self.manage)
        self.setLayout(column(head, self._tools, row((self.outcome, 1), self.undo)))
        self._tools.hide()
        self.who.activated.connect(self._choose)
        self.name.returnPressed.connect(self._add)

    def refresh(self) -> None:
        names, current = self._people.names, self._people.current
        self.who.show_people(names, current)
        self.same_as.setPlaceholderText("Choose who")
        self.same_as.show_people({each: name for each, name in names.items() if each != current})
        self._same.setText(f"Under two names? {names[current]} is the same person as")
        self._merging.setVisible(len(names) > 1)
        self.undo.setVisible(bool(self._done))
        if self._done:
            self.undo.setText(f"Undo {self._done[-1][0]}")

    def undo_latest(self) -> None:
        if self._done:
            what, person, undo = self._done.pop()
            with self.outcome.of(f"Undid {what}."):
                undo()
            self._switch(person)

    def _toggle(self) -> None:
        self._tools.setVisible(self._tools.isHidden())
        if self._tools.isVisible():
            self.name.setFocus()

    def _choose(self) -> None:
        self.outcome.say("")
        self._switch(self.who.currentData())

    def _switch(self, person: str) -> None:
        self._people.choose(person)
        self.name.clear()
        self.changed.emit()

    @property
    def _chosen(self) -> tuple[str, str]:
        person = self._people.current
        return person, self._people.names[person]

    def _did(self, doing: str, person: str, name: str, undo: Undo) -> None:
        self._done.append((f"{doing} {shortened(name)}", person, undo))
        self._switch(self._people.current)

    def _add(self) -> None:
        with self.outcome.of():
            self._switch(self._people.add(self.name.text()))

    def _rename(self) -> None:
        (person, name), typed = self._chosen, tidy_name(self.name.text())
        with self.outcome.of(f"{name} is now {typed}, in every game too."):
            self._did("renaming", person, name, self._people.rename(person, typed))

    def _merge(self) -> None:
        (person, name), into = self._chosen, self.same_as.currentData()
        if into is None:
            self.outcome.report(f"Choose who {name} is the same person as.", failed=True)
            return
        with self.outcome.of(
            f"{name}’s games and progress are now {self.same_as.currentText()}’s."
        ):
            self._did("merging", person, name, merge_people(self._database, person, into))

    def _delete(self) -> None:
        person, name = self._chosen
        with self.outcome.of(
            f"Deleted {name}, with all their progress. Their games stay in History."
        ):
            self._did("deleting", person, name, delete_person(self._database, person))
        # Put away, so that a double click cannot take the next person too.
        self._tools.hide()
        self.undo.setFocus()

    def _ask_to_export(self) -> None:
        def contents(_: Path) -> bytes:
            return portfolio_file(portfolio_of(self._database, self._people.current))

        name = Path("cribtutor-learner.json")
        ask_to_save(self, self.outcome, "Export this learner", _FILES, name, contents)

    def _restore(self, path: Path) -> None:
        with self.outcome.of(f"Restored {path.name}."):
            self._switch(add_portfolio(self._database, read_portfolio(path)))
