"""Failures in plain words: a window that cannot start, and an error that nobody expected."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler

from cribtutor import __version__
from cribtutor.ui.shell.notices import WarningNotice

_LOG = "errors.log"
_MOST_LOG_BYTES = 1_000_000

Hook = Callable[[type[BaseException], BaseException, TracebackType | None], None]


class StartError(Exception):
    """Its message is for the user."""


@contextmanager
def explaining_failure() -> Iterator[None]:
    """Qt aborts when it cannot start, and blames the same library whatever the cause."""

    def handle(kind: QtMsgType, context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            print(f"cribtutor: The window cannot start: {_cause(message)}", file=sys.stderr)
            sys.stderr.flush()
            os._exit(1)

    qInstallMessageHandler(handle)
    try:
        yield
    finally:
        qInstallMessageHandler(None)


def _cause(message: str) -> str:
    platform = os.environ.get("QT_QPA_PLATFORM", "xcb")
    if sys.platform != "linux" or platform != "xcb":
        return message.splitlines()[0]
    import ctypes

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return f"the system library {str(error).partition(':')[0]} is missing."
    return f"nothing answers at the display “{os.environ.get('DISPLAY', '')}”."


@contextmanager
def logging_failure(folder: Path) -> Iterator[None]:
    """For an error that nobody expected, while there is no window to report it in."""
    try:
        yield
    except Exception as error:
        where = _log(error, folder)
        raise StartError(f"The window cannot start: {error!r}.{where}") from error


def report_errors_to(notice: WarningNotice, folder: Path) -> Hook:
    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        notice.say(
            "Something went wrong in Cribtutor, and that last step may not have happened. "
            f"Your games and progress are still there.{_log(error.with_traceback(trace), folder)}"
        )

    return report


def _log(error: BaseException, folder: Path) -> str:
    """Gives a sentence that says where the details are, if they could be written."""
    # These take a while to load, and most runs have nothing to log.
    import logging
    from logging.handlers import RotatingFileHandler

    log, where = logging.Logger("cribtutor"), ""
    log.addHandler(logging.StreamHandler())
    with suppress(OSError):
        log.addHandler(RotatingFileHandler(folder / _LOG, "a", _MOST_LOG_BYTES, 1, "utf-8"))
        where = f" The details are in {folder / _LOG}."
    for handler in log.handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.error("Cribtutor %s", __version__, exc_info=error)
    for handler in log.handlers:
        handler.close()
    return where
