"""Who is here, and on what date, and for how many rounds. Arrivals and departures go here too."""

from datetime import date
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal

from cribtutor.activities.games.result_dates import written_day
from cribtutor.activities.groups.tournament.night_dates import read_night_date
from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.rules.ledger import TARGETS
from cribtutor.rules.tournament.night import MOST_ROUNDS, USUAL_ROUNDS
from cribtutor.ui.controls.arranging import column, holding, scrolling
from cribtutor.ui.controls.basic import Button, Label, Switch
from cribtutor.ui.controls.choosers import Choices, Stepper
from cribtutor.ui.controls.entry_line import EntryLine
from cribtutor.ui.screens.groups.tournament.page import TournamentPage
from cribtutor.ui.screens.groups.tournament.query import Query
from cribtutor.ui.screens.groups.tournament.roll import Roll

_FINISHED = "{game} has no result yet. Did they finish their game?"


class CheckIn(TournamentPage):
    """`result_wanted` gives a game whose result must be entered before one of its players goes."""

    done = Signal()
    result_wanted = Signal(object)

    def __init__(self, organizer: Organizer) -> None:
        super().__init__(organizer)
        self.roll, self.everyone = Roll(), Button("", self._check_off_everyone)
        self.query = Query()
        self.guest = EntryLine(
            "A guest’s name", "Someone who is not on the list", "Add guest", self._add_guest
        )
        self.date = EntryLine("The date", "Another date", "Set", self._set_date, _date_in_words)
        self.rounds = Stepper("Rounds", USUAL_ROUNDS, MOST_ROUNDS)
        self.target = Choices(
            "Length of the games", {n: f"Games to {n}" for n in TARGETS}, self._set_target
        )
        self.new_season, self.main = (
            Switch("Start a new season"),
            Button("", self._go_on, "primary"),
        )
        self._count, self._forecast = Label("", "heading"), Label("", "muted", wrap=True)
        self._rounds = holding(column(Label("Rounds", "strong"), self.rounds, spacing=4))
        choices = (self._count, self.everyone, self._rounds, self._forecast, self.target)
        form = scrolling(holding(column(*choices, self.date, self.new_season, None)))
        self.arrange(
            (holding(column(self.query, (self.roll, 1), self.guest)), 5),
            (holding(column((form, 1), self.main)), 2),
        )
        self.rounds.field.setKeyboardTracking(False)
        self.rounds.field.valueChanged.connect(lambda n: self.act(partial(organizer.set_rounds, n)))
        self.roll.changed.connect(self._follow_the_roll)
        self.new_season.clicked.connect(lambda on: self.act(partial(organizer.start_a_season, on)))

    @property
    def title(self) -> str:
        return "Who is here?"

    def refresh(self) -> None:
        organizer, night = self.organizer, self.organizer.night
        self._allow_changes(True)
        if self.query.isVisible():
            self.take_focus()
        self.query.hide()
        self.roll.show_people(organizer.roll, set(organizer.here))
        self._count.setText(f"{len(night.present)} here")
        self.everyone.setText("Clear all" if night.present else "Check all")
        self._forecast.say(organizer.lineup.forecast)
        with QSignalBlocker(self.rounds.field):
            self.rounds.field.setValue(night.wanted)
        self.date.rest_on(f"Dated {organizer.lineup.date}")
        self.target.choose(night.target)
        self.new_season.setChecked(organizer.starts_a_season)
        self.new_season.setVisible(organizer.season_before is not None)
        self._rounds.setVisible(not night.seeds)
        for before_the_draw in (self.everyone, self.target):
            before_the_draw.setVisible(not night.is_drawn)
        self.main.setText("Back to the tables" if night.is_drawn else "Draw the tables")

    def take_focus(self) -> None:
        self.roll.setFocus()

    def _follow_the_roll(self) -> None:
        here = self.roll.here
        check_off = partial(self.act, partial(self.organizer.check_off, here))
        if game := self.organizer.game_left_behind(here):
            answers = (
                ("No, drop it", check_off),
                ("Yes, enter it", partial(self.result_wanted.emit, game)),
            )
            question = _FINISHED.format(game=self.organizer.lineup.game(game))
            self.query.ask(question, answers, self.refresh)
            self._allow_changes(False)
        else:
            check_off()

    def _allow_changes(self, allowed: bool) -> None:
        """An answer about one leaver must not take a second with it."""
        for part in (self.roll, self.guest, self.main):
            part.setEnabled(allowed)

    def _check_off_everyone(self) -> None:
        people = () if self.organizer.here else self.organizer.seasons.members
        self.act(partial(self.organizer.check_off, people))

    def _add_guest(self, name: str) -> None:
        self.acted.emit(self.attempt(partial(self.organizer.add_guest, name)), False)

    def _set_date(self, text: str) -> None:
        day = read_night_date(text, date.today())
        self.acted.emit(self.attempt(partial(self.organizer.set_date, day)), False)

    def _set_target(self) -> None:
        self.act(partial(self.organizer.set_target, self.target.value))

    def _go_on(self) -> None:
        # A number that was typed and not yet confirmed counts too.
        self.rounds.field.interpretText()
        if self.organizer.night.is_drawn:
            self.done.emit()
        else:
            self.act(self.organizer.draw)


def _date_in_words(text: str) -> str:
    return written_day(read_night_date(text, date.today()))
