"""A learner's progress, what they should do next, and their file for export."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

import msgspec

from cribtutor.activities.lessons.recap import Growth
from cribtutor.activities.lessons.student import Student
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.knowledge import WORTH_MENTIONING, Knowledge, Mastery
from cribtutor.learning.schedule.skills import Skill
from cribtutor.learning.schedule.spacing import DAYS_CHARTED, local_day
from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.words import counted
from cribtutor.storage.attempts import Day, days_of, points_given_away
from cribtutor.storage.portfolios import FORMAT, Portfolio
from cribtutor.text_files import read_text

MAX_BYTES = 200_000_000
_RECENT_DAYS = 7


@dataclass(frozen=True, slots=True)
class Advice:
    """Without a lesson or a mistake to go to, it is today's practice."""

    words: str
    target: Lesson | Mistake | None = None


@dataclass(frozen=True, slots=True)
class Progress:
    lessons_done: int
    lessons: int
    levels: dict[Skill, Mastery]
    growth: dict[Skill, Growth]
    mastery_by_day: list[tuple[date, float]]
    mistakes: list[Mistake]
    days: list[Day]
    points_given_away: float | None
    advice: Advice

    @property
    def accuracy(self) -> float | None:
        days = self.days[-_RECENT_DAYS:]
        return sum(d.right for d in days) / sum(d.attempts for d in days) if days else None

    @property
    def seconds(self) -> float | None:
        timed = [day.seconds for day in self.days if day.seconds is not None]
        return timed[-1] if timed else None


def progress_of(student: Student) -> Progress:
    knowledge, now = student.knowledge, student.clock()
    levels = {skill: knowledge.level(skill, now) for skill in Skill}
    mistakes = knowledge.suspected(WORTH_MENTIONING)
    return Progress(
        sum(map(student.bookmarks.is_done, course())),
        len(course()),
        levels,
        growth_in_a_week(knowledge, now),
        _mastery_by_day(knowledge),
        mistakes,
        days_of(student.database, student.id),
        points_given_away(student.database, student.id),
        _advice(levels, mistakes, student.bookmarks.next_lesson(course())),
    )


def growth_in_a_week(knowledge: Knowledge, now: datetime) -> dict[Skill, Growth]:
    """Against a week ago or, for a skill that is newer than that, its first day."""
    today, growth = local_day(now), {}
    for skill in Skill:
        if standing := knowledge.skills.get(skill):
            first = min((day for day, _ in standing.growth), default=today)
            then = max(first, today - timedelta(_RECENT_DAYS))
            before = standing.mastery_on(then) if then < today else None
            growth[skill] = Growth(skill, standing.mastery, before)
    return growth


def _mastery_by_day(knowledge: Knowledge) -> list[tuple[date, float]]:
    """The mean of every skill, tried or not, as far back as all of them are known."""
    tried = [knowledge.skills[skill] for skill in Skill if skill in knowledge.skills]
    days = sorted({day for standing in tried for day, _ in standing.growth})[-DAYS_CHARTED:]
    return [(day, sum(each.mastery_on(day) or 0 for each in tried) / len(Skill)) for day in days]


def _advice(levels: dict[Skill, Mastery], mistakes: list[Mistake], lesson: Lesson | None) -> Advice:
    if mistakes:
        return Advice(
            f"Practice {mistakes[0].about}: it seems to be costing you points.", mistakes[0]
        )
    if wanting := sum(level in (Mastery.WEAK, Mastery.DUE) for level in levels.values()):
        return Advice(f"Do today’s practice: {counted(wanting, 'skill')} could use it.")
    if lesson:
        return Advice(f"Take the lesson “{lesson.title}”.", lesson)
    return Advice("Nothing is due. A few minutes of practice will keep it that way.")


def portfolio_file(portfolio: Portfolio) -> bytes:
    return msgspec.json.encode(portfolio)


class _Version(msgspec.Struct):
    format: int


def read_portfolio(path: Path) -> Portfolio:
    text = read_text(path, MAX_BYTES)
    try:
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            raise UnreadableError(f"{path.name} needs a newer Cribtutor.")
        return msgspec.json.decode(text, type=Portfolio)
    except (msgspec.DecodeError, RecursionError) as error:
        cause = "is damaged" if '"knowledge"' in text else "is not a learner’s exported file"
        raise UnreadableError(f"{path.name} {cause} ({error}).") from None
