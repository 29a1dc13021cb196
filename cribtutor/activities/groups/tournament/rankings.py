"""Standings as a table of text, which the screen, the projector, paper and CSV all show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.rules.tournament.standings import Placing
from cribtutor.text_files import csv_file

ORDER = "The order is by game points, then games won, then spread, then winning margins."
Figure = Callable[[Placing[str]], int | str]
_COLUMNS: dict[str, Figure] = {
    # Before the first result, everyone would be first.
    "Place": lambda each: each.place if each.games or each.place > 1 else "",
    "Name": lambda each: each.player,
    "Game points": lambda each: each.earned.game_points,
    "Won": lambda each: each.earned.wins,
    "Spread": lambda each: each.earned.spread,
    "Margins": lambda each: each.earned.margins,
    "Played": lambda each: each.games,
    "Attended": lambda each: each.nights,
}


@dataclass(frozen=True)
class Ranking:
    """Players are by name, as are the `group` and the `champion` of any knockout.

    One that is `over_nights` also says how many each attended.
    """

    title: str
    dated: str
    placings: Sequence[Placing[str]]
    group: str = ""
    champion: str = ""
    over_nights: bool = False

    @classmethod
    def of(cls, lineup: Lineup) -> "Ranking":
        named = [
            Placing(each.place, lineup.names[each.player], each.earned, each.games, each.nights)
            for each in lineup.night.standings
        ]
        champion = "" if lineup.night.champion is None else lineup.names[lineup.night.champion]
        return cls("Standings", lineup.date, named, lineup.group, champion)

    @property
    def headings(self) -> list[str]:
        return [heading for heading in _COLUMNS if self.over_nights or heading != "Attended"]

    @property
    def goes_by_margins(self) -> bool:
        """Whether any two players are parted only by their winning margins."""
        level = ("Game points", "Won", "Spread")
        return len(set(self.rows(level))) < len(set(self.rows((*level, "Margins"))))

    def rows(self, headings: Sequence[str]) -> list[tuple[str, ...]]:
        return [tuple(cell(heading, each) for heading in headings) for each in self.placings]

    def file(self) -> bytes:
        """As CSV. What paper has in its heading goes in columns, so that it stays one table."""
        columns = {heading: _COLUMNS[heading] for heading in self.headings}
        if self.champion:
            columns["Knockout"] = lambda each: "Winner" if each.player == self.champion else ""
        columns["Group"] = lambda _: self.group
        if self.over_nights:
            columns["Season"] = lambda _: self.title
        else:
            columns["Date"] = lambda _: self.dated
        rows = ([figure(each) for figure in columns.values()] for each in self.placings)
        return csv_file([list(columns), *rows])


def cell(heading: str, placing: Placing[str]) -> str:
    figure = _COLUMNS[heading](placing)
    return signed(figure) if heading == "Spread" and isinstance(figure, int) else str(figure)


def signed(spread: int) -> str:
    return f"{spread:+}".replace("-", "−") if spread else "0"
