"""Past games, matches, head-to-head records and averages."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time
from functools import cache

import msgspec
from msgspec import structs

from cribtutor.local_time import in_local_time, in_utc
from cribtutor.rules.agreement import folded, side_names, sides_for
from cribtutor.rules.dates import require_storable
from cribtutor.rules.ledger import SKUNKS, TARGETS, Result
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

    @property
    def match_outcome(self) -> str:
        if self.winner is None or max(self.standing) < self.match:
            return "Unfinished"
        return f"{self.sides[self.winner]} won"

    def spread(self, side: int) -> int:
        """Points for, less points against. With three sides, against the better opponent's."""
        return self.scores[side] - max(self.scores[:side] + self.scores[side + 1 :])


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
        return f"{in_local_time(self.started):%Y-%m-%d %H:%M}"


class ScoredGame(msgspec.Struct, frozen=True, gc=False):
    """`game_points` are what its winner earned under its own skunk rule, or 0 if it has none."""

    game: PastGame
    target: int
    game_points: int


class Meeting(msgspec.Struct, frozen=True, gc=False):
    """One game of a rivalry. Its figures are the first side's, and below zero for a loss."""

    started: datetime
    winner: str
    skunk: bool
    game_points: int
    spread: int


@dataclass(frozen=True, slots=True)
class Rivalry:
    """A side's record against its rivals. The `meetings` that it comes from are oldest first."""

    side: str
    rivals: str
    won: int
    lost: int
    skunks_won: int
    skunks_lost: int
    meetings: tuple[Meeting, ...] = field(default=(), compare=False, repr=False)

    @property
    def game_points(self) -> tuple[int, int]:
        """For and against."""
        points = [meeting.game_points for meeting in self.meetings]
        return sum(n for n in points if n > 0), -sum(n for n in points if n < 0)

    @property
    def spread(self) -> int:
        return sum(meeting.spread for meeting in self.meetings)


class _Terms(msgspec.Struct, gc=False):
    """The part of an agreement that a summary lacks."""

    target: int = TARGETS[0]
    standing: tuple[int, ...] = ()


class _JournalHead(msgspec.Struct, gc=False):
    agreement: _Terms


_journal_head = msgspec.json.Decoder(_JournalHead).decode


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


def scored_games(database: Database) -> list[ScoredGame]:
    """Newest first. One whose journal is damaged is left out, as it will be once it is opened."""
    # A journal begins with its agreement. Its moves are most of the file, and are not fetched.
    query = """SELECT game, substr(bytes, 1, instr(bytes, CAST(',"edits":' AS BLOB)) - 1)
        FROM (SELECT game, CAST(journal AS BLOB) AS bytes FROM journals)"""
    heads, terms_in = dict(database.read(query)), cache(_terms)
    scored = []
    for game in past_games(database):
        summary, terms = game.summary, terms_in(heads.get(game.id))
        if terms:
            # Only the winner's game points move, so this is what the game added to them.
            points = sum(summary.standing) - sum(terms.standing)
            scored.append(ScoredGame(game, terms.target, points))
    return scored


def _terms(head: bytes | None) -> _Terms | None:
    with suppress(ValueError):
        return _journal_head((head or b"") + b"}").agreement
    return None


def head_to_head(database: Database, since: date | None = None) -> list[Rivalry]:
    """Each pair once, with the side that has won more first. The busiest rivalry leads.

    In games for three, each player has a rivalry against the other two.
    """
    start = in_utc(datetime.combine(since, time())) if since else None
    meetings: defaultdict[tuple[str, str], list[Meeting]] = defaultdict(list)
    seating = cache(_seating)
    for scored in reversed(scored_games(database)):
        started, summary, points = scored.game.started, scored.game.summary, scored.game_points
        if summary.winner is None or (start and started < start):
            continue
        teams, pairings = seating(summary.players)
        winner, skunk = teams[summary.winner], summary.result in SKUNKS
        for side, names in pairings:
            gain = points if side == summary.winner else -points
            meetings[names].append(Meeting(started, winner, skunk, gain, summary.spread(side)))
    every = [_rivalry(*names, met) for names, met in meetings.items()]
    every.sort(key=lambda each: (-len(each.meetings), -each.won, folded(each.side)))
    once: dict[frozenset[str], Rivalry] = {}
    for each in every:
        once.setdefault(frozenset((each.side, each.rivals)), each)
    return list(once.values())


def _seating(players: tuple[str, ...]) -> tuple[list[str], list[tuple[int, tuple[str, str]]]]:
    """Each side's name, and its rivalry's two names, which are the same however they sat."""
    sides = sides_for(len(players))
    teams = [_listed(players[side::sides], " & ") for side in range(sides)]
    rivals = (_listed(teams[:side] + teams[side + 1 :], ", ") for side in range(sides))
    return teams, list(enumerate(zip(teams, rivals, strict=True)))


def _rivalry(side: str, rivals: str, meetings: list[Meeting]) -> Rivalry:
    wins = [meeting.skunk for meeting in meetings if meeting.spread > 0]
    losses = [meeting.skunk for meeting in meetings if meeting.spread < 0]
    return Rivalry(side, rivals, len(wins), len(losses), sum(wins), sum(losses), tuple(meetings))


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


def scores_by_person(database: Database, game: str) -> dict[str, int]:
    """As a game for two stands, by id. There are none if there is no such game."""
    query = f"SELECT who, seat, summary FROM ({_SEATED}) JOIN games USING (game) WHERE game = ?"
    seats = database.read(query, [game])
    return {who: _summary(text).scores[seat] for who, seat, text in seats if len(seats) == 2}


def last_against_computer(database: Database, person: str) -> str | None:
    query = f"""SELECT game FROM ({_SEATED}) JOIN games USING (game)
        WHERE who = ? AND game IN (SELECT game FROM seats WHERE person IS NULL)
        ORDER BY started DESC LIMIT 1"""
    return next((game for (game,) in database.read(query, [person])), None)


def last_start_within(database: Database, first: datetime, end: datetime) -> datetime | None:
    """When the last game to start between these two moments did. Give them in UTC."""
    query = "SELECT max(started) FROM games WHERE started >= ? AND started < ?"
    return read_start(database.read(query, (first.isoformat(), end.isoformat()))[0][0] or "")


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
