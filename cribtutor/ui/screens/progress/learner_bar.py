"""Choosing, adding, renaming, exporting, restoring and deleting learners."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.activities.practice.progress import portfolio_file, read_portfolio
from cribtutor.storage.learners import Learners, Portfolio
from cribtutor.ui.controls.arranging import column, holding, row
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.user_files import ask_for_file, ask_to_save

_FILES = "Learner files (*.json)"


class LearnerBar(QWidget):
    changed = Signal()

    def __init__(self, learners: Learners) -> None:
        super().__init__()
        self._learners = learners
        self._deleted: Portfolio | None = None
        self.who, self.name, self.outcome = DropDown("Learner", 12), QLineEdit(), Outcome()
        self.name.setAccessibleName("Name")
        self.name.setPlaceholderText("A name")
        self.manage = Button("Manage learners", self._toggle)
        self.add, self.rename = Button("Add", self._add), Button("Rename", self._rename)
        self.export = Button("Export…", self._ask_to_export)
        self.restore = Button(
            "Restore…", lambda: ask_for_file(self, "Restore", _FILES, self._restore)
        )
        self.delete, self.undo = Button("Delete", self._delete), Button("Undo", self._undo)
        buttons = (self.add, self.rename, self.export, self.restore, self.delete)
        self._tools = holding(row((self.name, 1), Flow(buttons, 6), spacing=6))
        head = row(Label("Progress", "title"), None, self.who, self.manage)
        self.setLayout(column(head, self._tools, row(self.undo, (self.outcome, 1))))
        self._tools.hide()
        self.undo.hide()
        self.who.activated.connect(lambda: self._switch(self.who.currentData()))
        self.name.returnPressed.connect(self._add)

    def refresh(self) -> None:
        self.who.clear()
        for learner, name in self._learners.names.items():
            self.who.addItem(name, learner)
        self.who.setCurrentIndex(self.who.findData(self._learners.current))

    def _toggle(self) -> None:
        self._tools.setVisible(self._tools.isHidden())
        if self._tools.isVisible():
            self.name.setFocus()

    def _switch(self, learner: str) -> None:
        self._learners.choose(learner)
        self.name.clear()
        self.undo.hide()
        self.changed.emit()

    def _add(self) -> None:
        with self.outcome.of():
            self._switch(self._learners.add(self.name.text()))

    def _rename(self) -> None:
        with self.outcome.of():
            self._learners.rename(self._learners.current, self.name.text())
            self._switch(self._learners.current)

    def _ask_to_export(self) -> None:
        def contents(_: Path) -> bytes:
            return portfolio_file(self._learners.portfolio(self._learners.current))

        name = Path("cribtutor-learner.json")
        ask_to_save(self, self.outcome, "Export this learner", _FILES, name, contents)

    def _restore(self, path: Path) -> None:
        with self.outcome.of(f"Restored {path.name}."):
            self._switch(self._learners.restore(read_portfolio(path)))

    def _delete(self) -> None:
        self._deleted = self._learners.portfolio(self._learners.current)
        with self.outcome.of(f"Deleted {self._deleted.name}, with all their progress."):
            self._learners.delete(self._learners.current)
            self._switch(self._learners.current)
        # Put away, so that a double click cannot take the next learner too.
        self._tools.hide()
        self.undo.show()
        self.undo.setFocus()

    def _undo(self) -> None:
        with self.outcome.of():
            if self._deleted:
                self._switch(self._learners.restore(self._deleted))
