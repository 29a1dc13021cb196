"""The Classroom screen: choosing what to show, and then the teacher's view of it."""

from functools import cached_property

from PySide6.QtWidgets import QWidget

from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.storage.database import Database
from cribtutor.ui.classroom.console import Console
from cribtutor.ui.classroom.hands_page import HandsPage
from cribtutor.ui.classroom.print_page import PrintPage
from cribtutor.ui.classroom.shows_page import ShowsPage
from cribtutor.ui.classroom.stage_switches import StageSwitches
from cribtutor.ui.widgets.arranging import column, row
from cribtutor.ui.widgets.choices import Choices
from cribtutor.ui.widgets.controls import Label
from cribtutor.ui.widgets.pages import Pages
from cribtutor.ui.widgets.workspace import MARGIN

_PAGES = {"hands": "Hands", "shows": "Lessons, plays and games", "printing": "Print"}


class ClassroomScreen(QWidget):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self.switches, self.tabs = StageSwitches(), Choices("Page", _PAGES, self._show_page)
        self.hands, self.shows = (
            HandsPage(database, self.switches),
            ShowsPage(database, self.switches.kinds),
        )
        self.console, self._pages = Console(), Pages()
        for page in (self.hands, self.shows, self.console):
            self._pages.addWidget(page)
        head = row(Label("Classroom", "title"), None, self.switches)
        self.setLayout(column(head, self.tabs, (self._pages, 1), margin=MARGIN))
        self.hands.presented.connect(self._present)
        self.shows.presented.connect(self._present)
        self.switches.changed.connect(self._follow_switches)
        self.console.ended.connect(self._show_page)
        self.console.hand_kept.connect(self._keep_hand)

    @cached_property
    def printing(self) -> PrintPage:
        page = PrintPage(self.switches.kinds)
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
