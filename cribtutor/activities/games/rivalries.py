"""What a rivalry's games add up to over a period: streaks, and the lead as it went."""

from collections.abc import Iterator
from datetime import date, timedelta
from enum import Enum
from itertools import accumulate, groupby
from typing import NamedTuple

from cribtutor.local_time import in_local_time
from cribtutor.storage.history import Rivalry

# More than a chart can show apart.
_MOST_POINTS = 400


class Period(Enum):
    ALL_TIME = "All time"
    THIS_YEAR = "This year"
    LAST_30_DAYS = "Last 30 days"
    LAST_7_DAYS = "Last 7 days"

    def first_day(self, today: date) -> date | None:
        """Today is one of the last 7 days."""
        return {
            Period.THIS_YEAR: date(today.year, 1, 1),
            Period.LAST_30_DAYS: today - timedelta(days=29),
            Period.LAST_7_DAYS: today - timedelta(days=6),
        }.get(self)


class Streak(NamedTuple):
    """Games won in a row."""

    winner: str
    games: int


def present_streak(rivalry: Rivalry) -> Streak:
    return next(_streaks(rivalry))


def longest_streak(rivalry: Rivalry) -> Streak:
    """Of two as long, the later."""
    return max(_streaks(rivalry), key=lambda streak: streak.games)


def running_lead(rivalry: Rivalry) -> list[tuple[date, int]]:
    """The first side's lead in game points: 0 at the start, and then after each game.

    A long rivalry gives only some of its games, but always the last.
    """
    meetings = rivalry.meetings
    leads = accumulate((meeting.game_points for meeting in meetings), initial=0)
    start, *points = zip((meetings[0], *meetings), leads, strict=True)
    step = len(points) // _MOST_POINTS + 1
    shown = (start, *reversed(points[::-step]))
    return [(in_local_time(meeting.started).date(), lead) for meeting, lead in shown]


def _streaks(rivalry: Rivalry) -> Iterator[Streak]:
    """The latest first."""
    for winner, run in groupby(meeting.winner for meeting in reversed(rivalry.meetings)):
        yield Streak(winner, len(list(run)))
