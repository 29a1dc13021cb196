"""Lessons that teachers write: finding them, and saving a list of hands as one."""

import json
import re
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.course.lesson_format import FORMAT, Lesson
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.show import ALL_KINDS, Hand, Kind
from cribtutor.rules.words import listed, quoted
from cribtutor.storage.files import data_folder
from cribtutor.text_files import write_whole

_PROBLEMS_SHOWN = 4
_PART = "Your own lessons"


@dataclass(frozen=True, slots=True)
class Shelf:
    """The course and then the user's own lessons, and what is wrong with any that were left out."""

    lessons: tuple[Lesson, ...]
    problems: tuple[str, ...]

    @property
    def first_problems(self) -> str:
        return "\n".join("\n".join(self.problems).splitlines()[:_PROBLEMS_SHOWN])

    def find(self, name: str) -> Lesson:
        for lesson in self.lessons:
            if lesson.id == name.strip().lower():
                return lesson
        names = ", ".join(lesson.id for lesson in self.lessons)
        raise CribbageError(f"There is no lesson {quoted(name)}. The lessons are: {names}.")


def lessons_folder() -> Path:
    return data_folder() / "lessons"


def lesson_files(folder: Path) -> list[Path]:
    """Notepad adds ".txt" to a name, and macOS leaves hidden twins on a memory stick."""
    names = (path for path in folder.glob("*") if not path.name.startswith("."))
    return sorted(path for path in names if path.name.lower().endswith((".toml", ".toml.txt")))


def shelf() -> Shelf:
    own: dict[str, Lesson] = {}
    problems = []
    for path in lesson_files(lessons_folder()):
        try:
            lesson = open_lesson_file(path)
            if own.setdefault(lesson.id, lesson) is not lesson:
                raise CribbageError(f"{path.name}: another lesson has the id “{lesson.id}”.")
        except CribbageError as error:
            problems.append(str(error))
    return Shelf((*course(), *sorted(own.values(), key=lambda each: each.order)), tuple(problems))


def open_lesson_file(path: Path) -> Lesson:
    """A changed copy of one of the course's lessons must not share its bookmark."""
    # Checking needs every kind of step, which a start with no lessons of one's own can do without.
    from cribtutor.activities.lessons.steps import check_lesson_file

    lesson = replace(check_lesson_file(path), part=_PART)
    taken = any(lesson.id == shipped.id for shipped in course())
    return replace(lesson, id=f"{lesson.id}-own") if taken else lesson


def save_as_lesson(hands: Sequence[Hand], kinds: tuple[Kind, ...], path: Path) -> None:
    """The lesson is named after the file."""
    title = " ".join(path.stem.replace("_", " ").split()) or "My hands"
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall(r"[a-z0-9]+", plain)) or f"hands-{zlib.crc32(title.encode())}"
    lines = _table(format=FORMAT, id=name, title=title)
    for number, hand in enumerate(hands, start=1):
        text = f"Count this {'crib' if hand.crib else 'hand'}: {listed(k.heading for k in kinds)}."
        lines += ["", "[[steps]]"]
        lines += _table(kind="count", title=f"Hand {number}", text=text, hand=str(hand))
        lines += _table(crib=True) if hand.crib else []
        lines += _table(only=kinds) if kinds != ALL_KINDS else []
    write_whole(path, "\n".join([*lines, ""]).encode())


def _table(**values: object) -> list[str]:
    """JSON's strings, numbers and lists are also TOML's."""
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()]
