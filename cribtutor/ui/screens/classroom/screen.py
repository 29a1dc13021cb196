"""The Classroom screen: choosing what to show, and then the teacher's view of it."""

from collections.abc import Callable
from functools import cached_property

from cribtutor.activities.classroom.class_session import ClassSession, remember
from cribtutor.activities.groups.printed_sheets import remember_printed
from cribtutor.learning.sheets.order import Order
from cribtutor.storage import settings
from cribtutor.storage.classroom import LeftOff, Program, Showing
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import Panes, column, holding, row
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.base import Screen
from cribtutor.ui.screens.classroom.console import Console
from cribtutor.ui.screens.classroom.hands_tab import HandsTab
from cribtutor.ui.screens.classroom.plans_tab import PlansTab
from cribtutor.ui.screens.classroom.print_tab import PrintTab
from cribtutor.ui.screens.classroom.shows_tab import ShowsTab
from cribtutor.ui.screens.classroom.stage_switches import StageSwitches
from cribtutor.ui.shell.navigator import Navigator

_PAGES = {
    "plans": "Five lessons",
    "hands": "Hands",
    "shows": "Lessons, plays and games",
    "printing": "Print",
}
_WITH_THEIR_OWN_KINDS = (Showing.LESSON, Showing.SAVED_GAME, Showing.MISTAKE)


class ClassroomScreen(Screen):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self._database, self._navigator = database, navigator
        self._way_back: Callable[[], object] | None = None
        choices = settings.CLASS_CHOICES.get(database)
        self.switches, self.tabs = StageSwitches(), Choices("Page", _PAGES, self._show_page)
        self.switches.set_kinds(choices.kinds)
        self.tabs.choose(choices.page)
        self.outcome, self._left_off = Outcome(), Label("", "strong", wrap=True)
        self.carry_on = Button(
            "Carry on", lambda: self._open(settings.LEFT_OFF.get(database)), "primary"
        )
        self._unfinished = holding(row((self._left_off, 1), self.carry_on, margin=6), "quiet")
        self._choosing, self._pages = (
            holding(column(self.tabs, self._unfinished, self.outcome)),
            Panes(),
        )
        head = row(Label("Classroom", "title"), None, self.switches)
        self.addWidget(holding(column(head, self._choosing, (self._pages, 1), margin=MARGIN)))
        self.switches.changed.connect(self._follow_switches)

    @cached_property
    def plans(self) -> PlansTab:
        page = PlansTab(self._database)
        page.presented.connect(self.present)
        page.print_wanted.connect(self.prepare_to_print)
        self._pages.addWidget(page)
        return page

    @cached_property
    def hands(self) -> HandsTab:
        page = HandsTab(self._database, self.switches)
        page.presented.connect(self.present)
        self._pages.addWidget(page)
        return page

    @cached_property
    def shows(self) -> ShowsTab:
        page = ShowsTab(self._database, self.switches.kinds)
        page.presented.connect(self.present)
        page.edit_wanted.connect(self._navigator.edit_lesson)
        page.warned.connect(self._navigator.warn)
        self._pages.addWidget(page)
        return page

    @cached_property
    def printing(self) -> PrintTab:
        page = PrintTab(self.switches, lambda: self.hands.own.hands)
        page.printed.connect(lambda sheets: remember_printed(self._database, sheets))
        self._pages.addWidget(page)
        return page

    @cached_property
    def console(self) -> Console:
        console = Console(self._database)
        console.ended.connect(self._end)
        console.ticked.connect(lambda: self._navigator.tell(console.session, console))
        console.hand_kept.connect(self._keep_hand)
        self._pages.addWidget(console)
        return console

    def enter(self) -> None:
        if self._presenting:
            self.console.setFocus()
        else:
            self._show_page()
            unfinished = self._unfinished.isVisibleTo(self)
            (self.carry_on if unfinished else self._page).setFocus()

    @property
    def _presenting(self) -> bool:
        return isinstance(self._pages.currentWidget(), Console)

    @property
    def _page(self) -> PlansTab | HandsTab | ShowsTab | PrintTab:
        match self.tabs.value:
            case "hands":
                return self.hands
            case "shows":
                return self.shows
            case "printing":
                return self.printing
        return self.plans

    def _show_page(self) -> None:
        page, left = self._page, settings.LEFT_OFF.get(self._database)
        page.refresh()
        remember(self._database, page=self.tabs.value, kinds=self.switches.kinds())
        self._left_off.setText(f"You left off at {left.heading}")
        self._unfinished.setVisible(bool(left.heading) and self.tabs.value != "printing")
        self.outcome.report("")
        self._choosing.show()
        self.switches.show()
        self._pages.setCurrentWidget(page)

    def present(self, program: Program, way_back: Callable[[], object] | None = None) -> None:
        self._open(LeftOff(program=program), way_back)

    def _open(self, left: LeftOff, way_back: Callable[[], object] | None = None) -> None:
        self._way_back = way_back
        with self.outcome.of():
            session = ClassSession(self._database, left)
            if session.plan:
                self.switches.set_kinds(session.plan.kinds)
                remember(self._database, kinds=session.plan.kinds)
            self.switches.setVisible(session.program.showing not in _WITH_THEIR_OWN_KINDS)
            self._choosing.hide()
            self._pages.setCurrentWidget(self.console)
            self.console.start(session)

    def _end(self) -> None:
        self._show_page()
        self._page.setFocus()
        self.outcome.report(to_reteach := self.console.presentation.to_reteach)
        if self._way_back and not to_reteach:
            self._way_back()

    def prepare_to_print(self, order: Order) -> None:
        if self._presenting:
            self._way_back = None
            self.console.end.click()
        self.switches.set_kinds(order.kinds)
        self.tabs.choose("printing")
        self._show_page()
        self.printing.prepare(order)

    def _follow_switches(self) -> None:
        if self._presenting:
            remember(self._database, kinds=self.switches.kinds())
            self.console.do(lambda shown: shown.follow(self.switches.kinds()))
        else:
            self._show_page()

    def _keep_hand(self) -> None:
        with self.console.outcome.of("It is in your list, under Hands."):
            self.hands.own.append([hand] if (hand := self.console.presentation.hand) else [])
