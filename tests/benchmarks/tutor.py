"""How well diagnosis and today's practice do on simulated learners, and how fast the tutor is."""

import sys
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

from PySide6.QtWidgets import QApplication

from cribtutor.activities.lessons.deal_tasks import counting
from cribtutor.activities.practice.drill_tasks import drill
from cribtutor.activities.practice.modes import Today
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.causes import missed_in
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, IN_THE_SHOW
from cribtutor.learning.schedule.knowledge import Attempt, Knowledge
from cribtutor.learning.schedule.planner import curiosity
from cribtutor.learning.schedule.skills import SUBJECTS
from cribtutor.rules.ledger import Ledger
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import Portfolio, add_portfolio
from cribtutor.storage.recovery import snapshot
from cribtutor.ui.art.theme import apply_theme
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.benchmarks.timing import forget, milliseconds, scratch_database, timed
from tests.learners import (
    START,
    counts_until_told,
    drills_until_found_out,
    first_slips,
    misses_until_told,
    places_of,
    random_hand,
    random_hands,
    shown_by,
    wrong_counts,
)

rng = Random(0)
ENDLESS = random_hands(rng)
WAYS = (Way.SUBTOTALS, Way.TOTAL)


def mixed():
    """Four learners in five only slip. Each counts 30 hands, and slips on one in five."""
    for way in WAYS:
        slips, mistaken = [], []
        holders = [(mistake,) for mistake in shown_by(way)] * 10
        for held in holders + [()] * 4 * len(holders):
            for wrong in wrong_counts(way, held, rng, random_hands(rng, 30), slip_rate=0.2):
                if wrong.mistaken:
                    mistaken.append(wrong.diagnosis.mistake in held)
                elif not held:
                    slips.append(wrong)
        cleared = [wrong.diagnosis.mistake is None for wrong in slips]
        print(f"{way}, {5 * len(holders)} learners: right first {mean(cleared + mistaken):.1%}")
        print(f"  {len(mistaken)} counts spoiled by a mistake: it is first {mean(mistaken):.1%}")
        report_slips(slips)


def slipping():
    for way in WAYS:
        slips = first_slips(way, rng, 4000)
        listed = mean(wrong.far_fetched_in_list for wrong in slips)
        print(f"{way}, with no past: far-fetched first in the list of `check` {listed:.1%}")
        report_slips(slips)


def report_slips(slips):
    print(
        f"  {len(slips)} slips: no mistake first "
        f"{mean(wrong.diagnosis.mistake is None for wrong in slips):.1%}, "
        f"far-fetched first {mean(wrong.far_fetched for wrong in slips):.1%}, "
        f"stated plainly {mean(wrong.diagnosis.confident for wrong in slips):.2%}, "
        f"marked when short {mean(bool(missed_in(w.rows)) for w in slips if w.short):.1%}"
    )


def naming():
    for way in WAYS:
        places = [place for m in shown_by(way) for place in places_of(m, way, rng, ENDLESS, 200)]
        first, two = (mean(place < most for place in places) for most in (1, 2))
        print(f"{way}, {len(places)} counts, slips aside: first {first:.1%}, first two {two:.1%}")


def telling():
    for way in WAYS:
        each = {
            m: mean(counts_until_told(m, way, rng, ENDLESS) for _ in range(20))
            for m in shown_by(way)
        }
        slowest = max(each, key=each.get)
        print(f"{way}: told in {mean(each.values()):.2f} counts ({slowest}: {each[slowest]:.2f})")
    for name, mistakes in (("the show", IN_THE_SHOW), ("the play", IN_THE_PLAY)):
        misses = []
        for mistake in mistakes * 20:
            with closing(snapshot(Path("no such folder"))) as database:
                misses.append(misses_until_told(database, mistake, rng))
        print(f"Today's practice, {name}: told in {mean(misses):.2f} wrong answers")


class RandomHands(Today):
    def deal(self, ledger):
        return counting(ledger, 0, random_hand(rng), Way.SUBTOTALS)


def finding_out():
    for name, mistakes, mode, runs in (
        ("Today's practice, the show", IN_THE_SHOW, Today, 20),
        ("Today's practice, the play", IN_THE_PLAY, Today, 20),
        ("Random hands, the show (stopped at 400)", IN_THE_SHOW, RandomHands, 4),
    ):
        needed = []
        for mistake in mistakes * runs:
            with closing(snapshot(Path("no such folder"))) as database:
                needed.append(drills_until_found_out(database, mistake, rng, mode))
        print(f"{name}: {mean(needed):.1f} drills on average, over {len(needed)} learners")


def speed():
    def dealing(subject):
        deal = partial(drill, subject, rng, Ledger(), curiosity=curiosity(Knowledge()))
        times = [milliseconds(deal) for _ in range(100)]
        return mean(times), max(times), subject

    print(
        "Slowest drill to deal: mean {:.1f} ms, worst {:.1f} ms ({})".format(
            *max(map(dealing, SUBJECTS.values()))
        )
    )
    app = QApplication([])
    apply_theme(app)
    with scratch_database() as database:
        attempts = [
            Attempt(str(n), START + timedelta(minutes=10 * n), "whole-hands", n % 3 > 0, seconds=20)
            for n in range(100_000)
        ]
        learners = People(database)
        learners.choose(add_portfolio(database, Portfolio(name="Many", attempts=attempts)))
        window = Window(database)
        window.show()

        def opening():
            forget(window, ScreenName.PROGRESS)
            window.screens.show_screen(ScreenName.PROGRESS)
            app.processEvents()

        timed("Open Progress", opening)


# Name some parts to run only those. Each starts from the same seed.
for part in (speed, mixed, slipping, naming, telling, finding_out):
    if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
        rng.seed(0)
        part()
