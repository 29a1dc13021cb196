"""What came of an answer, and what checking a count says about each combination."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from cribtutor.rules.show import STARTER_PLACE, Combination, Kind, Places, Show
from cribtutor.rules.show_words import Working, running_calls, working


class Mark(StrEnum):
    """Each value is the word shown beside the row."""

    UNMARKED = ""
    FOUND = "found"
    MISSED = "missed"
    LIKELY_MISSED = "likely missed"
    TWICE = "claimed twice"
    WRONG = "wrongly claimed"


class Row(Struct, frozen=True):
    """A line of the combination chart: a combination, or a claim that was not one.

    `call` is how it is said aloud. Only a combination has a `kind`, its own `points`, and the count
    `so_far`.
    """

    call: str
    places: Places
    working: Working
    mark: Mark = Mark.UNMARKED
    kind: Kind | None = None
    points: int = 0
    so_far: int = 0

    @property
    def name(self) -> str:
        return self.kind.title() if self.kind else ""

    @property
    def lifted(self) -> Places:
        """The cards that rise to show it. Nobs is the jack's point, but needs the starter."""
        return (*self.places, STARTER_PLACE) if self.kind is Kind.NOBS else self.places


def rows_of(
    show: Show, mark: Callable[[Combination], Mark] = lambda _: Mark.UNMARKED
) -> tuple[Row, ...]:
    """A row for each combination, in counting order."""
    return tuple(
        Row(call, found.places, sums, mark(found), found.kind, found.points, total)
        for found, (call, sums, total) in zip(show.combinations, _wording(show), strict=True)
    )


@lru_cache(maxsize=1)
def _wording(show: Show) -> list[tuple[str, Working, int]]:
    """The latest is kept, because a verdict, its diagnosis and another try all need it."""
    totals = accumulate(found.points for found in show.combinations)
    return list(zip(running_calls(show), map(working, show.combinations), totals, strict=True))


class Verdict(Struct, frozen=True):
    """Only `hint` is safe to show before the answer is revealed."""

    correct: bool
    headline: str = ""
    detail: str = ""
    hint: str = ""
    rows: tuple[Row, ...] = ()
    figures: str = ""
