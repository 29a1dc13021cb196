"""Printing, for a person or as JSON."""

import codecs
import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from cribtutor.rules.cards import Card

BAD_INPUT = 2

_PLAIN = dict(zip("♣♦♥♠“”‘’–…", [*"CDHS\"\"''-", "..."], strict=True))


def prepare_streams() -> None:
    """A console that has no suit symbols gets letters instead."""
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
    for line in str(error).splitlines():
        print(f"cribtutor: {line}", file=sys.stderr)


def notation(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def columns(rows: Iterable[Sequence[object]]) -> list[str]:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
