"""One group: its name and main buttons, over its tabs."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.groups.overview import Overview
from cribtutor.rules.words import people
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.groups import Group
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import Panes, column, row, stack_when
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.choosers import Choices, DropDown
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.undo_bar import UndoBar
from cribtutor.ui.controls.zooming import in_tight_window
from cribtutor.ui.screens.groups.people_tab import PeopleTab
from cribtutor.ui.screens.groups.skills_tab import SkillsTab
from cribtutor.ui.shell.navigator import Navigator

if TYPE_CHECKING:
    from cribtutor.ui.screens.groups.tournament.tab import TournamentTab

_TABS = {"skills": "Skills", "people": "People", "tournament": "Tournament"}
NEW_GROUP = ""


class GroupView(QWidget):
    """`print_wanted` gives what `PrintPage.begin` takes."""

    print_wanted = Signal(str, str, object)

    def __init__(
        self, database: Database, navigator: Navigator, group: Group, bar: UndoBar
    ) -> None:
        super().__init__()
        self._database, self._navigator, self._bar = database, navigator, bar
        self.group_id = group.id
        self.overview: Overview
        self._size, self._name = Label("", "eyebrow"), Label("", "title", wrap=True)
        self.paste, self.reports = Button("Add names"), Button("Print reports")
        self.mark = Button("Mark a worksheet", look="primary")
        self.tabs, self._pages = Choices("Page", _TABS, self.enter), Panes()
        for button in self.tabs.buttons.values():
            set_look(button, "tab")
        self.groups = DropDown("Group", 14)
        self.skills = SkillsTab(lambda: self.overview, bar.outcome)
        self.people = PeopleTab(database, lambda: self.overview, bar)
        for page in (self.skills, self.people):
            self._pages.addWidget(page)
        self._actions = Flow((self.paste, self.reports, self.mark), 8)
        self._head = row((column(self._size, self._name, spacing=0), 1), self._actions)
        self.setLayout(column(self._head, row((self.tabs, 1), self.groups), (self._pages, 1)))

    @cached_property
    def tournament(self) -> "TournamentTab":
        # Many groups never hold one.
        from cribtutor.ui.screens.groups.tournament.tab import TournamentTab

        tab = TournamentTab(self._database, self._navigator, self.group_id)
        tab.paperwork.print_wanted.connect(self.print_wanted)
        self._pages.addWidget(tab)
        return tab

    def refresh(self, group: Group, others: list[Group]) -> None:
        self.overview = Overview(self._database, group)
        kind = "ARCHIVED GROUP" if group.archived else "GROUP"
        self._size.setText(f"{kind} · {people(len(self.overview.pupils)).upper()}")
        self._name.setText(group.name)
        self.reports.setEnabled(bool(self.overview.pupils))
        self.groups.clear()
        for each in others:
            self.groups.addItem(f"{each.name} (archived)" if each.archived else each.name, each.id)
        self.groups.addItem("A new group…", NEW_GROUP)
        self.groups.setCurrentIndex(self.groups.findData(group.id))
        self.tabs.choose(settings.GROUP_TAB.get(self._database))
        self.enter()

    def enter(self) -> None:
        page = self._page
        settings.GROUP_TAB.set(self._database, self.tabs.value, soon=True)
        # A tournament has its own main button, and its own Undo.
        for part in (self.reports, self.mark, self._bar):
            part.setVisible(self.tabs.value != "tournament")
        self._pages.setCurrentWidget(page)
        page.enter()

    def undo(self) -> None:
        (self.tournament if self.tabs.value == "tournament" else self._bar).undo()

    @property
    def outcome(self) -> Outcome:
        return (self.tournament if self.tabs.value == "tournament" else self._bar).outcome

    @property
    def _page(self) -> "SkillsTab | PeopleTab | TournamentTab":
        if self.tabs.value == "tournament":
            return self.tournament
        return self.people if self.tabs.value == "people" else self.skills

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._head, in_tight_window(self))
