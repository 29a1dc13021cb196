"""Checks a lesson file all the way through: its shape, its cards and its plays."""

from pathlib import Path

from cribtutor.activities.staging import StagingError, stage
from cribtutor.learning.lesson_files import LessonError, read_lesson
from cribtutor.learning.lessons import AnyStep, Lesson


def check_lesson_file(path: Path) -> Lesson:
    try:
        lesson = read_lesson(path)
    except LessonError as error:
        raise LessonError(path, [*_problems_before(error.steps_before), *error.problems]) from None
    try:
        stage(lesson)
    except StagingError as error:
        raise LessonError(path, error.problems) from None
    return lesson


def _problems_before(steps: tuple[AnyStep, ...]) -> list[str]:
    """Steps after a misshapen one may depend on it, so only those before it can be tried."""
    try:
        stage(Lesson(id="", title="", steps=steps))
    except StagingError as error:
        return error.problems
    return []
