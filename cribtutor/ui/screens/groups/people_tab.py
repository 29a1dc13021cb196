"""The group's list, with what can be done to one person and to the group as a whole."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.activities.groups.overview import Overview, Pupil
from cribtutor.rules.agreement import tidy_name
from cribtutor.rules.words import shortened
from cribtutor.storage.database import Database
from cribtutor.storage.groups import Groups
from cribtutor.storage.people import Undo
from cribtutor.ui.controls.arranging import column, holding, row, scrolling, stack_when
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.grid_view import GridView
from cribtutor.ui.controls.undo_bar import UndoBar
from cribtutor.ui.controls.zooming import in_tight_window
from cribtutor.ui.screens.groups.skills_tab import ask_to_export

_DELETING = (
    "Archive keeps everything. Delete erases the group, its people and their marks, "
    "and can be undone only until you quit."
)


class PeopleTab(QWidget):
    """`report_wanted` gives a `Pupil`."""

    report_wanted = Signal(object)

    def __init__(self, database: Database, overview: Callable[[], Overview], bar: UndoBar) -> None:
        super().__init__()
        self._groups, self._overview, self._bar = Groups(database), overview, bar
        self.list, self.name, self.group_name = GridView("People"), QLineEdit(), QLineEdit()
        self.name.setAccessibleName("This person’s name")
        self.group_name.setAccessibleName("The group’s name")
        self.rename, self.remove = Button("Rename", self._rename), Button("Remove", self._remove)
        self.report = Button("Print report", lambda: self.report_wanted.emit(self.list.item))
        self.rename_group, self.archive = (
            Button("Rename", self._rename_group),
            Button("", self._archive),
        )
        self.rename_group.setAccessibleName("Rename the group")
        self.export, self.delete = (
            Button("Export…", self._ask_to_export),
            Button("Delete", self._delete),
        )
        self._one = _box("This person", self.name, self.rename, Flow((self.report, self.remove), 6))
        whole = column(
            Flow((self.export, self.archive, self.delete), 6), Label(_DELETING, "muted", wrap=True)
        )
        side = column(
            self._one, _box("The group", self.group_name, self.rename_group, holding(whole)), None
        )
        self._parts = row((self.list, 3), (scrolling(holding(side)), 2), spacing=12)
        self.setLayout(self._parts)
        self.list.chosen.connect(self._choose)
        self.name.returnPressed.connect(self._rename)
        self.group_name.returnPressed.connect(self._rename_group)

    def enter(self) -> None:
        overview = self._overview()
        columns: dict[str, Callable[[Pupil], object]] = {
            "Name": lambda pupil: shortened(pupil.name, 24),
            "Last mark": lambda pupil: next(iter(overview.marks_of(pupil)), "–"),
            "Needs help": lambda pupil: pupil.needs,
        }
        line = max(0, self.list.currentIndex().row())
        self.list.show_items(overview.pupils, columns, ("Name", "Last mark"), line)
        self.group_name.setText(overview.group.name)
        self.archive.setText("Bring back" if overview.group.archived else "Archive")
        self.list.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._parts, in_tight_window(self))

    def _choose(self) -> None:
        self._one.setEnabled(self.list.item is not None)
        self.name.setText(self.list.item.name if self.list.item else "")

    def _rename(self) -> None:
        pupil, name, group = self.list.item, tidy_name(self.name.text()), self._overview().group
        self._do(
            f"renaming {shortened(pupil.name)}",
            f"{pupil.name} is now {name}.",
            lambda: self._groups.rename_member(group, pupil.id, name),
        )

    def _remove(self) -> None:
        """Nobody is left chosen, so that a double click cannot take the next person too."""
        pupil, group = self.list.item, self._overview().group
        self._do(
            f"removing {shortened(pupil.name)}",
            f"Removed {pupil.name}, with their marks.",
            lambda: self._groups.remove(group, [pupil.id]),
        )
        self.list.choose_none()

    def _rename_group(self) -> None:
        group, name = self._overview().group, tidy_name(self.group_name.text())
        self._do(
            "renaming", f"{group.name} is now {name}.", lambda: self._groups.rename(group, name)
        )

    def _archive(self) -> None:
        group = self._overview().group
        where = (
            "is in use again"
            if group.archived
            else "is archived, at the foot of the list of groups"
        )
        self._do(
            "bringing it back" if group.archived else "archiving",
            f"{group.name} {where}.",
            lambda: self._groups.archive(group, archived=not group.archived),
        )

    def _delete(self) -> None:
        group = self._overview().group
        news = f"Deleted {group.name}, with its people’s data. You can undo this until you quit."
        self._do(f"deleting {shortened(group.name)}", news, lambda: self._groups.delete(group))

    def _do(self, doing: str, news: str, act: Callable[[], Undo]) -> None:
        self._bar.do(self._overview().group.id, doing, news, act)

    def _ask_to_export(self) -> None:
        ask_to_export(self, self._bar.outcome, self._overview())


def _box(title: str, name: QLineEdit, rename: Button, more: QWidget) -> QWidget:
    parts = (Label(title.upper(), "eyebrow"), row((name, 1), rename, spacing=6), more)
    return holding(column(*parts, margin=14), "panel")
