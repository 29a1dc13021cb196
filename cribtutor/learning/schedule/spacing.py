"""When to come back to a skill. All of a day's answers make one review, by the local calendar."""

import math
from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, structs

from cribtutor.local_time import in_local_time, in_utc
from cribtutor.rules.dates import require_storable

Instant = Annotated[datetime, Meta(tz=True)]
Natural = Annotated[int, Meta(ge=0, le=10**9)]
Stability = Annotated[float, Meta(ge=0.001, le=10**6)]
Hardness = Annotated[float, Meta(ge=1, le=10)]

DAYS_CHARTED = 30
_RECENT, _ENOUGH_TO_TELL = 10, 6
# The share of a day's answers that earns each rating. One found with a hint counts for less.
_RATINGS = {"Good": 0.8, "Hard": 0.55, "Again": 0}
_WITH_A_HINT = 0.6
# Part of mastery is having kept a skill, which is complete at an interval of a month.
_KEEPING, _MONTH = 0.4, 30


class Answer(NamedTuple):
    correct: bool
    hinted: bool = False


class Standing(Struct, frozen=True):
    """One skill. `recent` holds the latest results, and `growth` each day's mastery, oldest first.

    The latest day is rated again with each answer, from the memory `before` it and its `credit`
    for those `asked`. An earlier release rated each answer, and left `asked` out.
    """

    stability: Stability
    difficulty: Hardness
    reviewed: Instant
    due: Instant
    recent: Annotated[tuple[bool, ...], Meta(min_length=1)]
    before: tuple[Stability, Hardness, Instant] | None = None
    credit: Annotated[float, Meta(ge=0)] = 0
    asked: Natural = 0
    growth: tuple[tuple[date, Natural], ...] = ()

    def __post_init__(self) -> None:
        require_storable(self.reviewed)

    @property
    def accuracy(self) -> float:
        return sum(self.recent) / len(self.recent)

    @property
    def mastery(self) -> int:
        """From 0 to 100. It takes several right answers, and then keeping them up over weeks."""
        shown = sum(self.recent) / max(len(self.recent), _ENOUGH_TO_TELL)
        kept = min(1, math.log1p(self.stability) / math.log1p(_MONTH))
        return round(100 * shown * (1 - _KEEPING + _KEEPING * kept))

    def mastery_on(self, day: date) -> int | None:
        """None if it had not been tried by then."""
        return next((mastery for when, mastery in reversed(self.growth) if when <= day), None)

    def is_due(self, now: datetime) -> bool:
        """A review dated in the future means the clock was wrong, so its schedule is too."""
        return not self.reviewed.date() <= local_day(now) < self.due.date()


def local_day(when: datetime) -> date:
    return in_local_time(when).date()


def reviewed(standing: Standing | None, day: date, answers: Sequence[Answer]) -> Standing:
    """After these answers, which join any others of that day."""
    # The scheduler counts days in whole 24 hours, so every review is put at the same hour.
    noon = datetime.combine(day, time(12), UTC)
    before, credit, asked = None, 0.0, 0
    if standing and standing.reviewed == noon:
        before, credit, asked = standing.before, standing.credit, standing.asked
    elif standing:
        before = (standing.stability, standing.difficulty, min(standing.reviewed, noon))
    credit += sum(_WITH_A_HINT if each.hinted else 1 for each in answers if each.correct)
    asked += len(answers)
    rating = next(rating for rating, share in _RATINGS.items() if credit / asked >= share)
    stability, difficulty, due = _scheduled(before, rating, noon)
    recent = (*(standing.recent if standing else ()), *(each.correct for each in answers))
    after = Standing(stability, difficulty, noon, due, recent[-_RECENT:], before, credit, asked)
    earlier = (each for each in (standing.growth if standing else ()) if each[0] < day)
    return structs.replace(after, growth=(*earlier, (day, after.mastery))[-DAYS_CHARTED:])


@lru_cache(maxsize=100)
def _scheduled(
    before: tuple[float, float, datetime] | None, rating: str, noon: datetime
) -> tuple[float, float, datetime]:
    """Stability, difficulty and when it is due. Most of a day's answers leave them as they are."""
    # Home shows what is due, and can do without the library until something is answered.
    import fsrs

    card = fsrs.Card(card_id=0)
    if before:
        card = fsrs.Card(0, fsrs.State.Review, None, *before[:2], noon, in_utc(before[2]))
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = scheduler.review_card(card, fsrs.Rating[rating], noon)[0]
    assert card.stability is not None
    assert card.difficulty is not None
    return card.stability, card.difficulty, card.due
