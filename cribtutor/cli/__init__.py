"""The `cribtutor` command."""

import os
import signal
from collections.abc import Sequence

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # The coach's matrices are small, so on a busy machine threads only wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # An interrupt in the midst of loading Qt comes out as some other error, or as a crash.
    before = signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    try:
        from cribtutor.cli.output import run_guarded
        from cribtutor.cli.parser import parse

        def run() -> int:
            args = parse(argv)
            return args.run(args) or 0

        return run_guarded(run)
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        signal.signal(signal.SIGINT, before)
