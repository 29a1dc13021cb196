"""The `lessons` command."""

from argparse import Namespace
from collections.abc import Sequence

from cribtutor.activities.lessons.shelf import lesson_files, lessons_folder, shelf
from cribtutor.activities.lessons.steps import check_lesson_file
from cribtutor.cli.output import BAD_INPUT, columns, complain, report
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.rules.errors import CribbageError, UnreadableError
from cribtutor.rules.words import counted


def lessons(args: Namespace) -> int:
    if args.action:
        return _check(args)
    if args.paths:
        raise UnreadableError("To check a file, write: cribtutor lessons check PATH.")
    found = shelf()
    for problem in found.problems:
        complain(problem)
    _report(args, found.lessons)
    return 0


def _check(args: Namespace) -> int:
    """Files, or every lesson in a folder."""
    places = args.paths or [lessons_folder()]
    folders = [place for place in places if place.is_dir() or not args.paths]
    paths = [path for p in places for path in (lesson_files(p) if p in folders else [p])]
    if not paths:
        raise UnreadableError(f"There are no lessons in {places[0]}. Name the file to check.")
    sound = []
    for path in paths:
        try:
            sound.append(check_lesson_file(path))
        except CribbageError as error:
            complain(error)
    if sound:
        _report(args, sound, "no problems")
    return 0 if len(sound) == len(paths) else BAD_INPUT


def _report(args: Namespace, found: Sequence[Lesson], remark: str = "") -> None:
    data = [{"id": each.id, "title": each.title, "steps": len(each.steps)} for each in found]
    rows = ((each.id, each.title, counted(len(each.steps), "step"), remark) for each in found)
    report(args, {"lessons": data}, columns(rows))
