"""Reading lesson files."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

# The standard library's reader is this one, but not compiled, and home waits for the whole course.
import tomli

from cribtutor.learning.course.lesson_format import FORMAT, AnyStep, Lesson
from cribtutor.rules.errors import CribbageError
from cribtutor.shipped import shipped
from cribtutor.text_files import read_text

MAX_BYTES = 1_000_000

_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
# No lesson needs a dot in a key, and the reader's memory goes with the square of their number.
_LONG_KEY = (
    rf"(?m)(?:^|[\[{{,])(?:{_PART}\.){{8}}(?:(?:{_PART}\.){{100}}|(?:{_PART}\.)*+{_PART}[=\]])"
)
_PLAIN_WORDS = {
    r"Object contains unknown field": "there is no such key as",
    r"Object missing required field": "this key is missing:",
    r"Invalid (enum )?value": "there is no such choice as",
    r"Expected `str` matching regex .*(?= - at)": "use only a to z, digits and hyphens",
    r"Expected `\w+` of length >= 1": "it cannot be empty",
    r" - at `\$\.(.*)`": r", in `\1`",
}


class LessonError(CribbageError):
    """A lesson file's problems, one to a line."""

    def __init__(
        self, path: Path, problems: list[str], steps_before: tuple[AnyStep, ...] = ()
    ) -> None:
        self.problems, self.steps_before = problems, steps_before
        super().__init__("\n".join(f"{path.name}: {problem}" for problem in problems))


@cache
def course() -> tuple[Lesson, ...]:
    """The lessons that ship with the program, in the order they are taken."""
    files = shipped("lessons").glob("*.toml")
    lessons = (msgspec.convert(tomli.loads(path.read_text("utf-8")), Lesson) for path in files)
    return tuple(sorted(lessons, key=lambda lesson: lesson.order))


def step_teaching(mistake: str) -> tuple[Lesson, int]:
    steps = ((lesson, *step) for lesson in course() for step in enumerate(lesson.steps))
    return next((lesson, number) for lesson, number, step in steps if mistake in step.teaches)


def read_lesson(path: Path) -> Lesson:
    """Read a file's shape. Whether its cards and plays are legal shows when it is staged."""
    text = read_text(path, MAX_BYTES)
    if found := re.search(_LONG_KEY, text):
        line = text.count("\n", 0, found.end()) + 1
        raise LessonError(path, [f"line {line} has a key with far too many dots"])
    try:
        table = tomli.loads(text)
    except ValueError as error:
        raise LessonError(path, [_toml_problem(text, str(error))]) from None
    except RecursionError:
        raise LessonError(path, ["its brackets are nested too deeply"]) from None
    version = table.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise LessonError(path, [f"format {version} needs a newer Cribtutor"])
    try:
        return msgspec.convert(table, Lesson)
    except msgspec.ValidationError as error:
        problems, sound = _step_problems(table)
        raise LessonError(path, problems or [_plainly(error)], sound) from None


def _toml_problem(text: str, error: str) -> str:
    place = re.search(r"at line (\d+)", error)
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    if place and re.search(r"[=\[,]\s*[“”‘’„]|[“”]\s*$", line):
        return f'line {place[1]} has curly quotes, as a word processor makes. Use straight ones: "'
    if place and "\xa0" in line:
        return (
            f"line {place[1]} has a no-break space, as a word processor makes. Retype the spaces."
        )
    return f"this is not valid TOML: {error}"


def _step_problems(table: dict[str, Any]) -> tuple[list[str], tuple[AnyStep, ...]]:
    """Also the steps before the first problem."""
    steps = table.get("steps")
    problems: list[str] = []
    sound: list[AnyStep] = []
    for number, step in enumerate(steps if isinstance(steps, list) else [], start=1):
        try:
            read = msgspec.convert(step, AnyStep)
            sound += [] if problems else [read]
        except msgspec.ValidationError as error:
            problems.append(f"step {number}: {_plainly(error)}")
    return problems, tuple(sound)


def _plainly(error: msgspec.ValidationError) -> str:
    message = str(error)
    for pattern, words in _PLAIN_WORDS.items():
        message = re.sub(pattern, words, message)
    return message
