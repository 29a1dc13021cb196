"""A tournament on the projector, in as many pages as it takes to be read from the back."""

from collections.abc import Sequence
from typing import TypeVar

from cribtutor.activities.classroom.slides import Bracket, BracketLine, Notice, Slide
from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.rules.agreement import folded
from cribtutor.rules.tournament.knockout import Contender, Tie, Vacancy
from cribtutor.rules.words import dashed

T = TypeVar("T")
_ROWS = 10
# Smaller rows are worth it only to save turning pages at all.
_ROWS_ON_ONE_PAGE = 16
# A page of the bracket goes from four ties to one.
_BRACKET_ROUNDS = 3
_RANKED_BY = ("Place", "Name", "Game points", "Won", "Spread")
_VACANCIES = {Vacancy.BYE: "bye", Vacancy.UNDECIDED: ""}


def table_slides(lineup: Lineup, number: int) -> list[Slide]:
    """By table if they fit on a page. Otherwise by name, so that each can find their own."""
    games, foot = lineup.schedule[number].pairings, lineup.without_a_game(number)
    if len(games) <= _ROWS:
        rows = [
            (str(game.table), first, dashed(game.scores) if game.scores else "v", second)
            for game in games
            for first, second in [lineup.sides(game)]
        ]
        notices = [Notice(("Table", "", "", ""), tuple(rows), names=(1, 3))]
    else:
        seats = [(str(game.table), name) for game in games for name in lineup.sides(game)]
        seats.sort(key=lambda seat: folded(seat[1]))
        notices = [_in_two_columns(page) for page in _pages(seats, 2 * _ROWS)]
    return _paged(lineup.heading(number), notices, foot)


def ranking_slides(ranking: Ranking) -> list[Slide]:
    rows = ranking.rows(_RANKED_BY)
    pages = [tuple(rows)] if len(rows) <= _ROWS_ON_ONE_PAGE else _pages(rows, _ROWS)
    return _paged(ranking.title, [Notice(_RANKED_BY, page, names=(1,)) for page in pages])


def bracket_slides(lineup: Lineup) -> list[Slide]:
    night = lineup.night
    title = "Knockout" if night.champion is None else lineup.outcome
    return _paged(title, bracket_pages(lineup, night.current))


def bracket_pages(lineup: Lineup, number: int) -> list[Bracket]:
    """From that round of the schedule on or, near the end, from the quarterfinals."""
    ties, offset = lineup.night.ties, len(lineup.night.rounds)
    first = max(0, min(number - offset, len(ties) - _BRACKET_ROUNDS))
    shown = ties[first : first + _BRACKET_ROUNDS]
    titles = tuple(lineup.title(offset + first + step) for step in range(len(shown)))
    parts = (
        _pages([_lines(lineup, tie) for tie in each], len(each) // len(shown[-1])) for each in shown
    )
    return [Bracket(titles, page) for page in zip(*parts, strict=True)]


def _lines(lineup: Lineup, tie: Tie) -> tuple[BracketLine, ...]:
    def line(contender: Contender, score: int | None) -> BracketLine:
        if isinstance(contender, Vacancy):
            return BracketLine(_VACANCIES[contender])
        seed, points = lineup.night.seeds.index(contender) + 1, "" if score is None else str(score)
        return BracketLine(lineup.names[contender], str(seed), points, contender == tie.through)

    scores = (tie.pairing and tie.pairing.scores) or (None, None)
    return tuple(map(line, tie.contenders, scores))


def _in_two_columns(seats: Sequence[tuple[str, str]]) -> Notice:
    padded = [*seats, *[("", "")] * 2 * _ROWS]
    rows = ((*padded[row], *padded[row + _ROWS]) for row in range(min(_ROWS, len(seats))))
    second = ("Table", "Name") if seats[_ROWS:] else ("", "")
    return Notice(("Table", "Name", *second), tuple(rows), names=(1, 3))


def _pages(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


def _paged(title: str, views: Sequence[Notice | Bracket], foot: str = "") -> list[Slide]:
    return [
        Slide(f"{title} · page {page} of {len(views)}" if views[1:] else title, view, words=foot)
        for page, view in enumerate(views, start=1)
    ]
