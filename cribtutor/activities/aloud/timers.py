"""A class's timer, as it is heard."""

from cribtutor.activities.aloud.bulletin import Bulletin, Ear, Phrase, Sound, phrases
from cribtutor.activities.classroom.class_session import ClassSession
from cribtutor.activities.classroom.presentation import Landmark
from cribtutor.rules.words import counted

_TICKING_SECONDS = 3


class ClassReporter:
    """The whole room hears it, so it says nothing of the teacher's notes."""

    def __init__(self, session: ClassSession) -> None:
        self._session = session
        self._told: tuple[Landmark | None, int] = (None, 0)

    def news(self) -> Bulletin:
        (landmark, before), presentation = self._told, self._session.presentation
        left = self._session.seconds_left
        self._told = (presentation.landmark, left)
        if presentation.landmark != landmark:
            return Bulletin((Phrase(presentation.slide.title),), moved_on=True)
        # An answer that is revealed takes its timer away, which is not time running out.
        if left >= before or left > _TICKING_SECONDS or not presentation.slide.seconds:
            return Bulletin()
        if left:
            return Bulletin(sounds=(Sound.TICK,))
        return Bulletin((Phrase("Time is up", Ear.ALL),), (Sound.TIME_UP,))

    def whole(self) -> Bulletin:
        left = self._session.seconds_left
        timer = f"{counted(left, 'second')} left" if left else ""
        return Bulletin(
            tuple(phrases((self._session.presentation.slide.title, timer), Ear.READERS))
        )
