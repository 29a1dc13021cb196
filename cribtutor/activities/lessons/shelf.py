"""Lessons that teachers write: finding them, and saving a list of hands as one."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.course.lesson_format import CountStep, Lesson
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.show import ALL_KINDS, Hand, Kind
from cribtutor.rules.words import listed, quoted
from cribtutor.storage.files import data_folder

_PROBLEMS_SHOWN = 4
OWN_PART = "Your own lessons"


class Shelf(Struct, frozen=True):
    """The course and then the user's own lessons, and what is wrong with any of those."""

    lessons: tuple[Lesson, ...]
    problems: tuple[str, ...]

    def find(self, name: str) -> Lesson:
        for lesson in self.lessons:
            if lesson.id == name.strip().lower():
                return lesson
        names = ", ".join(lesson.id for lesson in self.lessons)
        raise CribbageError(f"There is no lesson {quoted(name)}. The lessons are: {names}.")


def first_few(problems: Iterable[str]) -> str:
    """As many lines as a screen has room for."""
    return "\n".join("\n".join(problems).splitlines()[:_PROBLEMS_SHOWN])


def lessons_folder() -> Path:
    return data_folder() / "lessons"


def is_lesson_file(name: str) -> bool:
    """Notepad adds ".txt" to a name, and macOS leaves hidden twins on a memory stick."""
    return name.lower().endswith((".toml", ".toml.txt")) and not name.startswith(".")


def lesson_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if is_lesson_file(path.name))


def shelf() -> Shelf:
    own: dict[str, Lesson] = {}
    problems, doubts = [], []
    for path in lesson_files(lessons_folder()):
        try:
            lesson, warnings = open_lesson_file(path)
            if own.setdefault(lesson.id, lesson) is not lesson:
                raise CribbageError(f"{path.name}: another lesson has the id “{lesson.id}”.")
            doubts += warnings
        except CribbageError as error:
            problems.append(str(error))
    return Shelf(
        (*course(), *sorted(own.values(), key=lambda each: each.order)), (*problems, *doubts)
    )


def open_lesson_file(path: Path) -> tuple[Lesson, list[str]]:
    """The lesson, and any warnings on it."""
    # Checking needs every kind of step, which a start with no lessons of one's own can do without.
    from cribtutor.activities.lessons.steps import check_lesson_file, warnings_on

    lesson = as_own(check_lesson_file(path))
    return lesson, [f"{path.name}: {warning}" for warning in warnings_on(lesson)]


def as_own(lesson: Lesson) -> Lesson:
    """As it stands on the shelf. A changed copy of a course lesson must not share its bookmark."""
    taken = any(lesson.id == shipped.id for shipped in course())
    return replace(lesson, part=OWN_PART, id=f"{lesson.id}-own" if taken else lesson.id)


def id_for(title: str) -> str:
    """Empty if the title has no Latin letter or digit."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain))


def as_lesson_file(hands: Sequence[Hand], kinds: tuple[Kind, ...], file_name: str) -> bytes:
    """A lesson that counts these hands, named after its file."""
    title = " ".join(file_name.replace("_", " ").split()) or "My hands"
    name = id_for(title) or f"hands-{zlib.crc32(title.encode())}"
    what = listed(kind.heading for kind in kinds)
    steps = (
        CountStep(
            title=f"Hand {number}",
            text=f"Count this {'crib' if hand.crib else 'hand'}: {what}.",
            hand=str(hand),
            crib=hand.crib,
            only=() if kinds == ALL_KINDS else kinds,
        )
        for number, hand in enumerate(hands, start=1)
    )
    return msgspec.toml.encode(Lesson(id=name, title=title, steps=tuple(steps)))
