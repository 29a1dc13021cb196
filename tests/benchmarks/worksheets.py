"""Thirty versions of a 12-problem worksheet with their keys, and the longest wait for a window."""

import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from cribtutor.learning.sheets.dealing import HandTopic
from cribtutor.learning.sheets.order import Order, PlayTopic
from cribtutor.ui.printing.headless import start_without_display
from cribtutor.ui.printing.job import Job, first_page
from cribtutor.ui.printing.page import Paper
from tests.benchmarks.timing import milliseconds


def main():
    start_without_display()
    for topic in (HandTopic.MIXED, *PlayTopic):
        order = Order(topic=topic, count=12, versions=30)
        with TemporaryDirectory() as folder:
            steps = Job(order, Paper.A4).save(Path(folder, "x.pdf"), Path(folder, "y.pdf"))
            times = [time.perf_counter(), *(time.perf_counter() for _ in steps)]
            times.append(time.perf_counter())
        longest = max(after - before for before, after in pairwise(times)) * 1000
        preview = milliseconds(partial(first_page, order, Paper.A4))
        print(
            f"{topic}: {times[-1] - times[0]:.1f} s, longest step {longest:.0f} ms, "
            f"dealing the preview {preview:.0f} ms"
        )


if __name__ == "__main__":
    main()
