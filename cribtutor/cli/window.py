"""Opening the window, or saying why it cannot open."""

import gc
import os
import sys
from argparse import Namespace
from pathlib import Path
from stat import S_ISREG

from cribtutor.cli.output import FAILED, complain
from cribtutor.rules.errors import AmbiguousError, UnreadableError

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def _is_a_file(path: Path) -> bool:
    """Any other error is left to name its cause, which from Python 3.14 `is_file` would hide."""
    try:
        return S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return False


def open_window(args: Namespace) -> int:
    lesson = None
    if args.lesson is not None:
        # Reading the lessons would slow every other start.
        from cribtutor.activities.lessons.shelf import shelf

        lesson = shelf().find(args.lesson)
    if args.open and not _is_a_file(args.open):
        raise UnreadableError(f"{args.open} is neither a command nor a file.")
    if lesson and args.screen not in (None, "learn"):
        raise AmbiguousError(f"A lesson opens on the learn screen, not on {args.screen}.")
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        complain("The window needs a display, and DISPLAY is not set. The commands need none.")
        return FAILED
    # Starting makes many objects and no garbage. `run` turns the collector on again.
    gc.disable()
    try:
        import cribtutor.ui.shell.plain_imports  # noqa: F401
        from cribtutor.ui.shell.app import run
        from cribtutor.ui.shell.failures import StartError
    except ImportError as error:
        gc.enable()
        complain(f"The window cannot start, because a library is missing: {error}")
        return FAILED
    try:
        return run(args.screen, lesson, args.open)
    except StartError as error:
        complain(error)
        return FAILED
