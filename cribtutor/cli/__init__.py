"""The `cribtutor` command."""

import os
import sys
from collections.abc import Sequence

from cribtutor.cli.output import BAD_INPUT, complain, prepare_streams
from cribtutor.cli.parser import parse
from cribtutor.rules.errors import CribbageError

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        args = parse(argv)
        status: int = args.run(args) or 0
        sys.stdout.flush()
    except CribbageError as error:
        complain(error)
        return BAD_INPUT
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would fail again flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
