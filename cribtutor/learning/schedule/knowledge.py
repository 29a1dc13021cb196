"""What the attempts so far say about a learner: each skill's schedule, and each mistake's odds."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from enum import StrEnum
from functools import reduce
from operator import attrgetter
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from cribtutor.learning.diagnosis.beliefs import joined, revised
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.skills import Skill
from cribtutor.learning.schedule.spacing import (
    Answer,
    Instant,
    Natural,
    Standing,
    local_day,
    reviewed,
)
from cribtutor.rules.dates import require_storable

Chance = Annotated[float, Meta(ge=0, le=1)]

FOUND_OUT = 0.9
WORTH_MENTIONING = 0.6


class Attempt(Struct, frozen=True):
    """`repeat` marks a second go at the same cards, which is logged but proves nothing.

    `drill` is the skill or mistake that the cards were dealt for, if any. The last answer on a
    paper has the `findings` of the whole paper.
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
    findings: dict[str, Chance] = {}

    def __post_init__(self) -> None:
        require_storable(self.time)

    @property
    def answers(self) -> dict[str, Answer]:
        """What it shows of each skill."""
        whole = dict.fromkeys(filter(None, (self.skill, self.drill)), self.correct)
        return {skill: Answer(right, self.hinted) for skill, right in (self.parts | whole).items()}


class Mastery(StrEnum):
    NEW = "not tried"
    BEGUN = "just begun"
    WEAK = "needs work"
    DUE = "due for review"
    LEARNING = "coming along"
    STRONG = "strong"


class Knowledge(Struct, frozen=True):
    """`beliefs` holds only the mistakes that some cards have tested."""

    skills: dict[str, Standing] = {}
    beliefs: dict[str, Annotated[float, Meta(gt=0, lt=1)]] = {}

    @classmethod
    def of(cls, attempts: Iterable[Attempt]) -> "Knowledge":
        return cls().after_all(sorted(attempts, key=attrgetter("time")))

    @property
    def is_outdated(self) -> bool:
        return any(not standing.asked for standing in self.skills.values())

    def rescheduled(self, attempts: Iterable[Attempt]) -> "Knowledge":
        """With each skill's schedule worked out again from the log."""
        days: defaultdict[tuple[date, str], list[Answer]] = defaultdict(list)
        for attempt in attempts:
            for skill, answer in () if attempt.repeat else attempt.answers.items():
                days[local_day(attempt.time), skill].append(answer)
        skills: dict[str, Standing] = {}
        for day, skill in sorted(days):
            skills[skill] = reviewed(skills.get(skill), day, days[day, skill])
        return replace(self, skills=skills)

    def mastery(self, skill: str) -> int | None:
        return self.skills[skill].mastery if skill in self.skills else None

    def mastery_of_all(self, skills: tuple[Skill, ...]) -> int:
        """The mean, in which a skill that is not yet tried counts as 0."""
        return round(sum(self.mastery(skill) or 0 for skill in skills) / len(skills))

    def due(self, now: datetime) -> list[Skill]:
        """Those that are due for review, or weak."""
        return [skill for skill in Skill if self.level(skill, now) in (Mastery.WEAK, Mastery.DUE)]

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

    def after_all(self, attempts: Iterable[Attempt]) -> "Knowledge":
        return reduce(Knowledge.after, attempts, self)

    def after(self, attempt: Attempt) -> "Knowledge":
        if attempt.repeat:
            return self
        skills = {
            skill: reviewed(self.skills.get(skill), local_day(attempt.time), [answer])
            for skill, answer in attempt.answers.items()
        }
        beliefs = revised(self.beliefs, attempt.exposed, attempt.suspects, correct=attempt.correct)
        return replace(self, skills=self.skills | skills, beliefs=joined(beliefs, attempt.findings))
