"""The Tournament tab: the season, the check-in or the rounds, under one bar."""

from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.activities.groups.tournament.slides import (
    bracket_slides,
    ranking_slides,
    table_slides,
)
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import Panes, column, row, stack_when
from cribtutor.ui.controls.basic import Button, Label, Outcome, quiet_button
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.zooming import in_tight_window
from cribtutor.ui.screens.groups.tournament.check_in import CheckIn
from cribtutor.ui.screens.groups.tournament.page import TournamentPage
from cribtutor.ui.screens.groups.tournament.paperwork import (
    SEASON,
    Papers,
    Paperwork,
    papers_of_a_night,
)
from cribtutor.ui.screens.groups.tournament.projector import Offer, Projector
from cribtutor.ui.screens.groups.tournament.rounds_page import RoundsPage
from cribtutor.ui.screens.groups.tournament.season_page import SeasonPage
from cribtutor.ui.shell.navigator import Navigator

_TURNS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class TournamentTab(QWidget):
    def __init__(self, database: Database, navigator: Navigator, group: str) -> None:
        super().__init__()
        self._database, self._night_shown, self._checking_in = database, "", False
        self.organizer = organizer = Organizer(database, group)
        self.season, self.check_in = SeasonPage(organizer), CheckIn(organizer)
        self.rounds, self._pages = RoundsPage(organizer), Panes()
        self.title, self.outcome = Label("", "heading"), Outcome()
        self.earlier = quiet_button("‹", partial(self._turn, -1), "key")
        self.later = quiet_button("›", partial(self._turn, 1), "key")
        self.earlier.setAccessibleName("The round before")
        self.later.setAccessibleName("The next round")
        self.to_season = Button("Season", lambda: self.page.act(partial(organizer.open, None)))
        self.who = Button("Who is here", partial(self._check_in, True))
        self.project = Button("Projector…", lambda: self.projector.open())
        self.print = Button("Print or save…", lambda: self.paperwork.open())
        self.paperwork = Paperwork(self.print, self._papers, self.outcome)
        self.undo_button = quiet_button("Undo", self.undo, "link")
        self._tools = Flow((self.who, self.project, self.print, self.to_season), 6)
        self._bar = row(row(self.earlier, self.title, self.later, None), self._tools)
        news = row((self.outcome, 1), self.undo_button)
        news.setAlignment(self.undo_button, Qt.AlignmentFlag.AlignRight)
        self.setLayout(column(self._bar, (self._pages, 1), news))
        for page in (self.season, self.check_in, self.rounds):
            self._pages.addWidget(page)
            page.acted.connect(self._report)
        self.check_in.done.connect(partial(self._check_in, False))
        self.check_in.result_wanted.connect(self._take_a_leavers_result)
        self.rounds.sent_to_the_table.connect(navigator.resume)

    @cached_property
    def projector(self) -> Projector:
        return Projector(
            self.project, self._offer, settings.CLASS_CHOICES.get(self._database).display
        )

    @property
    def page(self) -> TournamentPage:
        if self.organizer.saved is None:
            return self.season
        return (
            self.check_in if self._checking_in or not self.organizer.night.is_drawn else self.rounds
        )

    def enter(self) -> None:
        self.page.act(self.organizer.refresh)
        self.page.take_focus()

    def undo(self) -> None:
        if self.organizer.undoable:
            self.page.act(self.organizer.undo)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNS and self.page is self.rounds:
            self._turn(_TURNS[event.key()])
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        stack_when(self._bar, in_tight_window(self))

    def _report(self, news: str, failed: bool) -> None:
        self.outcome.report(news, failed=failed)
        self._refresh()

    def _refresh(self) -> None:
        saved = self.organizer.saved
        drawn = saved.id if saved and saved.night.is_drawn else ""
        if drawn != self._night_shown:
            self._night_shown, self._checking_in = drawn, False
            if drawn:
                self.rounds.turn_to()
        page, playing = self.page, self.page is self.rounds
        page.refresh()
        if page is not self._pages.currentWidget():
            self._pages.setCurrentWidget(page)
            page.take_focus()
        self.title.setText(page.title)
        for control in (self.earlier, self.later, self.who):
            control.setVisible(playing)
        self.earlier.setEnabled(self.rounds.shown > 0)
        self.later.setEnabled(playing and self.rounds.shown < self.rounds.last)
        for control in (self.project, self.print):
            control.setVisible(page is not self.check_in)
        self.to_season.setVisible(saved is not None)
        self._tools.setVisible(bool(self.organizer.seasons.nights))
        undoable = self.organizer.undoable
        self.undo_button.setText(f"Undo {undoable}")
        self.undo_button.setVisible(bool(undoable))
        if "projector" in vars(self):
            self.projector.refresh()

    def _turn(self, step: int) -> None:
        self.rounds.turn_to(max(0, min(self.rounds.shown + step, self.rounds.last)))
        self._refresh()
        self.rounds.take_focus()

    def _check_in(self, on: bool) -> None:
        self._checking_in = on
        self._refresh()

    def _take_a_leavers_result(self, pairing: Pairing) -> None:
        self._check_in(False)
        self.rounds.open_card(pairing)
        self.outcome.report("Save the result, and then go back to “Who is here”.")

    def _papers(self) -> Papers:
        organizer = self.organizer
        if organizer.saved is None:
            return {SEASON: ranking} if (ranking := self.season.ranking) else {}
        season = organizer.seasons.ranking(organizer.saved.season)
        return papers_of_a_night(organizer, season, self.rounds.shown)

    def _offer(self) -> Offer:
        organizer = self.organizer
        if organizer.saved is None:
            ranking = self.season.ranking
            return {"Season": partial(ranking_slides, ranking)} if ranking else {}
        lineup, night, season = organizer.lineup, organizer.night, organizer.saved.season
        if not night.is_drawn:
            return {}
        # Looking back to correct a result must not send the room to old tables.
        ahead = night.current < self.rounds.shown < self.rounds.last
        return {
            "Tables": partial(table_slides, lineup, self.rounds.shown if ahead else night.current),
            "Standings": lambda: ranking_slides(Ranking.of(lineup)),
            **({"Bracket": partial(bracket_slides, lineup)} if night.seeds else {}),
            "Season": lambda: ranking_slides(organizer.seasons.ranking(season)),
        }
