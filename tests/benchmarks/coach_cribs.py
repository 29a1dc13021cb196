"""Crib means against published tables: `python -m tests.benchmarks.coach_cribs FOLDER`.

The folder holds schell_own.csv and schell_opp.csv, each a square of ranks with headings.
"""

import csv
import statistics
import sys
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random

from cribtutor.coach.discards import analyze_discards
from cribtutor.rules.cards import DECK, Rank

DEALS = 60


def crib_mean(ranks, dealer):
    """Over random suits for the throw and random cards kept beside it."""
    shuffle, means = Random(0), []
    for _ in range(DEALS):
        deck = shuffle.sample(DECK, len(DECK))
        throw = [deck.pop([card.rank for card in deck].index(rank)) for rank in ranks]
        found = analyze_discards((*throw, *shuffle.sample(deck, 4)), dealer=dealer)
        means.append(next(each.crib for each in found if set(each.throw) == set(throw)))
    return statistics.mean(means)


if __name__ == "__main__":
    for name, dealer in (("schell_own.csv", True), ("schell_opp.csv", False)):
        rows = list(csv.reader((Path(sys.argv[1]) / name).read_text(encoding="utf-8").splitlines()))
        gaps = {
            a.letter + b.letter: crib_mean((a, b), dealer) - float(rows[a][b])
            for a, b in combinations_with_replacement(Rank, 2)
        }
        sizes, worst = [abs(gap) for gap in gaps.values()], max(gaps, key=lambda t: abs(gaps[t]))
        print(
            f"{name}: mean gap {statistics.mean(sizes):.3f}, worst {gaps[worst]:+.2f} ({worst}), "
            f"{sum(size <= 0.3 for size in sizes)} of {len(sizes)} within 0.3"
        )
