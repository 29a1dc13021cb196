"""The 15 keeps with exact hand and crib means, beside cribbage-scorer if that is installed."""

import statistics
from functools import partial
from itertools import combinations
from random import Random

from cribtutor.coach.discards import analyze_discards
from cribtutor.coach.players import warm_up
from cribtutor.rules.cards import DECK
from tests.benchmarks.timing import milliseconds

try:
    from cribbage_scorer.cribbage_scorer import show_calc_score
except ImportError:
    show_calc_score = None


def hands_by_cribbage_scorer(dealt):
    held = [(int(card.rank), card.suit.value) for card in dealt]
    starters = [(int(card.rank), card.suit.value) for card in DECK if card not in dealt]
    return [
        sum(show_calc_score(starter, list(keep), False)[0] for starter in starters)
        for keep in combinations(held, 4)
    ]


if __name__ == "__main__":
    warm_up()
    actions = {
        "Hand, crib and pegging means": partial(analyze_discards, dealer=True),
        "With win chances too": partial(analyze_discards, dealer=True, scores=(60, 60)),
        "On the last street": partial(analyze_discards, dealer=True, scores=(112, 114)),
    }
    if show_calc_score:
        actions["cribbage-scorer, hands alone"] = hands_by_cribbage_scorer
    deals = [tuple(Random(seed).sample(DECK, 6)) for seed in range(200)]
    for name, action in actions.items():
        times = [milliseconds(partial(action, dealt)) for dealt in deals]
        median, mean = statistics.median(times), statistics.mean(times)
        print(f"{name}: median {median:.2f} ms, mean {mean:.2f} ms, worst {max(times):.0f} ms")
