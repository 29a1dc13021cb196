"""Past games, matches, head-to-head records and averages."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from operator import itemgetter

import msgspec
from msgspec import structs

from cribtutor.rules.agreement import folded, side_names, sides_for
from cribtutor.rules.dates import require_storable
from cribtutor.rules.ledger import SKUNKS, Result
from cribtutor.storage.database import Database


class Summary(msgspec.Struct, frozen=True, gc=False):
    """What lists need, so that they never have to replay a game."""

    players: tuple[str, ...]
    sides: tuple[str, ...]
    scores: tuple[int, ...]
    winner: int | None
    result: Result | None
    match: int
    standing: tuple[int, ...]

    @property
    def outcome(self) -> str:
        if self.winner is None:
            return "Unfinished"
        skunk = f" ({self.result.label})" if self.result in SKUNKS else ""
        return f"{self.sides[self.winner]} won{skunk}"


_summary = msgspec.json.Decoder(Summary).decode
# Each seat with the id and the name that its person has now, if they are still here.
_SEATED = """SELECT seats.*, coalesce(now.person, seats.person, seats.name) AS who,
        coalesce(now.name, seats.name) AS label
    FROM seats LEFT JOIN people AS was USING (person)
    LEFT JOIN people AS now ON now.person = coalesce(was.same_as, was.person)"""


# Thousands are made at once, and keeping them from the cycle collector saves much of the time.
class PastGame(msgspec.Struct, frozen=True, gc=False):
    """For a match this is its latest game, and `games` is how many it has had."""

    id: str
    started: datetime
    summary: Summary
    games: int = 1

    @property
    def when(self) -> str:
        return f"{self.started.astimezone():%Y-%m-%d %H:%M}"


@dataclass(frozen=True, slots=True)
class Rivalry:
    side: str
    rivals: str
    won: int
    lost: int
    skunks_won: int
    skunks_lost: int


@dataclass(frozen=True, slots=True)
class Averages:
    """Each is None until there is a refereed deal to take it from."""

    name: str
    games: int
    pegging: float | None
    hand: float | None
    crib: float | None


def past_games(database: Database, most: int = -1) -> list[PastGame]:
    """Newest first."""
    query = f"SELECT game, started, summary, 1 FROM games ORDER BY started DESC LIMIT {most:d}"
    return _past(database, query)


def past_matches(database: Database) -> list[PastGame]:
    query = """SELECT game, max(started), summary, count(*) FROM games
        WHERE match IS NOT NULL GROUP BY match ORDER BY 2 DESC"""
    return _past(database, query)


def _past(database: Database, query: str) -> list[PastGame]:
    renamed: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for game, seat, label in database.read(
        f"SELECT game, seat, label FROM ({_SEATED}) WHERE label != name"
    ):
        renamed[game][seat] = label

    def summary(game: str, text: str) -> Summary:
        stored = _summary(text)
        if game not in renamed:
            return stored
        names = tuple(renamed[game].get(seat, name) for seat, name in enumerate(stored.players))
        return structs.replace(stored, players=names, sides=side_names(names))

    return [
        PastGame(game, datetime.fromisoformat(started), summary(game, text), games)
        for game, started, text, games in database.read(query)
    ]


def head_to_head(database: Database) -> list[Rivalry]:
    query = (
        f"SELECT game, label, won, skunked FROM ({_SEATED}) WHERE won NOT NULL ORDER BY game, seat"
    )
    by_game = groupby(database.read(query), itemgetter(0))
    games = Counter(tuple(row[1:] for row in seats) for _, seats in by_game)
    tallies: defaultdict[tuple[str, str], Counter[tuple[int, int]]] = defaultdict(Counter)
    for seats, times in games.items():
        sides = sides_for(len(seats))
        teams = [_listed((seat[0] for seat in seats[n::sides]), " & ") for n in range(sides)]
        for side, team in enumerate(teams):
            tallies[team, _listed(teams[:side] + teams[side + 1 :], ", ")][seats[side][1:]] += times
    rivalries = (
        Rivalry(*names, n[1, 0] + n[1, 1], n[0, 0] + n[0, 1], n[1, 1], n[0, 1])
        for names, n in tallies.items()
    )
    return sorted(rivalries, key=lambda each: (-each.won - each.lost, -each.won, each.side))


def _listed(names: Iterable[str], between: str) -> str:
    return between.join(sorted(names, key=folded))


def averages(database: Database) -> list[Averages]:
    query = f"""SELECT label, count(won), 1.0 * sum(play_points) / sum(plays),
            1.0 * sum(hand_points) / sum(hands), 1.0 * sum(crib_points) / sum(cribs)
        FROM ({_SEATED}) GROUP BY who ORDER BY 2 DESC, 1"""
    return [Averages(*row) for row in database.read(query)]


def have_shared_a_game(database: Database, one: str, other: str) -> bool:
    query = f"SELECT 1 FROM ({_SEATED}) WHERE who IN (?, ?) GROUP BY game HAVING count(*) > 1"
    return bool(database.read(f"{query} LIMIT 1", (one, other)))


def last_against_computer(database: Database, person: str) -> str | None:
    query = f"""SELECT game FROM ({_SEATED}) JOIN games USING (game)
        WHERE who = ? AND game IN (SELECT game FROM seats WHERE person IS NULL)
        ORDER BY started DESC LIMIT 1"""
    return next((game for (game,) in database.read(query, [person])), None)


def read_start(text: str) -> datetime | None:
    """None if it is damaged."""
    with suppress(ValueError, TypeError):
        require_storable(started := datetime.fromisoformat(text))
        return started if started.tzinfo else None
    return None


def read_summary(text: str) -> Summary | None:
    """None if it is damaged."""
    with suppress(ValueError, TypeError):
        read = _summary(text)
        sides = sides_for(len(read.players))
        agrees = len(read.sides) == len(read.scores) == len(read.standing) == sides
        return read if agrees and read.winner in (None, *range(sides)) else None
    return None
