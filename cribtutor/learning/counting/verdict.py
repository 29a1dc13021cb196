"""What came of an answer, and what checking a count says about each combination."""

from dataclasses import dataclass
from enum import StrEnum

from cribtutor.rules.show import Places, Show
from cribtutor.rules.show_words import running_calls, working


class Mark(StrEnum):
    """Each value is the word shown beside the row."""

    UNMARKED = ""
    FOUND = "found"
    MISSED = "missed"
    LIKELY_MISSED = "likely missed"
    TWICE = "claimed twice"
    WRONG = "wrongly claimed"


@dataclass(frozen=True, slots=True)
class Row:
    """A line of the combination chart: a combination, or a claim that was not one."""

    call: str
    places: Places
    working: tuple[str, str]
    mark: Mark = Mark.UNMARKED


def rows_of(show: Show) -> tuple[Row, ...]:
    """An unmarked row for each combination, in counting order."""
    return tuple(
        Row(call, combination.places, working(combination))
        for call, combination in zip(running_calls(show), show.combinations, strict=True)
    )


@dataclass(frozen=True, slots=True)
class Verdict:
    """Only `hint` is safe to show before the answer is revealed."""

    correct: bool
    headline: str = ""
    detail: str = ""
    hint: str = ""
    rows: tuple[Row, ...] = ()
    figures: str = ""
