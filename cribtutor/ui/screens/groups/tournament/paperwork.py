"""Choosing what to take away: score cards, tables or standings, for paper or for a spreadsheet."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.ui.controls.arranging import column
from cribtutor.ui.controls.basic import Button, Label, Outcome
from cribtutor.ui.controls.popover import Popover
from cribtutor.ui.controls.user_files import ask_to_save
from cribtutor.ui.printing.page import Page, PageSetup
from cribtutor.ui.printing.tournament_pages import ranking_pages, score_card_pages, table_pages

SCORE_CARDS, CHANGED_CARDS, TABLES = "Score cards", "Only the changed cards", "This round’s tables"
STANDINGS, SEASON = "Standings", "Season"

_CARDS = "One for each player who is here, with their tables and opponents. Cut along the dashes."
_TABLES = "Who plays whom, with room to write in the scores."


class Stationery(NamedTuple):
    title: str
    about: str
    lay_out: Callable[[PageSetup], list[Page]]


# What can be had now, each by its name. A ranking can be saved as CSV too.
Papers = Mapping[str, Stationery | Ranking]


def papers_of_a_night(organizer: Organizer, season: Ranking, number: int) -> Papers:
    """With the tables of the round that has this `number`."""
    lineup, night, papers = organizer.lineup, organizer.night, dict[str, Stationery]()
    if night.rounds and night.present:
        cards = partial(score_card_pages, lineup)
        papers[SCORE_CARDS] = Stationery(SCORE_CARDS, _CARDS, partial(cards, night.present))
        if changed := organizer.changed_cards:
            about = f"New cards for {lineup.roll_call(changed)}."
            papers[CHANGED_CARDS] = Stationery(SCORE_CARDS, about, partial(cards, changed))
    if number < len(lineup.schedule) and lineup.schedule[number].pairings:
        tables = partial(table_pages, lineup, number)
        papers[TABLES] = Stationery(lineup.heading(number), _TABLES, tables)
    return {**papers, STANDINGS: Ranking.of(lineup), SEASON: season}


class Paperwork(Popover):
    """`print_wanted` gives a title, a line about the pages, and a way to lay them out."""

    print_wanted = Signal(str, str, object)

    def __init__(self, anchor: QWidget, papers: Callable[[], Papers], outcome: Outcome) -> None:
        super().__init__(anchor)
        self.leftward = True
        self._papers, self._outcome = papers, outcome
        self.prints = {
            name: Button(name, partial(self._print, name))
            for name in (SCORE_CARDS, CHANGED_CARDS, TABLES, STANDINGS, SEASON)
        }
        self.files = {
            name: Button(f"{name} as CSV…", partial(self._save, name))
            for name in (STANDINGS, SEASON)
        }
        on_paper = (Label("On paper, or as PDF", "strong"), *self.prints.values())
        as_files = (Label("For a spreadsheet", "strong"), *self.files.values())
        self.setLayout(column(*on_paper, *as_files, spacing=6, margin=10))

    def open(self) -> None:
        papers = self._papers()
        for name, button in (*self.prints.items(), *self.files.items()):
            button.setVisible(name in papers)
        super().open()
        self.prints[next(iter(papers))].setFocus()

    def _print(self, name: str) -> None:
        self.dismiss()
        match paper := self._papers()[name]:
            case Stationery():
                self.print_wanted.emit(*paper)
            case Ranking():
                self.print_wanted.emit(paper.title, paper.dated, partial(ranking_pages, paper))

    def _save(self, name: str) -> None:
        ranking, outcome, file = self._papers()[name], self._outcome, Path(f"{name.lower()}.csv")
        assert isinstance(ranking, Ranking)
        self.dismiss()
        ask_to_save(outcome, outcome, "Save as CSV", "CSV (*.csv)", file, lambda _: ranking.file())
