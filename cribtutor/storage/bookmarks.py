"""Which lessons a learner has finished and how well, and where they left the others."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from cribtutor.learning.course.lesson_format import THE_DECK, Lesson
from cribtutor.storage import settings
from cribtutor.storage.database import Database

# The column `done` holds the stars, of which a finished lesson has at least one.
_SAVE = """INSERT INTO lessons VALUES (?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET step = excluded.step, done = max(done, excluded.done)"""
MOST_STARS = 3


class Bookmarks(Struct, frozen=True):
    database: Database
    learner: str

    def is_done(self, lesson: Lesson) -> bool:
        return bool(self.stars(lesson))

    def stars(self, lesson: Lesson) -> int:
        """The most that it has earned."""
        return min(self._row(lesson)[1], MOST_STARS)

    def step(self, lesson: Lesson) -> int:
        """The first, if the lesson has since been shortened."""
        step = self._row(lesson)[0]
        return step if step < len(lesson.steps) else 0

    def next_lesson(self, lessons: Sequence[Lesson]) -> Lesson | None:
        """The one last opened or, if that is finished, the first unfinished one after it."""
        last = settings.LAST_LESSONS.get(self.database).by_learner.get(self.learner)
        begun = [each.id for each in lessons if self.step(each) or self.is_done(each)]
        ids = [each.id for each in lessons]
        here = last if last in ids else begun[-1] if begun else None
        # The lesson on the deck comes before all the others, but only for those who choose it.
        place = ids.index(here) if here and here != THE_DECK else 0
        if here and (self.step(current := lessons[ids.index(here)]) or not self.is_done(current)):
            return current
        onward = (*lessons[place:], *lessons[:place])
        return next(
            (each for each in onward if each.id != THE_DECK and not self.is_done(each)), None
        )

    def open(self, lesson: Lesson) -> None:
        last = settings.LAST_LESSONS.get(self.database).by_learner | {self.learner: lesson.id}
        settings.LAST_LESSONS.set(self.database, settings.LastLessons(last))

    def mark(self, lesson: Lesson, step: int = 0, *, stars: int = 0) -> None:
        was_at, had = self._row(lesson)
        if step != was_at or stars > had:
            row = (self.learner, lesson.id, step, max(stars, had))
            self.database.write(("lesson", *row[:2]), lambda db: db.execute(_SAVE, row))

    def missed(self, lesson: Lesson) -> tuple[int, ...]:
        """The steps with a wrong answer, since the lesson was last begun."""
        return settings.MISSED_STEPS.get(self.database).by_lesson.get(self._key(lesson), ())

    def set_missed(self, lesson: Lesson, steps: Iterable[int]) -> None:
        ours = {self._key(lesson): tuple(sorted(steps))}

        def revised(stored: settings.MissedSteps) -> settings.MissedSteps:
            every = stored.by_lesson | ours
            return settings.MissedSteps({key: some for key, some in every.items() if some})

        settings.MISSED_STEPS.revise_soon(self.database, revised)

    def _key(self, lesson: Lesson) -> str:
        return f"{self.learner}/{lesson.id}"

    def _row(self, lesson: Lesson) -> tuple[int, int]:
        query = "SELECT step, done FROM lessons WHERE learner = ? AND lesson = ?"
        return next(iter(self.database.read(query, (self.learner, lesson.id))), (0, 0))
