"""Opening the window, or saying why it cannot open."""

import os
import sys
from argparse import Namespace

from cribtutor.activities.own_lessons import shelf
from cribtutor.cli.output import complain
from cribtutor.rules.errors import AmbiguousError

_CANNOT_START = 1
_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def open_window(args: Namespace) -> int:
    lesson = None if args.lesson is None else shelf().find(args.lesson)
    if lesson and args.screen not in (None, "learn"):
        raise AmbiguousError(f"A lesson opens on the learn screen, not on {args.screen}.")
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        complain("The window needs a display, and DISPLAY is not set. The commands need none.")
        return _CANNOT_START
    try:
        from cribtutor.ui.app import run
    except ImportError as error:
        complain(f"The window cannot start, because a library is missing: {error}")
        return _CANNOT_START
    return run(args.screen, lesson)
