"""Past games, matches, head-to-head records and averages."""

from dataclasses import dataclass
from datetime import datetime

import msgspec

from cribtutor.storage.database import Database
from cribtutor.storage.games import Summary

_summary = msgspec.json.Decoder(Summary).decode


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


def past_games(database: Database) -> list[PastGame]:
    """Newest first."""
    return _past(database, "SELECT game, started, summary, 1 FROM games ORDER BY started DESC")


def past_matches(database: Database) -> list[PastGame]:
    query = """SELECT game, max(started), summary, count(*) FROM games
        WHERE match IS NOT NULL GROUP BY match ORDER BY 2 DESC"""
    return _past(database, query)


def _past(database: Database, query: str) -> list[PastGame]:
    return [
        PastGame(game, datetime.fromisoformat(started), _summary(summary), games)
        for game, started, summary, games in database.read(query)
    ]


def head_to_head(database: Database) -> list[Rivalry]:
    query = """SELECT side, rivals, sum(won), sum(NOT won), sum(won AND skunked),
            sum(skunked AND NOT won)
        FROM (SELECT DISTINCT game, side, rivals, won, skunked FROM seats WHERE won IS NOT NULL)
        GROUP BY lower(side), lower(rivals) ORDER BY count(*) DESC, 3 DESC"""
    return [Rivalry(*row) for row in database.read(query)]


def averages(database: Database) -> list[Averages]:
    query = """SELECT name, count(won), 1.0 * sum(play_points) / sum(plays),
            1.0 * sum(hand_points) / sum(hands), 1.0 * sum(crib_points) / sum(cribs)
        FROM seats GROUP BY lower(name) ORDER BY 2 DESC, 1"""
    return [Averages(*row) for row in database.read(query)]
