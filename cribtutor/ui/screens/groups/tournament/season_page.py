"""A group's tournaments, beside the table of the season that the chosen one is in."""

from functools import partial

from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import column, holding
from cribtutor.ui.controls.basic import Button, Label
from cribtutor.ui.controls.flow import Flow
from cribtutor.ui.controls.grid_view import GridView
from cribtutor.ui.screens.groups.tournament.page import TournamentPage
from cribtutor.ui.screens.groups.tournament.ranking_view import RankingView

_INTRODUCTION = (
    "Check off who came, and Cribtutor draws the tables so that nobody meets the same opponent "
    "twice. Type each result as it comes in, and show the standings on the projector. "
    "The season adds up every tournament."
)


class SeasonPage(TournamentPage):
    def __init__(self, organizer: Organizer) -> None:
        super().__init__(organizer)
        self.nights, self.table = GridView("Tournaments"), RankingView("The season’s standings")
        self.new = Button("New tournament", partial(self.act, organizer.begin))
        self.go_on = Button("Back to the tables", self._go_on, "primary")
        self.open, self.delete = Button("Open", self._open), Button("Delete", self._delete)
        self._caption = Label("", "strong", wrap=True)
        words = (
            Label("Run a class or club tournament", "heading", wrap=True),
            Label(_INTRODUCTION, wrap=True),
        )
        self._introduction = holding(column(*words, margin=18), "panel")
        self._season = holding(column((self.table, 1), self._caption, spacing=4))
        buttons = Flow((self.go_on, self.new, self.open, self.delete), 8)
        main = column(self._introduction, (self.nights, 1000), buttons, None)
        self.arrange((holding(main), 5), (self._season, 6))
        self.nights.chosen.connect(self._show_season)
        self.nights.activated.connect(self._open)

    @property
    def title(self) -> str:
        return "Tournaments"

    @property
    def ranking(self) -> Ranking | None:
        """Of the chosen tournament's season or, if none is chosen, the latest."""
        seasons = self.organizer.seasons
        saved = self.nights.item or next(reversed(seasons.nights), None)
        return seasons.ranking(saved.season) if saved else None

    def refresh(self) -> None:
        seasons = self.organizer.seasons
        columns = {
            "Date": lambda saved: seasons.lineup(saved).date,
            "Players": lambda saved: len(saved.night.players),
            "Result": lambda saved: seasons.lineup(saved).outcome,
        }
        self.nights.show_items(seasons.nights[::-1], columns, narrow=("Date", "Players"))
        self._introduction.setVisible(not seasons.nights)
        for part in (self.nights, self._season, self.open, self.delete):
            part.setVisible(bool(seasons.nights))
        self.go_on.setVisible(seasons.under_way is not None)
        set_look(self.new, "" if seasons.under_way else "primary")
        self._show_season()

    def take_focus(self) -> None:
        (self.go_on if self.organizer.seasons.under_way else self.new).setFocus()

    def _go_on(self) -> None:
        self.act(partial(self.organizer.open, self.organizer.seasons.under_way))

    def _show_season(self) -> None:
        for button in (self.open, self.delete):
            button.setEnabled(self.nights.item is not None)
        if ranking := self.ranking:
            self._caption.setText(f"{ranking.title}: {ranking.dated}")
            self.table.show_ranking(ranking)

    def _open(self) -> None:
        self.act(partial(self.organizer.open, self.nights.item))

    def _delete(self) -> None:
        """None is left chosen, so that a double click cannot take the next one too."""
        self.act(partial(self.organizer.delete, self.nights.item))
        self.take_focus()
        self.nights.choose_none()
