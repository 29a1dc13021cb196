"""Failures in plain words: a window that cannot start, and an error that nobody expected."""

import ctypes
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler

from cribtutor import __version__
from cribtutor.ui.shell.notices import ErrorNotice

_LOG = "errors.log"
_MOST_LOG_BYTES = 1_000_000

Hook = Callable[[type[BaseException], BaseException, TracebackType | None], None]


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
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return f"the system library {str(error).partition(':')[0]} is missing."
    return f"nothing answers at the display “{os.environ.get('DISPLAY', '')}”."


def report_errors_to(notice: ErrorNotice, folder: Path) -> Hook:
    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        where = f" The details are in {folder / _LOG}." if _logged(folder / _LOG, details) else ""
        print(details, file=sys.stderr)
        notice.say(
            "Something went wrong in Cribtutor, and that last step may not have happened. "
            f"Your games and progress are still there.{where}"
        )

    return report


def _logged(path: Path, details: str) -> bool:
    try:
        if path.exists() and path.stat().st_size > _MOST_LOG_BYTES:
            path.replace(path.with_suffix(".old"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Cribtutor {__version__}\n{details}\n")
    except OSError:
        return False
    return True
