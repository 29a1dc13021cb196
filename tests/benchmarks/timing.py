"""What the benchmarks share. Run one with `python -m tests.benchmarks.NAME`."""

import statistics
import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cribtutor.storage.recovery import open_database


def milliseconds(action):
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def timed(name, action, runs=9):
    """Print the first, median and worst time of an action."""
    times = [milliseconds(action) for _ in range(runs)]
    first, median, worst = times[0], statistics.median(times), max(times)
    print(f"{name}: first {first:.2f} ms, median {median:.2f} ms, worst {worst:.2f} ms")


@contextmanager
def scratch_database():
    with TemporaryDirectory() as folder, closing(open_database(Path(folder))) as database:
        yield database


def forget(window, screen):
    """Drop a screen, so that showing it is timed with its building."""
    if built := window.screens._built.pop(screen, None):
        built[1].deleteLater()
