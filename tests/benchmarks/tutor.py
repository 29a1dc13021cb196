"""How well diagnosis and today's practice do on simulated learners, and how fast the tutor is."""

from collections import defaultdict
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
from cribtutor.learning.diagnosis.causes import diagnose_subtotals, diagnose_total
from cribtutor.learning.diagnosis.miscounts import miscount
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, IN_THE_SHOW
from cribtutor.learning.schedule.knowledge import Attempt, Knowledge
from cribtutor.learning.schedule.planner import curiosity
from cribtutor.learning.schedule.skills import SUBJECTS
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import count
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import Portfolio, add_portfolio
from cribtutor.storage.recovery import snapshot
from cribtutor.ui.art.theme import apply_theme
from cribtutor.ui.shell.navigator import ScreenName
from cribtutor.ui.shell.window import Window
from tests.benchmarks.timing import forget, milliseconds, scratch_database, timed
from tests.learners import START, drills_until_found_out, random_hand, slipped

rng = Random(0)
WAYS = {
    "subtotals": (lambda show: show.subtotals, diagnose_subtotals),
    "total": (lambda show: show.total, diagnose_total),
}


def ranks(way, together, wrong_counts):
    """For each wrong count, the mistakes behind it and their place in the diagnosis."""
    entered, diagnose = WAYS[way]
    while wrong_counts:
        mistakes, hand = rng.sample(IN_THE_SHOW, together), random_hand(rng)
        said = entered(miscount(hand, tuple(mistakes)))
        # With two mistakes, only counts that each of them changed.
        without = [tuple(m for m in mistakes if m != one) for one in mistakes]
        if all(said != entered(miscount(hand, rest)) for rest in (*without, ())):
            causes = [set(cause.mistakes) for cause in diagnose(hand, said, {}).causes]
            yield mistakes[0], causes.index(set(mistakes)) if set(mistakes) in causes else 99
            wrong_counts -= 1


def diagnosis():
    for way in WAYS:
        for together, number in ((1, 6000), (2, 1000)):
            found, firsts = list(ranks(way, together, number)), defaultdict(list)
            for mistake, rank in found:
                firsts[mistake].append(rank)
            first, two = (mean(rank < most for _, rank in found) for most in (1, 2))
            each = [mean(mean(r < most for r in rs) for rs in firsts.values()) for most in (1, 2)]
            print(f"{way}, {together} at once, pooled: first {first:.1%}, first two {two:.1%}")
            print("  each mistake alike: first {:.1%}, first two {:.1%}".format(*each))
        slips = []
        for _ in range(2000):
            hand = random_hand(rng)
            said = slipped(count(hand).subtotals, rng)
            slips.append(WAYS[way][1](hand, said if way == "subtotals" else sum(said), {}))
        confident, named = mean(d.confident for d in slips), mean(bool(d.causes) for d in slips)
        print(f"{way}, a slip: confident {confident:.1%}, any diagnosis {named:.1%}")


def with_a_past():
    """Each learner counts 30 random hands, diagnosed in the light of those before."""
    found = []
    for mistake in IN_THE_SHOW * 30:
        knowledge = Knowledge()
        for hand in (random_hand(rng) for _ in range(30)):
            said = miscount(hand, (mistake,)).subtotals
            result, right = (
                diagnose_subtotals(hand, said, knowledge.beliefs),
                said == count(hand).subtotals,
            )
            found += (
                [] if right else [[cause.mistakes for cause in result.causes].index((mistake,))]
            )
            attempt = Attempt(
                "", START, "whole-hands", right, exposed=result.exposed, suspects=result.chances
            )
            knowledge = knowledge.after(attempt)
    first, two = (mean(rank < most for rank in found) for most in (1, 2))
    print(f"subtotals, with a past, pooled: first {first:.1%}, first two {two:.1%}")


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


speed()
finding_out()
diagnosis()
with_a_past()
