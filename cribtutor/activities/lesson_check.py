"""Checks a lesson file all the way through: its shape, its cards and its plays."""

from pathlib import Path

from cribtutor.activities.staging import StagingError, stage
from cribtutor.learning.lesson_files import LessonError, read_lesson
from cribtutor.learning.lessons import Lesson


def check_lesson_file(path: Path) -> Lesson:
    lesson = read_lesson(path)
    try:
        stage(lesson)
    except StagingError as error:
        raise LessonError(path, error.problems) from None
    return lesson
