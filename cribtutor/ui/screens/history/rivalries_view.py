"""Head to head: a row for each rivalry, and the chosen one in words and as a chart."""

from datetime import date

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cribtutor.activities.games.result_dates import written_day
from cribtutor.activities.games.rivalries import (
    Period,
    Streak,
    longest_streak,
    present_streak,
    running_lead,
)
from cribtutor.rules.words import against, counted, dashed, shortened
from cribtutor.storage.database import Database
from cribtutor.storage.history import Rivalry, head_to_head
from cribtutor.ui.art.theme import scaled
from cribtutor.ui.controls.arranging import column, holding
from cribtutor.ui.controls.basic import Label
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.grid_view import Columns, GridView
from cribtutor.ui.controls.trend_chart import TrendChart


def _streak(streak: Streak) -> str:
    return f"{shortened(streak.winner, 10)} won {streak.games}"


_COLUMNS: Columns = {
    "Players": lambda rivalry: against((rivalry.side, rivalry.rivals)),
    "Won–lost": lambda rivalry: dashed((rivalry.won, rivalry.lost)),
    "Skunks": lambda rivalry: dashed((rivalry.skunks_won, rivalry.skunks_lost)),
    "Game points": lambda rivalry: dashed(rivalry.game_points),
    "Spread": lambda rivalry: f"{rivalry.spread:+}".replace("-", "−") if rivalry.spread else "0",
    "Streak now": lambda rivalry: _streak(present_streak(rivalry)),
    "Longest streak": lambda rivalry: _streak(longest_streak(rivalry)),
}
# Where the names would be cut short, these columns are left to the words, in this order.
_SPARE = ("Longest streak", "Streak now", "Skunks", "Spread", "Game points")
_MOST_FOR_NAMES = 280
_IN_WORDS = (
    "{side} won {won} and lost {lost}. Skunks: {skunks_won} for, {skunks_lost} against. "
    "Game points: {points_won} for, {points_lost} against. {spread} "
    "{present} Longest streak: {longest.winner}, with {longest_games}."
)
_SPREADS = {
    1: "{side} scored {points} more in all (the spread).",
    0: "The spread is level.",
    -1: "{side} scored {points} less in all (the spread).",
}
_LAST_GAME, _LAST_GAMES = "{winner} won the last game.", "{winner} won the last {games} games."
_NONE_YET, _NONE_THEN = "Finished games count here.", "No game was finished in that time."


class RivalriesView(QWidget):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self.periods = Choices("Period", {period: period.value for period in Period}, self.fill)
        self.grid, self.chart = GridView("Head to head"), TrendChart("Lead in game points", "")
        self.note, self.words = Label("", "muted", wrap=True), Label("", wrap=True)
        self._chosen = holding(column(self.words, (self.chart, 1)))
        self.setLayout(column(self.periods, self.note, (self.grid, 2), (self._chosen, 3)))
        self.setFocusProxy(self.grid)
        self.grid.chosen.connect(self._choose)

    def fill(self) -> None:
        """The same people stay chosen, even if the other side now leads."""
        since, before = self.periods.value.first_day(date.today()), self.grid.item
        rivalries = head_to_head(self._database, since)
        wanted = before and {before.side, before.rivals}
        row = next((n for n, each in enumerate(rivalries) if {each.side, each.rivals} == wanted), 0)
        self.note.say("" if rivalries else _NONE_THEN if since else _NONE_YET)
        self.grid.show_items(rivalries, _COLUMNS, list(_COLUMNS)[1:], row)
        self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()

    def _fit_columns(self) -> None:
        grid, places = self.grid, {heading: place for place, heading in enumerate(_COLUMNS)}
        if not grid.model().rowCount():
            return
        for place in places.values():
            grid.showColumn(place)
        names, *figures = (
            max(grid.sizeHintForColumn(place), grid.horizontalHeader().sectionSizeHint(place))
            for place in places.values()
        )
        room = self.width() - grid.verticalScrollBar().sizeHint().width()
        lacking = min(names, scaled(_MOST_FOR_NAMES)) + sum(figures) - room
        for place in (places[heading] for heading in _SPARE):
            if lacking > 0:
                grid.hideColumn(place)
                lacking -= figures[place - 1]

    def _choose(self) -> None:
        rivalry = self.grid.item
        self._chosen.setVisible(rivalry is not None)
        if rivalry:
            self.words.setText(_in_words(rivalry))
            self.chart.setAccessibleName(
                f"Lead in game points for {rivalry.side} (below 0 is behind)"
            )
            self.chart.show_points([(written_day(day), n) for day, n in running_lead(rivalry)])


def _in_words(rivalry: Rivalry) -> str:
    present, longest, spread = present_streak(rivalry), longest_streak(rivalry), rivalry.spread
    points_won, points_lost = rivalry.game_points
    return _IN_WORDS.format(
        side=rivalry.side,
        won=counted(rivalry.won, "game"),
        lost=rivalry.lost,
        skunks_won=rivalry.skunks_won,
        skunks_lost=rivalry.skunks_lost,
        points_won=points_won,
        points_lost=points_lost,
        spread=_SPREADS[(spread > 0) - (spread < 0)].format(
            side=rivalry.side, points=counted(abs(spread), "point")
        ),
        present=(_LAST_GAME if present.games == 1 else _LAST_GAMES).format(**present._asdict()),
        longest=longest,
        longest_games=counted(longest.games, "win"),
    )
