"""A night in play: one round's tables and the line for its results, beside the standings."""

from datetime import date
from functools import partial

from PySide6.QtCore import Signal

from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.activities.groups.tournament.proposal import Proposal, propose, replaced_by
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.activities.groups.tournament.score_line import (
    FORMS,
    Scoring,
    read_score_line,
    read_scores,
    swapped,
)
from cribtutor.activities.groups.tournament.slides import bracket_pages
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.arranging import Panes, column, holding
from cribtutor.ui.controls.basic import Label, announce
from cribtutor.ui.screens.groups.tournament.bracket_view import BracketView
from cribtutor.ui.screens.groups.tournament.finish import Finish
from cribtutor.ui.screens.groups.tournament.game_card import GameCard
from cribtutor.ui.screens.groups.tournament.game_list import GameList
from cribtutor.ui.screens.groups.tournament.page import TournamentPage
from cribtutor.ui.screens.groups.tournament.query import Query
from cribtutor.ui.screens.groups.tournament.ranking_view import RankingView
from cribtutor.ui.screens.groups.tournament.result_entry import ResultEntry


class RoundsPage(TournamentPage):
    """`shown` is the number of a round or, one past the last, the finish."""

    sent_to_the_table = Signal(object)

    def __init__(self, organizer: Organizer) -> None:
        super().__init__(organizer)
        self.shown = self._reached = 0
        self.entry, self.query = ResultEntry(self._propose, self._take_line), Query()
        self.games, self.card, self.finish = GameList(), GameCard(), Finish(organizer, self.act)
        self.table, self.bracket = RankingView("Standings"), BracketView()
        self.remarks, self._main, self._side = Label("", "strong", wrap=True), Panes(), Panes()
        self.cost = Label("", "muted", wrap=True)
        foot = column(self.remarks, self.cost, spacing=0)
        self._round = holding(column(self.entry, self.query, (self.games, 1), foot, spacing=6))
        for pane in (self._round, self.finish):
            self._main.addWidget(pane)
        for side in (self.table, self.bracket, self.card):
            self._side.addWidget(side)
        self.arrange((self._main, 1), (self._side, 1))
        self.games.chosen.connect(self._show_card)
        self.games.opened.connect(self.card.take_focus)
        self.card.submitted.connect(self._save_card)
        self.card.swapped.connect(self._swap)
        self.card.cleared.connect(self._clear)
        self.card.closed.connect(self._close_card)
        self.card.dealt.connect(self._send_to_the_table)

    @property
    def last(self) -> int:
        return len(self.organizer.night.schedule)

    @property
    def title(self) -> str:
        lineup, saved = self.organizer.lineup, self.organizer.saved
        title = "The finish" if self.shown == self.last else lineup.heading(self.shown)
        return title if saved and saved.day == date.today() else f"{title} · {lineup.date}"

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
        self._close_query()
        if self.shown == self.last:
            self.finish.refresh()
            self._main.setCurrentWidget(self.finish)
        else:
            self.games.show_round(lineup, self.shown)
            remarks = (lineup.missing, lineup.without_a_game(self.shown))
            self.remarks.say("\n".join(filter(None, remarks)))
            self.cost.say(lineup.cost_of_sitting_out(self.shown))
            self._main.setCurrentWidget(self._round)
            self.entry.rest_on(FORMS)
        self.share_out(*((5, 6) if self.shown == self.last else (6, 5)))
        self._show_side()
        if had_focus:
            self.take_focus()

    def open_card(self, pairing: Pairing) -> None:
        """Of a game in the round being played."""
        self.turn_to()
        self.refresh()
        self.games.choose(self.organizer.night.schedule[self.shown].pairings.index(pairing))
        self.card.take_focus()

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

    def _propose(self, text: str) -> Proposal:
        lineup = self.organizer.lineup
        return propose(lineup, read_score_line(text, lineup, self.shown))

    def _take_line(self, text: str) -> None:
        proposal = self._propose(text)
        if proposal.answers[1:]:
            answers = [(a.label, partial(self._answer, a.scoring)) for a in proposal.answers]
            self.query.ask(proposal.words, answers, partial(self._retype, text))
            self.entry.hide()
        elif scoring := proposal.answers[0].scoring:
            self._tell(self.attempt(partial(self._enter, scoring)))

    def _answer(self, scoring: Scoring | None) -> None:
        self._retype("")
        if scoring:
            try:
                self._tell(self._enter(scoring))
            except CribbageError as error:
                self.acted.emit(str(error), True)

    def _retype(self, text: str) -> None:
        self._close_query()
        self.entry.edit.setText(text)
        self.entry.setFocus()

    def _close_query(self) -> None:
        self.entry.show()
        self.query.hide()

    def _enter(self, scoring: Scoring) -> str:
        """An old round is left once it is put right, or the next result would be read as its."""
        corrects = replaced_by(self.organizer.lineup, scoring)
        news = self.organizer.enter(scoring)
        if corrects or not self.organizer.night.schedule[self.shown].to_play:
            self.turn_to()
        return news

    def _tell(self, news: str) -> None:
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
            self.act(partial(self._enter, scoring))

    def _swap(self) -> None:
        self.act(partial(self._enter, swapped(self.shown, self._chosen)))

    def _clear(self) -> None:
        self.act(partial(self.organizer.clear, self.shown, self._chosen))

    def _send_to_the_table(self, dealer: int) -> None:
        def send() -> str:
            game = self.organizer.game_at_the_table(self.shown, self._chosen, dealer)
            self.sent_to_the_table.emit(game)
            return ""

        self.act(send)
