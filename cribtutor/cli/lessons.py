"""The `lessons` command."""

from argparse import Namespace
from collections.abc import Sequence

from cribtutor.activities.lessons.shelf import lesson_files, lessons_folder, shelf
from cribtutor.activities.lessons.steps import check_lesson_file, warnings_on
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
    _report(args, [(lesson, "") for lesson in found.lessons])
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
            lesson = check_lesson_file(path)
        except CribbageError as error:
            complain(error)
            continue
        warnings = list(warnings_on(lesson))
        for warning in warnings:
            complain(f"{path.name}: {warning}")
        sound.append((lesson, counted(len(warnings), "warning") if warnings else "no problems"))
    if sound:
        _report(args, sound)
    return 0 if len(sound) == len(paths) else BAD_INPUT


def _report(args: Namespace, found: Sequence[tuple[Lesson, str]]) -> None:
    """Each lesson comes with a remark."""
    data = [{"id": each.id, "title": each.title, "steps": len(each.steps)} for each, _ in found]
    rows = (
        (each.id, each.title, counted(len(each.steps), "step"), remark) for each, remark in found
    )
    report(args, {"lessons": data}, columns(rows))
