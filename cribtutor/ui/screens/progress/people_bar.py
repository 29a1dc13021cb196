"""Choosing the learner, and adding, renaming, merging, exporting, restoring and deleting people."""

from collections.abc import Callable
from functools import partial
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
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.undo_bar import UndoBar
from cribtutor.ui.controls.user_files import ask_for_file, ask_to_save

_FILES = "Learner files (*.json)"


class PeopleBar(QWidget):
    changed = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database, self._people = database, People(database)
        self.who, self.name, self.bar = DropDown("Learner", 12), QLineEdit(), UndoBar()
        self.outcome = self.bar.outcome
        self.name.setAccessibleName("Name")
        self.name.setPlaceholderText("A name")
        self.manage = Button("Manage people", self._toggle)
        self.add, self.rename = Button("Add", self._add), Button("Rename", self._rename)
        self.export = Button("Export…", self._ask_to_export)
        self.restore = Button(
            "Restore…", lambda: ask_for_file(self, "Restore", _FILES, self._restore)
        )
        self.delete = Button("Delete", self._delete)
        self.same_as, self.merge = DropDown("The same person as"), Button("Merge", self._merge)
        self._same = Label("", wrap=True)
        self._merging = holding(row((self._same, 1), (self.same_as, 1), self.merge, spacing=6))
        buttons = (self.add, self.rename, self.export, self.restore, self.delete)
        naming = row((self.name, 1), Flow(buttons, 6), spacing=6)
        self._tools = holding(column(naming, self._merging, spacing=6))
        head = row(Label("Progress", "title"), None, self.who, self.manage)
        self.setLayout(column(head, self._tools, self.bar))
        self._tools.hide()
        self.bar.changed.connect(self._follow)
        self.who.activated.connect(self._choose)
        self.name.returnPressed.connect(self._add)

    def refresh(self) -> None:
        names, current = self._people.names, self._people.current
        self.who.show_people(names, current)
        self.same_as.setPlaceholderText("Choose who")
        self.same_as.show_people({each: name for each, name in names.items() if each != current})
        self._same.setText(f"Under two names? {names[current]} is the same person as")
        self._merging.setVisible(len(names) > 1)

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

    def _do(self, doing: str, news: str, act: Callable[[str], Undo]) -> None:
        person, name = self._chosen
        self.bar.do(person, f"{doing} {shortened(name)}", news, partial(act, person))

    def _follow(self, person: str) -> None:
        self._switch(person if person in self._people.names else self._people.current)

    def _add(self) -> None:
        with self.outcome.of():
            self._switch(self._people.add(self.name.text()))

    def _rename(self) -> None:
        (_, name), typed = self._chosen, tidy_name(self.name.text())
        news = f"{name} is now {typed}, in every game too."
        self._do("renaming", news, lambda person: self._people.rename(person, typed))

    def _merge(self) -> None:
        (_, name), into = self._chosen, self.same_as.currentData()
        if into is None:
            self.outcome.report(f"Choose who {name} is the same person as.", failed=True)
            return
        news = f"{name}’s games and progress are now {self.same_as.currentText()}’s."
        self._do("merging", news, lambda person: merge_people(self._database, person, into))

    def _delete(self) -> None:
        _, name = self._chosen
        news = f"Deleted {name}, with all their progress. Their games stay in History."
        self._do("deleting", news, partial(delete_person, self._database))
        # Put away, so that a double click cannot take the next person too.
        self._tools.hide()
        self.bar.button.setFocus()

    def _ask_to_export(self) -> None:
        def contents(_: Path) -> bytes:
            return portfolio_file(portfolio_of(self._database, self._people.current))

        name = Path("cribtutor-learner.json")
        ask_to_save(self, self.outcome, "Export this learner", _FILES, name, contents)

    def _restore(self, path: Path) -> None:
        with self.outcome.of(f"Restored {path.name}."):
            self._switch(add_portfolio(self._database, read_portfolio(path)))
