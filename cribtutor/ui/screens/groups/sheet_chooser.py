"""Choosing the worksheet to mark: one that was printed, one with a code, or one begun before."""

from datetime import UTC, date, datetime

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit

from cribtutor.activities.games.result_dates import written_day
from cribtutor.activities.groups.printed_sheets import particulars, sheet_with_code
from cribtutor.learning.schedule.spacing import local_day
from cribtutor.learning.sheets.order import MOST_VERSIONS
from cribtutor.rules.errors import IllegalError
from cribtutor.storage import settings
from cribtutor.storage.classroom import PrintedSheet
from cribtutor.storage.database import Database
from cribtutor.storage.groups import Group
from cribtutor.storage.markings import MarkedSheet, Markings
from cribtutor.ui.controls.arranging import column, holding, row, scrolling, stack_when
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.choosers import Stepper
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.grid_view import GridView
from cribtutor.ui.controls.undo_bar import UndoBar
from cribtutor.ui.controls.zooming import in_tight_window
from cribtutor.ui.screens.groups.errand import Errand

_CODE = (
    "A dealt sheet has one at its foot. If there were several versions, type the code of version A."
)
_NONE = (
    "Worksheets that you print under Classroom will be listed here. So will those you have marked."
)
_Entry = tuple[date, PrintedSheet] | MarkedSheet


class SheetChooser(Errand):
    """`chosen` gives a `MarkedSheet`."""

    chosen, check_up_wanted = Signal(object), Signal()

    def __init__(self, database: Database, bar: UndoBar) -> None:
        super().__init__("Cancel")
        self._database, self._bar = database, bar
        self._group: Group
        self.list, self._none = GridView("Worksheets"), Label(_NONE, "muted", wrap=True)
        self.mark, self.delete = (
            Button("", self._mark, "primary"),
            Button("Delete its marks", self._delete),
        )
        self.afresh = Button("Mark it as a new try", lambda: self._begin(self.list.item.sheet))
        self.code, self.versions = (
            QLineEdit(placeholderText="XXXX-XXXX"),
            Stepper("Versions", 1, MOST_VERSIONS),
        )
        self.code.setAccessibleName("Code")
        self.by_code = Button("Mark this code", self._mark_code)
        self.check_up = Button("Print a check-up", self.check_up_wanted.emit, "link")
        self._actions = Flow((self.mark, self.afresh, self.delete), 6)
        typed = column(
            Label("Or type its code", "heading"),
            Label(_CODE, "muted", wrap=True),
            column(self.code, Label("Versions", "strong"), self.versions),
            self.by_code,
            margin=14,
        )
        side = scrolling(holding(column(holding(typed, "panel"), row(self.check_up, None), None)))
        self._parts = row(
            (column(self._none, (self.list, 1), self._actions), 2), (side, 1), spacing=12
        )
        self.title.setText("Which worksheet?")
        self.arrange((self.leave,), (self._parts, 1))
        self.list.chosen.connect(self._offer)
        self.list.activated.connect(self._mark)
        self.code.returnPressed.connect(self._mark_code)

    def undo(self) -> None:
        self._bar.undo()

    def begin(self, group: Group) -> None:
        """A printed sheet that this group has begun is listed once, to go on with."""
        self._group = group
        marked = self._markings.all
        begun = [each.sheet for each in marked]
        printed = [
            each for each in settings.PRINTED.get(self._database).sheets if each[1] not in begun
        ]
        entries: list[_Entry] = [*printed, *marked]
        entries.sort(key=_day, reverse=True)
        columns = {
            "Worksheet": lambda each: _sheet(each).title,
            "When": _when,
            "What is on it": lambda each: particulars(_sheet(each)),
        }
        self.eyebrow.setText(group.name.upper())
        self.list.show_items(entries, columns, ("Worksheet", "When"))
        self._none.setVisible(not entries)
        self.outcome.say("")
        self.code.clear()
        (self.list if entries else self.code).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._parts, in_tight_window(self))

    @property
    def _markings(self) -> Markings:
        return Markings(self._database, self._group.id)

    def _offer(self) -> None:
        begun = isinstance(self.list.item, MarkedSheet)
        self._actions.setVisible(self.list.item is not None)
        self.mark.setText("Go on, or correct it" if begun else "Mark it")
        for button in (self.afresh, self.delete):
            button.setVisible(begun)

    def _mark(self) -> None:
        if isinstance(entry := self.list.item, MarkedSheet):
            self.chosen.emit(entry)
        else:
            self._begin(_sheet(entry))

    def _mark_code(self) -> None:
        """A sheet that has been begun is gone on with, or its answers would count twice."""
        with self.outcome.of():
            if not self.code.text().strip():
                raise IllegalError("Type the code from the foot of the worksheet.")
            sheet = sheet_with_code(self.code.text(), self.versions.field.value())
        if not self.outcome.failed:
            begun = next((each for each in self._markings.all if each.sheet == sheet), None)
            self.chosen.emit(begun or MarkedSheet.new(sheet, datetime.now(UTC)))

    def _begin(self, sheet: PrintedSheet) -> None:
        self.chosen.emit(MarkedSheet.new(sheet, datetime.now(UTC)))

    def _delete(self) -> None:
        marked = self.list.item
        self.end()
        news = f"Deleted the marks for {marked.sheet.title}, from everyone’s progress too."
        self._bar.do(
            self._group.id, "deleting the marks", news, lambda: self._markings.delete(marked.id)
        )


def _sheet(entry: _Entry) -> PrintedSheet:
    return entry.sheet if isinstance(entry, MarkedSheet) else entry[1]


def _when(entry: _Entry) -> str:
    return f"{'Marked' if isinstance(entry, MarkedSheet) else 'Printed'} {written_day(_day(entry))}"


def _day(entry: _Entry) -> date:
    return local_day(entry.time) if isinstance(entry, MarkedSheet) else entry[0]
