"""What comes after the rounds: who won, a round to catch up in, a knockout, and the season."""

from collections.abc import Callable
from functools import partial

from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.rules.tournament.draw import MOST_PLAYERS
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.basic import Button, Label, Panel
from cribtutor.ui.controls.choosers import Stepper
from cribtutor.ui.controls.flow import Flow

_USUAL_KNOCKOUT = 4
_SHORT = "Sitting out scores nothing. Those who are a game short can play each other."
_KNOCKOUT = "The best players in the standings go on to a knockout. How many?"
_DROPS = " Rounds that have not begun are dropped."


class Finish(Panel):
    def __init__(self, organizer: Organizer, act: Callable[[Callable[[], str]], None]) -> None:
        super().__init__("panel")
        self._organizer = organizer
        self.verdict, self._about = Label("", "title", wrap=True), Label("", wrap=True)
        self.players = Stepper("Players in the knockout", _USUAL_KNOCKOUT, MOST_PLAYERS)
        self.players.field.setMinimum(2)
        self.start = Button("Start a knockout", lambda: act(self._start), "primary")
        self.call_off = Button(
            "Call off the knockout", partial(act, organizer.call_off_knockout), "link"
        )
        self.catch_up = Button("Add a catch-up round", partial(act, organizer.catch_up))
        self._short = holding(column(Label(_SHORT, wrap=True), row(self.catch_up, None)))
        self._knockout = holding(column(self._about, Flow((self.players, self.start), 10)))
        self.to_season = Button("See the season", partial(act, partial(organizer.open, None)))
        self.next = Button("Start the next tournament", partial(act, organizer.begin))
        self._onward = Flow((self.to_season, self.next), 10)
        offers = (self._short, self._knockout, self._onward)
        parts = (self.verdict, *offers, None, row(self.call_off, None))
        self.setLayout(column(scrolling(holding(column(*parts, spacing=16))), margin=18))

    def refresh(self) -> None:
        lineup, night = self._organizer.lineup, self._organizer.night
        self.verdict.setText(lineup.outcome if night.is_over else "Games are still being played")
        self._short.setVisible(night.catch_up is not None)
        self._about.setText(_KNOCKOUT if night.is_over else _KNOCKOUT + _DROPS)
        self._knockout.setVisible(not night.seeds and len(night.present) > 1)
        self.players.field.setMaximum(max(2, len(night.present)))
        self.call_off.setVisible(bool(night.seeds))
        self._onward.setVisible(night.is_over)
        set_look(self.to_season, "primary" if self._knockout.isHidden() else "")

    def _start(self) -> str:
        return self._organizer.start_knockout(self.players.field.value())
