"""Printing, for a person or as JSON, and ending with a line that names the cause of a failure."""

import codecs
import errno
import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import TextIO

from cribtutor.rules.cards import Card
from cribtutor.rules.errors import CribbageError

FAILED, BAD_INPUT = 1, 2

_ERROR_ICON = 0x10
_PLAIN = dict(zip("♣♦♥♠“”‘’–…", [*"CDHS\"\"''-", "..."], strict=True))


def run_guarded(command: Callable[[], int]) -> int:
    _prepare_streams()
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()
    except CribbageError as error:
        complain(error)
        return BAD_INPUT
    except OSError as error:
        if error.filename:
            complain(f"{error.filename} cannot be used: {error.strerror}.")
            return BAD_INPUT
        _silence(sys.stdout)
        # A reader that has gone, as `head` does, is no failure. Windows calls it invalid.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            return 0
        complain(f"The output cannot be written: {error.strerror}.")
        return FAILED


def _silence(stream: TextIO) -> None:
    """Python would fail again, flushing it at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _prepare_streams() -> None:
    """A stream that is closed takes nothing, and a console without suit symbols gets letters."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    codecs.register_error("cribtutor.plain", _in_plain_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cribtutor.plain")


def _in_plain_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(c, "?") for c in error.object[error.start : error.end]), error.end


def report(args: Namespace, data: object, lines: Iterable[str]) -> None:
    print(json.dumps(data) if args.json else "\n".join(lines))


def complain(error: object) -> None:
    if sys.platform == "win32" and sys.__stderr__ is None:
        # The windowed program has no console, and Qt may be what has failed.
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, str(error), "Cribtutor", _ERROR_ICON)
    try:
        for line in str(error).splitlines():
            print(f"cribtutor: {line}", file=sys.stderr)
    except OSError:
        _silence(sys.stderr)


def notation(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def columns(rows: Iterable[Sequence[object]]) -> list[str]:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
