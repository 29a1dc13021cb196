"""The Classroom screen: choosing what to show, and then the teacher's view of it."""

from functools import cached_property

from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import Panes, column, holding, row
from cribtutor.ui.controls.basic import Label
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.classroom.console import Console
from cribtutor.ui.screens.classroom.hands_tab import HandsTab
from cribtutor.ui.screens.classroom.print_tab import PrintTab
from cribtutor.ui.screens.classroom.shows_tab import ShowsTab
from cribtutor.ui.screens.classroom.stage_switches import StageSwitches
from cribtutor.ui.shell.navigator import Navigator

_PAGES = {"hands": "Hands", "shows": "Lessons, plays and games", "printing": "Print"}


class ClassroomScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.switches, self.tabs = StageSwitches(), Choices("Page", _PAGES, self._show_page)
        self.hands, self.shows = (
            HandsTab(database, self.switches),
            ShowsTab(database, self.switches.kinds),
        )
        self.console, self._pages = Console(), Panes()
        for page in (self.hands, self.shows, self.console):
            self._pages.addWidget(page)
        head = row(Label("Classroom", "title"), None, self.switches)
        self.addWidget(holding(column(head, self.tabs, (self._pages, 1), margin=MARGIN)))
        self.hands.presented.connect(self._present)
        self.shows.presented.connect(self._present)
        self.shows.warned.connect(navigator.warn)
        self.switches.changed.connect(self._follow_switches)
        self.console.ended.connect(self._show_page)
        self.console.hand_kept.connect(self._keep_hand)

    @cached_property
    def printing(self) -> PrintTab:
        page = PrintTab(self.switches, lambda: self.hands.own.hands)
        self._pages.addWidget(page)
        return page

    def enter(self) -> None:
        if self._pages.currentWidget() is self.console:
            self.console.setFocus()
        else:
            self._show_page()
            getattr(self, self.tabs.value).setFocus()

    def _show_page(self) -> None:
        page = getattr(self, self.tabs.value)
        page.refresh()
        self.tabs.show()
        self._pages.setCurrentWidget(page)

    def _present(self, presentation: Presentation) -> None:
        self.tabs.hide()
        self._pages.setCurrentWidget(self.console)
        self.console.start(presentation)

    def _follow_switches(self) -> None:
        self.hands.refresh()
        if self._pages.currentWidget() is self.console:
            self.console.presentation.follow(self.switches.kinds())
            self.console.refresh()
        else:
            self._show_page()

    def _keep_hand(self) -> None:
        with self.console.outcome.of("It is in your list, under Hands."):
            self.hands.own.append([hand] if (hand := self.console.presentation.hand) else [])
