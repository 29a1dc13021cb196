"""Remembered choices, each a typed value with a default."""

import sqlite3
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from cribtutor.coach.levels import Level
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.course.draft_format import Draft
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.notation import parse_hand
from cribtutor.storage.classroom import ClassChoices, LeftOff, PrintedLately
from cribtutor.storage.database import Change, Database

TEXT_SIZES = (100, 125, 150, 175, 200)
T = TypeVar("T")
_READ = "SELECT value FROM settings WHERE name = ?"
_WRITE = "REPLACE INTO settings VALUES (?, ?)"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    HIGH_CONTRAST = "high contrast"


class Appearance(Struct, frozen=True):
    theme: Theme = Theme.SYSTEM
    text_percent: Annotated[int, Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = TEXT_SIZES[0]
    four_colors: bool = False


class Speech(StrEnum):
    OFF = "off"
    CALLS = "calls"
    LESSONS = "lessons"


class Setting(Struct, Generic[T], frozen=True):
    name: str
    default: T
    change: Change = Change.NOTHING

    def get(self, database: Database) -> T:
        return self._value(self._stored(database))

    def read(self, text: str) -> T | None:
        """None if it is damaged."""
        try:
            return msgspec.json.decode(text, type=type(self.default))
        except (ValueError, TypeError):
            return None

    def written(self, value: T) -> str:
        return msgspec.json.encode(value).decode()

    def set(self, database: Database, value: T, *, soon: bool = False) -> None:
        """Setting what is already stored costs no write. With `soon`, nothing waits for it."""
        row = (self.name, self.written(value))
        if self._stored(database) != [row[1:]]:
            changed = self.change and value != self.get(database)
            write = database.write_soon if soon else database.write
            write(("setting", self.name), lambda db: db.execute(_WRITE, row))
            if changed:
                database.on_change(self.change)

    def revise_soon(self, database: Database, revise: Callable[[T], T]) -> None:
        """Even the reading is put off, since a read first writes whatever is waiting."""

        def write(db: sqlite3.Connection) -> None:
            value = self._value(db.execute(_READ, [self.name]).fetchall())
            db.execute(_WRITE, (self.name, self.written(revise(value))))

        database.write_soon(write, write)

    def _stored(self, database: Database) -> list[tuple[str]]:
        return database.read(_READ, [self.name])

    def _value(self, stored: list[tuple[str]]) -> T:
        for (text,) in stored:
            if (value := self.read(text)) is not None:
                return value
        return self.default


class StoredHands(Struct, frozen=True):
    """Each hand's cards, and whether it is a crib."""

    hands: tuple[tuple[str, bool], ...] = ()

    def __post_init__(self) -> None:
        for cards, _ in self.hands:
            parse_hand(cards)


class LastLessons(Struct, frozen=True):
    by_learner: dict[str, str] = field(default_factory=dict)


class MissedSteps(Struct, frozen=True):
    by_lesson: dict[str, tuple[int, ...]] = field(default_factory=dict)


class Drafts(Struct, frozen=True):
    by_key: dict[str, Draft] = field(default_factory=dict)


class OpenDraft(Struct, frozen=True):
    """Where the editor was left. Without a `key`, at its list of lessons."""

    key: str = ""
    page: int = 0


MOTION = Setting("motion", True, Change.LOOK)
APPEARANCE = Setting("appearance", Appearance(), Change.LOOK)
SOUNDS = Setting("sounds", True, Change.HEARING)
SPEECH = Setting("speech", Speech.OFF, Change.HEARING)
MUTED = Setting("muted", False, Change.HEARING)
GEOMETRY = Setting("geometry", "")
SCREEN = Setting("screen", "")
# An earlier release had only this switch, and it holds until a level of help is chosen.
REFEREE = Setting("referee", False)
HELP = Setting("help at the table", "")
AGREEMENT = Setting("agreement", Agreement())
LEARNER = Setting("learner", "", Change.LEARNER)
WAY = Setting("way of counting", Way.SUBTOTALS)
PEG_FOR_ME = Setting("peg for me", False)
LAST_LESSONS = Setting("last lessons", LastLessons())
MISSED_STEPS = Setting("missed steps", MissedSteps())
LEVEL = Setting("level", Level.GENTLE)
COUNTING = Setting("counting against the computer", "auto")
THINK_AGAIN = Setting("think again", False)
PLAY_GAME = Setting("play game", "")
TABLE_GAME = Setting("table game", "")
TABLE_MATCH = Setting("table match", "")
OWN_HANDS = Setting("own hands", StoredHands())
CLASS_CHOICES = Setting("class choices", ClassChoices())
LEFT_OFF = Setting("presentation left off", LeftOff())
PRINTED = Setting("printed sheets", PrintedLately())
GROUP_TAB = Setting("tab of the group", "")
GROUP = Setting("group", "")
DRAFTS = Setting("lesson drafts", Drafts())
OPEN_DRAFT = Setting("open draft", OpenDraft())


ALL: dict[str, Setting[Any]] = {
    each.name: each for each in tuple(vars().values()) if isinstance(each, Setting)
}
