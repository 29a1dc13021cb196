"""Expert against expert: `python -m tests.benchmarks.coach_self_play GAMES`.

Prints the points of a deal, the first dealer's wins, and predicted against actual wins by decile.
"""

import sys
from collections import defaultdict
from random import Random

import numpy as np

from cribtutor.coach.building.self_play import Player, play_deal
from cribtutor.coach.discards import analyze_discards
from cribtutor.coach.pegging import analyze_play, best_card
from cribtutor.coach.street.deals import DEALER, PONE
from cribtutor.coach.view import GAME
from cribtutor.coach.win_chances import win_chance

# From below this score a deal all but never ends the game, so leaving those out biases nothing.
EARLY = 85


def play_game(seed, deals):
    """The winner, where 0 dealt first, and each forecast as (kind, player, chance)."""
    shuffle, scores, forecasts, seats = Random(f"self-play {seed}"), [0, 0], [], [1, 0]

    def throw(view):
        best = analyze_discards(view.hand, dealer=view.dealer, scores=view.scores)[0]
        forecasts.append(("throw", seats[view.dealer], best.win))
        return best.throw

    def card(view):
        if len(view.hand) != 3:
            return best_card(view)
        best = analyze_play(view)[0]
        forecasts.append(("second card", seats[view.dealer], best.win))
        return best.card

    while True:
        start = scores[seats[PONE]], scores[seats[DEALER]]
        forecasts.append(("before the deal", seats[PONE], win_chance(*start, dealer=False)))
        for seat, points in play_deal(shuffle, (Player(throw, card),) * 2, start):
            scores[seats[seat]] += points
            if scores[seats[seat]] >= GAME:
                return seats[seat], forecasts
        if max(start) < EARLY:
            deals.append([scores[seats[seat]] - start[seat] for seat in (PONE, DEALER)])
        seats.reverse()


def interval(values):
    return f"{np.mean(values):.3f} ± {1.96 * np.std(values) / len(values) ** 0.5:.3f}"


if __name__ == "__main__":
    deals, winners, outcomes = [], [], defaultdict(list)
    for seed in range(int(sys.argv[1])):
        winner, forecasts = play_game(seed, deals)
        winners.append(winner)
        for kind, player, chance in forecasts:
            outcomes[kind].append((chance, player == winner))
    pone, dealer = np.array(deals).T
    print(f"{len(deals)} deals: dealer {interval(dealer)}, pone {interval(pone)}")
    print(f"First dealer wins {interval(1 - np.array(winners))}")
    print(f"Predicted {win_chance(0, 0, dealer=True):.3f}")
    for kind, pairs in outcomes.items():
        chances, won = np.array(pairs).T
        print(f"{kind}: decile, forecasts, predicted, won")
        for decile in range(10):
            within = np.minimum(chances * 10, 9).astype(int) == decile
            print(decile, within.sum(), f"{chances[within].mean():.1%} {won[within].mean():.1%}")
