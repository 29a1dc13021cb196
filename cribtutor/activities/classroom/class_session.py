"""A class in progress: its presentation and its clocks, saved at each press."""

from collections import defaultdict
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from msgspec import structs

from cribtutor.activities.classroom.presentation import Landmark, Presentation
from cribtutor.activities.classroom.programs import plan_of, sections_of
from cribtutor.storage import settings
from cribtutor.storage.classroom import LeftOff, Program, Showing
from cribtutor.storage.database import Database

if TYPE_CHECKING:
    from cribtutor.activities.aloud.bulletin import Reporter


class ClassSession:
    def __init__(
        self, database: Database, left: LeftOff, clock: Callable[[], float] = monotonic
    ) -> None:
        self._database, self.program, self._clock = database, left.program, clock
        self.title, sections = sections_of(self.program, database)
        self.presentation, self.plan = (
            Presentation(sections, left.whereabouts),
            plan_of(self.program),
        )
        self._began = clock() - left.seconds
        self.paused = False
        self._spent = defaultdict[Landmark, float](float)
        self._last_press = clock()
        self._save()

    @classmethod
    def begin(cls, database: Database, program: Program) -> "ClassSession":
        return cls(database, LeftOff(program=program))

    @property
    def can_rematch(self) -> bool:
        return self.program.showing is Showing.TEAM_GAME and self.presentation.at_end

    def rematch(self) -> "ClassSession":
        again = structs.replace(self.program, rematches=self.program.rematches + 1)
        return self.begin(self._database, again)

    @property
    def seconds_left(self) -> int:
        """A timer runs while its slide is up, and keeps its place if the slide is left."""
        spent = self._spent[self.presentation.landmark] + self._running_for
        return max(0, self.presentation.slide.seconds - int(spent))

    @property
    def time_taken(self) -> str:
        minutes = self._seconds // 60
        return f"{minutes} of {self.plan.minutes} min" if self.plan else f"{minutes} min"

    def reporter(self) -> "Reporter":
        from cribtutor.activities.aloud.timers import ClassReporter

        return ClassReporter(self)

    def do(self, action: Callable[[Presentation], object]) -> None:
        self._bank_the_time()
        was = self.presentation.landmark
        action(self.presentation)
        self.paused &= self.presentation.landmark == was
        self._save()

    def toggle_pause(self) -> None:
        self._bank_the_time()
        self.paused = not self.paused

    @property
    def _running_for(self) -> float:
        return 0 if self.paused or self.presentation.blank else self._clock() - self._last_press

    def _bank_the_time(self) -> None:
        self._spent[self.presentation.landmark] += self._running_for
        self._last_press = self._clock()

    @property
    def _seconds(self) -> int:
        return int(self._clock() - self._began)

    def _save(self) -> None:
        presentation, left = self.presentation, LeftOff()
        if not presentation.at_end:
            heading = " · ".join(dict.fromkeys((self.title, presentation.landmark.title)))
            left = LeftOff(heading, self.program, presentation.whereabouts, self._seconds)
        elif self.plan:
            taught = settings.CLASS_CHOICES.get(self._database).plans_taught
            remember(self._database, plans_taught=taught | {self.plan.id})
        settings.LEFT_OFF.set(self._database, left, soon=True)


def remember(database: Database, **choices: object) -> None:
    """Some of the teacher's `ClassChoices`."""
    chosen = structs.replace(settings.CLASS_CHOICES.get(database), **choices)
    settings.CLASS_CHOICES.set(database, chosen)
