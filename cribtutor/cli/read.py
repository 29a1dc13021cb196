"""The `read` command."""

from argparse import Namespace
from pathlib import Path

from cribtutor.camera.layout import left_to_right, lying_apart
from cribtutor.camera.photos import open_photo, read_either_way
from cribtutor.cli.output import BAD_INPUT, complain, notation, report
from cribtutor.rules.cards import labels
from cribtutor.rules.errors import CribbageError


def read(args: Namespace) -> int:
    status = 0
    for name in args.photos:
        try:
            seen = read_either_way(open_photo(Path(name)))[1].sure
        except CribbageError as error:
            complain(error)
            status = BAD_INPUT
            continue
        cards, starter = left_to_right(seen), lying_apart(seen)
        apart = f", with {starter.label} apart as the starter" if starter else ""
        data = {"file": name, "cards": notation(cards), "starter": starter and str(starter)}
        report(args, data, [f"{name}: {labels(cards) or 'no cards'}{apart}"])
    return status
