"""What there is to hear after something has happened, and who is to hear it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Flag, StrEnum, auto
from typing import NamedTuple, Protocol

from cribtutor.activities.aloud.wording import for_the_ear
from cribtutor.learning.counting.verdict import Row
from cribtutor.storage.settings import Speech


class Sound(StrEnum):
    """Each is a file in `resources/sounds/`."""

    CARD = "card"
    PEG = "peg"
    RIGHT = "right"
    TICK = "tick"
    TIME_UP = "time-up"


class Ear(Flag):
    """The voice is for someone who sees the screen, and a screen reader for someone who may not."""

    # The voice, whenever speech is on.
    CALLS = auto()
    # The voice, if it is to read lessons too, or has been asked to read.
    READING = auto()
    SCREEN_READER = auto()
    READERS = READING | SCREEN_READER
    ALL = CALLS | READERS


_VOICES = {Speech.OFF: Ear(0), Speech.CALLS: Ear.CALLS, Speech.LESSONS: Ear.CALLS | Ear.READING}


class Phrase(NamedTuple):
    """The cards of its `row`, if it has one, are lifted while it is said."""

    words: str
    ears: Ear = Ear.SCREEN_READER
    row: Row | None = None


@dataclass(frozen=True, slots=True)
class Bulletin:
    """Once things have `moved_on`, whatever is still being said is out of date.

    The players' `names` are said as they are written, so that Sam K is not “Sam king”.
    """

    phrases: tuple[Phrase, ...] = ()
    sounds: tuple[Sound, ...] = ()
    moved_on: bool = False
    names: tuple[str, ...] = field(default=(), compare=False)

    def spoken(self, speech: Speech) -> list[Phrase]:
        return self._heard_by(_VOICES[speech])

    @property
    def for_a_screen_reader(self) -> str:
        return " ".join(phrase.words for phrase in self._heard_by(Ear.SCREEN_READER))

    def _heard_by(self, ears: Ear) -> list[Phrase]:
        heard = (each for each in self.phrases if each.words and each.ears & ears)
        return [each._replace(words=for_the_ear(each.words, self.names)) for each in heard]


class Reporter(Protocol):
    """Follows one activity."""

    def news(self) -> Bulletin:
        """What has changed since it was last asked. The first time, that is everything."""

    def whole(self) -> Bulletin:
        """How things stand, for someone who asks or has just come back."""


class Reported(Protocol):
    """An activity that can be heard."""

    def reporter(self) -> Reporter: ...


def phrases(words: Iterable[str], ears: Ear = Ear.SCREEN_READER) -> list[Phrase]:
    return [Phrase(each, ears) for each in words]
