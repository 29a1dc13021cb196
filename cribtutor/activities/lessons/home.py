"""Where a learner stands: in the course, and in this week's practice."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import count, takewhile

from msgspec import Struct

from cribtutor.activities.scene import Pile
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.learning.schedule.spacing import local_day
from cribtutor.rules.cards import DECK
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import read
from cribtutor.rules.show import DEALT, HAND_SIZE, IN_A_COUNT
from cribtutor.rules.words import counted
from cribtutor.storage.attempts import days_of, knowledge_of
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.database import Database

_MINUTES_A_STEP = 0.5
_WEEK = 7


class Stop(Struct, frozen=True):
    """A lesson on the track. It is `skipped` if it lies behind the learner."""

    lesson: Lesson
    stars: int
    step: int
    here: bool
    skipped: bool

    @property
    def minutes_left(self) -> int:
        return max(1, int((len(self.lesson.steps) - self.step) * _MINUTES_A_STEP))

    @property
    def state(self) -> str:
        if self.here:
            return "you are here"
        if self.stars:
            return counted(self.stars, "star")
        if self.step:
            return f"step {self.step + 1} of {len(self.lesson.steps)}"
        return "skipped" if self.skipped else f"{self.minutes_left} min"

    @property
    def piles(self) -> tuple[Pile, ...]:
        """The next cards that it shows, as its picture."""
        steps = self.lesson.steps
        for step in (*steps[self.step :], *steps):
            typed = (getattr(step, key, None) for key in ("hand", "you", "cards"))
            with suppress(CribbageError):
                cards = read(next(filter(None, typed), "")).in_order[:DEALT]
                if len(cards) == IN_A_COUNT and getattr(step, "hand", None):
                    return Pile("", cards[:HAND_SIZE]), Pile("", cards[HAND_SIZE:])
                if len(cards) >= HAND_SIZE:
                    return (Pile("", cards),)
        return (Pile("", DECK[:HAND_SIZE], face_down=True),)


def track(lessons: Sequence[Lesson], bookmarks: Bookmarks) -> list[Stop]:
    following = bookmarks.next_lesson(lessons)
    place = lessons.index(following) if following else len(lessons)
    return [
        Stop(
            lesson, bookmarks.stars(lesson), bookmarks.step(lesson), number == place, number < place
        )
        for number, lesson in enumerate(lessons)
    ]


def up_next(stops: Sequence[Stop]) -> Stop:
    """With the course done, the lesson with the fewest stars is the one to take again."""
    return min(stops, key=lambda stop: (not stop.here, stop.stars))


class Week(Struct, frozen=True):
    """`practiced` has the days on which anything was answered, and `due` the skills to review."""

    today: date
    practiced: frozenset[date]
    due: int

    @classmethod
    def of(cls, database: Database, learner: str, now: datetime) -> "Week":
        days = frozenset(day.day for day in days_of(database, learner))
        return cls(local_day(now), days, len(knowledge_of(database, learner).due(now)))

    @property
    def days(self) -> list[date]:
        """From Monday."""
        return [self.today + timedelta(n - self.today.weekday()) for n in range(_WEEK)]

    @property
    def days_running(self) -> int:
        """Today does not break a run until it is over."""
        start = 0 if self.today in self.practiced else 1
        back = (self.today - timedelta(n) for n in count(start))
        return len(list(takewhile(self.practiced.__contains__, back)))

    @property
    def running_words(self) -> str:
        """Nothing is said of a run that has ended."""
        return f"{self.days_running} days running" if self.days_running > 1 else ""

    @property
    def headline(self) -> str:
        if self.due:
            return "1 skill is due" if self.due == 1 else f"{self.due} skills are due"
        return "Nothing is due" if self.practiced else "Fresh cards, every day"
