"""The Groups screen: one group at a time, and the errands that lead from it.

Each errand is imported when it is first run, so that a group opens quickly.
"""

import secrets
from collections.abc import Callable
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, TypeVar

from cribtutor.activities.groups.overview import Pupil
from cribtutor.activities.groups.printed_sheets import remember_printed
from cribtutor.activities.groups.reports import report_on
from cribtutor.activities.groups.teaching_points import TeachingPoint
from cribtutor.learning.sheets.dealing import SEEDS, HandTopic
from cribtutor.learning.sheets.order import Order
from cribtutor.rules.words import counted
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.groups import Group, Groups
from cribtutor.storage.markings import MarkedSheet
from cribtutor.ui.controls.arranging import Panes, column, holding
from cribtutor.ui.controls.undo_bar import UndoBar
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.groups.errand import Errand
from cribtutor.ui.screens.groups.group_view import NEW_GROUP, GroupView
from cribtutor.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cribtutor.ui.printing.page import Page, PageSetup
    from cribtutor.ui.screens.groups.marking_page import MarkingPage
    from cribtutor.ui.screens.groups.names_page import NamesPage
    from cribtutor.ui.screens.groups.print_page import PrintPage
    from cribtutor.ui.screens.groups.sheet_chooser import SheetChooser

E = TypeVar("E", bound=Errand)
_AIMED = "Named for {pupils}, with the key last. To mark it, choose “Mark a worksheet”."


class GroupsScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self._view: GroupView | None = None
        self.bar, self.pages = UndoBar(), Panes()
        self.addWidget(holding(column((self.pages, 1), self.bar, spacing=4, margin=MARGIN)))
        self.bar.changed.connect(self._open)
        self.on_undo = self._undo

    @property
    def view(self) -> GroupView:
        """Only while there is a group."""
        assert self._view is not None
        return self._view

    @cached_property
    def names(self) -> "NamesPage":
        from cribtutor.ui.screens.groups.names_page import NamesPage

        page = NamesPage(self.database)
        page.saved.connect(partial(settings.GROUP.set, self.database))
        return self._added(page)

    @cached_property
    def chooser(self) -> "SheetChooser":
        from cribtutor.ui.screens.groups.sheet_chooser import SheetChooser

        page = SheetChooser(self.database, self.bar)
        page.chosen.connect(self._mark)
        page.check_up_wanted.connect(self._print_a_check_up)
        return self._added(page)

    @cached_property
    def marking(self) -> "MarkingPage":
        from cribtutor.ui.screens.groups.marking_page import MarkingPage

        return self._added(MarkingPage())

    @cached_property
    def printing(self) -> "PrintPage":
        from cribtutor.ui.screens.groups.print_page import PrintPage

        return self._added(PrintPage())

    def enter(self) -> None:
        """Names that are half typed wait, and so does a worksheet that is half marked."""
        page = self.pages.currentWidget()
        if isinstance(page, Errand) and page.is_under_way:
            page.setFocus()
        else:
            self._open()

    @property
    def _group(self) -> Group:
        return self.view.overview.group

    def _added(self, page: E) -> E:
        self.pages.addWidget(page)
        page.ended.connect(self._return)
        return page

    def _turn_to(self, page: E) -> E:
        self.bar.outcome.say("")
        self.pages.setCurrentWidget(page)
        return page

    def _return(self, news: str) -> None:
        self._open()
        (self._view.outcome if self._view else self.bar.outcome).report(news)

    def _open(self, wanted: str = "") -> None:
        """That group, or the one last opened, or the first."""
        groups, wanted = Groups(self.database).all, wanted or settings.GROUP.get(self.database)
        group = next((each for each in groups if each.id == wanted), next(iter(groups), None))
        if self._view and (group is None or group.id != self._view.group_id):
            self.pages.removeWidget(self._view)
            self._view.deleteLater()
            self._view = None
        if group is None:
            self.pages.setCurrentWidget(self.names)
            self.names.begin(None, can_leave=False)
            return
        settings.GROUP.set(self.database, group.id)
        self._view = self._view or self._new_view(group)
        self.pages.setCurrentWidget(self._view)
        self._view.refresh(group, groups)

    def _new_view(self, group: Group) -> GroupView:
        view = GroupView(self.database, self.navigator, group, self.bar)
        view.paste.clicked.connect(lambda: self._turn_to(self.names).begin(self._group))
        view.mark.clicked.connect(lambda: self._turn_to(self.chooser).begin(self._group))
        view.reports.clicked.connect(lambda: self._print_reports(*view.overview.pupils))
        view.groups.activated.connect(lambda: self._choose(view.groups.currentData()))
        view.people.report_wanted.connect(self._print_reports)
        view.skills.presented.connect(self._present)
        view.skills.printed.connect(self._print_theirs)
        view.skills.check_up_wanted.connect(self._print_a_check_up)
        view.print_wanted.connect(self._print)
        self.pages.addWidget(view)
        return view

    def _choose(self, group: str) -> None:
        self.bar.outcome.say("")
        if group == NEW_GROUP:
            self._turn_to(self.names).begin(None)
        else:
            self._open(group)

    def _undo(self) -> None:
        if isinstance(page := self.pages.currentWidget(), Errand | GroupView):
            page.undo()

    def _mark(self, marked: MarkedSheet) -> None:
        from cribtutor.activities.groups.marking import Marking

        with self.chooser.outcome.of():
            marking = Marking(self.database, self._group.id, marked)
            self._turn_to(self.marking).begin(marking, self._group.name)

    def _present(self, point: TeachingPoint) -> None:
        self.navigator.present(point.program(Random()))

    def _print_a_check_up(self) -> None:
        kinds, seed = settings.CLASS_CHOICES.get(self.database).kinds, secrets.randbelow(SEEDS)
        self.navigator.prepare_to_print(Order(topic=HandTopic.CHECK_UP, seed=seed, kinds=kinds))

    def _print(self, title: str, about: str, lay_out: "Callable[[PageSetup], list[Page]]") -> None:
        self.printing.eyebrow.setText(self._group.name.upper())
        self._turn_to(self.printing).begin(title, about, lay_out)

    def _print_theirs(self, point: TeachingPoint) -> None:
        from cribtutor.ui.printing.pupil_pages import aimed_pages

        sheet, example, pupils = point.sheet(Random()), point.example, point.pupils
        self.printing.eyebrow.setText(self._group.name.upper())
        self._turn_to(self.printing).begin(
            sheet.title,
            _AIMED.format(pupils=counted(len(pupils), "pupil")),
            partial(aimed_pages, sheet, example, [pupil.name for pupil in pupils]),
            partial(remember_printed, self.database, [sheet], [pupil.id for pupil in pupils]),
        )

    def _print_reports(self, *pupils: Pupil) -> None:
        from cribtutor.ui.printing.pupil_pages import report_pages

        reports = [report_on(self.view.overview, pupil) for pupil in pupils]
        self._print(
            "Reports" if pupils[1:] else "Report",
            "One page for each pupil, written to them.",
            lambda setup: [page for report in reports for page in report_pages(report, setup)],
        )
