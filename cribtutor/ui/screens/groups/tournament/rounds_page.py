"""A night in play: one round's tables and the line for its results, beside the standings."""

from functools import partial

from PySide6.QtCore import Signal

from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.activities.groups.tournament.score_line import FORMS, read_score_line, read_scores
from cribtutor.activities.groups.tournament.slides import bracket_pages
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import Panes, column, holding
from cribtutor.ui.controls.basic import Label, announce
from cribtutor.ui.controls.entry_line import EntryLine
from cribtutor.ui.screens.groups.tournament.bracket_view import BracketView
from cribtutor.ui.screens.groups.tournament.finish import Finish
from cribtutor.ui.screens.groups.tournament.game_card import GameCard
from cribtutor.ui.screens.groups.tournament.game_list import GameList
from cribtutor.ui.screens.groups.tournament.page import TournamentPage
from cribtutor.ui.screens.groups.tournament.ranking_view import RankingView


class RoundsPage(TournamentPage):
    """`shown` is the number of a round or, one past the last, the finish."""

    sent_to_the_table = Signal(object)

    def __init__(self, organizer: Organizer) -> None:
        super().__init__(organizer)
        self.shown = self._reached = 0
        self.entry = EntryLine("A result", "Type a result", "Enter", self._enter, self._read)
        self.games, self.card, self.finish = GameList(), GameCard(), Finish(organizer, self.act)
        self.table, self.bracket = RankingView("Standings"), BracketView()
        self.remarks, self._main, self._side = Label("", "strong", wrap=True), Panes(), Panes()
        self._round = holding(column(self.entry, (self.games, 1), self.remarks, spacing=6))
        for pane in (self._round, self.finish):
            self._main.addWidget(pane)
        for side in (self.table, self.bracket, self.card):
            self._side.addWidget(side)
        self.arrange((self._main, 1), (self._side, 1))
        self.games.chosen.connect(self._show_card)
        self.games.opened.connect(self.card.take_focus)
        self.card.submitted.connect(self._save_card)
        self.card.cleared.connect(self._clear)
        self.card.closed.connect(self._close_card)
        self.card.dealt.connect(self._send_to_the_table)

    @property
    def last(self) -> int:
        return len(self.organizer.night.schedule)

    @property
    def title(self) -> str:
        return (
            "The finish" if self.shown == self.last else self.organizer.lineup.heading(self.shown)
        )

    def turn_to(self, number: int | None = None) -> None:
        """Without a number, to where the night has got to."""
        night = self.organizer.night
        self._reached = self.last if night.is_over else night.current
        self.shown = self._reached if number is None else number
        self.games.scrollToTop()

    def refresh(self) -> None:
        lineup = self.organizer.lineup
        self._follow()
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        if self.shown == self.last:
            self.finish.refresh()
            self._main.setCurrentWidget(self.finish)
        else:
            self.games.show_round(lineup, self.shown)
            remarks = (lineup.without_a_game(self.shown), lineup.missing)
            self.remarks.say("\n".join(filter(None, remarks)))
            self._main.setCurrentWidget(self._round)
            self.entry.rest_on(FORMS)
        self.share_out(*((5, 6) if self.shown == self.last else (6, 5)))
        self._show_side()
        if had_focus:
            self.take_focus()

    def take_focus(self) -> None:
        (self.table if self.shown == self.last else self.entry).setFocus()

    def _follow(self) -> None:
        """A round that has just been completed gives way to the next, and Undo goes back."""
        was, shown, schedule = (
            self._reached,
            min(self.shown, self.last),
            self.organizer.night.schedule,
        )
        self.turn_to(shown)
        waiting = shown < self.last and schedule[shown].to_play
        if self._reached < was or (self._reached > was and not waiting):
            self.shown = self._reached

    def _show_side(self) -> None:
        lineup = self.organizer.lineup
        self.table.show_ranking(Ranking.of(lineup))
        in_the_knockout = lineup.night.seeds and len(lineup.night.rounds) <= self.shown < self.last
        pages = bracket_pages(lineup, self.shown) if in_the_knockout else []
        if len(pages) == 1:
            self.bracket.show_bracket(pages[0])
        self._side.setCurrentWidget(self.bracket if len(pages) == 1 else self.table)
        set_look(self.entry.add, "primary")

    @property
    def _chosen(self) -> Pairing:
        assert self.games.pairing is not None
        return self.games.pairing

    def _read(self, text: str) -> str:
        scoring = read_score_line(text, self.organizer.lineup, self.shown)
        return self.organizer.describe(scoring)

    def _enter(self, text: str) -> None:
        scoring = read_score_line(text, self.organizer.lineup, self.shown)
        news = self.attempt(partial(self.organizer.enter, scoring))
        self.entry.edit.clear()
        # After the last result the line may be gone, and then cannot carry the news.
        is_over = self.organizer.night.is_over
        self.acted.emit(news if is_over else "", False)
        if not is_over:
            self.entry.rest_on(f"✓ {news}", "saved")
            announce(self, news)

    def _show_card(self) -> None:
        self.card.show_game(self.organizer.lineup, self._chosen)
        self._side.setCurrentWidget(self.card)
        set_look(self.entry.add, "")

    def _close_card(self) -> None:
        self.refresh()
        self.take_focus()

    def _save_card(self) -> None:
        with self.card.outcome.of():
            scoring = read_scores(self.card.typed, self.organizer.night, self.shown, self._chosen)
            self.act(partial(self.organizer.enter, scoring))

    def _clear(self) -> None:
        self.act(partial(self.organizer.clear, self.shown, self._chosen))

    def _send_to_the_table(self, dealer: int) -> None:
        def send() -> str:
            game = self.organizer.game_at_the_table(self.shown, self._chosen, dealer)
            self.sent_to_the_table.emit(game)
            return ""

        self.act(send)
