"""What the attempts so far say about a learner: each skill's schedule, and each mistake's odds."""

from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum
from functools import reduce
from operator import attrgetter
from typing import Annotated

import fsrs
from msgspec import Meta, Struct
from msgspec.structs import replace

from cribtutor.learning.diagnosis.beliefs import revised
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.rules.dates import require_storable

Instant = Annotated[datetime, Meta(tz=True)]
Chance = Annotated[float, Meta(ge=0, le=1)]
Natural = Annotated[int, Meta(ge=0, le=10**9)]

FOUND_OUT = 0.9
_RECENT = 10
# One session holds several attempts at a skill, so days apart is the only spacing wanted.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Attempt(Struct, frozen=True):
    """`repeat` marks a second go at the same cards, which is logged but proves nothing.

    `drill` is the skill or mistake that the cards were dealt for, if any.
    """

    id: str
    time: Instant
    skill: str
    correct: bool
    cards: str = ""
    answer: str = ""
    seconds: Annotated[float, Meta(ge=0, le=10**9)] | None = None
    hinted: bool = False
    repeat: bool = False
    exposed: tuple[str, ...] = ()
    suspects: dict[str, Chance] = {}
    game: str | None = None
    points_missed: Natural = 0
    drill: str = ""
    parts: dict[str, bool] = {}

    def __post_init__(self) -> None:
        require_storable(self.time)


class Mastery(StrEnum):
    NEW = "not tried"
    BEGUN = "just begun"
    WEAK = "needs work"
    DUE = "due for review"
    LEARNING = "coming along"
    STRONG = "strong"


class Standing(Struct, frozen=True):
    """One skill. `recent` holds the latest results, oldest first."""

    stability: Annotated[float, Meta(ge=0.001, le=10**6)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    reviewed: Instant
    due: Instant
    recent: Annotated[tuple[bool, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        require_storable(self.reviewed)

    @property
    def accuracy(self) -> float:
        return sum(self.recent) / len(self.recent)

    def is_due(self, now: datetime) -> bool:
        """A review dated in the future means the clock was wrong, so its schedule is too."""
        return not self.reviewed <= now < self.due


class Knowledge(Struct, frozen=True):
    """`beliefs` holds only the mistakes that some cards have tested."""

    skills: dict[str, Standing] = {}
    beliefs: dict[str, Annotated[float, Meta(gt=0, lt=1)]] = {}

    @classmethod
    def of(cls, attempts: Iterable[Attempt]) -> "Knowledge":
        return reduce(cls.after, sorted(attempts, key=attrgetter("time")), cls())

    def level(self, skill: str, now: datetime) -> Mastery:
        standing = self.skills.get(skill)
        if standing is None:
            return Mastery.NEW
        if standing.accuracy < 0.6 and standing.recent.count(False) > 1:
            return Mastery.WEAK
        if standing.is_due(now):
            return Mastery.DUE
        if not any(standing.recent):
            return Mastery.BEGUN
        return Mastery.STRONG if standing.recent[-4:] == (True,) * 4 else Mastery.LEARNING

    def suspected(self, at_least: float = FOUND_OUT) -> list[Mistake]:
        """The likeliest first."""
        found = [mistake for mistake in Mistake if self.beliefs.get(mistake, 0) >= at_least]
        return sorted(found, key=lambda mistake: -self.beliefs[mistake])

    def after(self, attempt: Attempt) -> "Knowledge":
        if attempt.repeat:
            return self
        whole = dict.fromkeys(filter(None, (attempt.skill, attempt.drill)), attempt.correct)
        skills = {
            skill: _reviewed(self.skills.get(skill), replace(attempt, correct=correct))
            for skill, correct in (attempt.parts | whole).items()
        }
        beliefs = revised(self.beliefs, attempt.exposed, attempt.suspects, correct=attempt.correct)
        return replace(self, skills=self.skills | skills, beliefs=beliefs)


def _reviewed(before: Standing | None, attempt: Attempt) -> Standing:
    now, card = attempt.time.astimezone(UTC), fsrs.Card(card_id=0)
    if before:
        reviewed = min(before.reviewed.astimezone(UTC), now)
        card = fsrs.Card(
            0, fsrs.State.Review, None, before.stability, before.difficulty, now, reviewed
        )
    passing = fsrs.Rating.Hard if attempt.hinted else fsrs.Rating.Good
    card, _ = _SCHEDULER.review_card(card, passing if attempt.correct else fsrs.Rating.Again, now)
    assert card.stability is not None
    assert card.difficulty is not None
    recent = (*(before.recent if before else ()), attempt.correct)[-_RECENT:]
    return Standing(card.stability, card.difficulty, now, card.due, recent)
