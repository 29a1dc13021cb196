"""The `lessons` command."""

from argparse import Namespace

from cribtutor.activities.lesson_check import check_lesson_file
from cribtutor.cli.output import columns, report
from cribtutor.learning.lesson_files import course
from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.words import counted


def lessons(args: Namespace) -> None:
    if args.action and not args.path:
        raise UnreadableError("Name the file to check: cribtutor lessons check PATH.")
    found = (check_lesson_file(args.path),) if args.action else course()
    data = [{"id": each.id, "title": each.title, "steps": len(each.steps)} for each in found]
    lines = columns((each.id, each.title, counted(len(each.steps), "step")) for each in found)
    if args.action:
        lines.append(f"{args.path.name} has no problems.")
    report(args, {"lessons": data}, lines)
