"""The best keep's forecast against games played out between experts, from scores of 105 to 119.

`python -m tests.benchmarks.coach_last_street` takes 40 positions and 1,000 games each. The games
are played by the rules and the experts' searches, not by the self-play that fitted the forecasts.
"""

import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean, stdev

from cribtutor.coach.discards import analyze_discards
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import DECK, labels
from cribtutor.rules.show import DEALT
from tests.coach.endings import share_won


def position(seed, number):
    rng = Random(f"last street {seed} {number}")
    scores = rng.randint(105, 119), rng.randint(105, 119)
    return PlayerView(tuple(rng.sample(DECK, DEALT)), number % 2 == 0, scores)


def error(games, view):
    """The forecast less the share of games won, in points of percentage."""
    began = time.process_time()
    forecast = analyze_discards(view.hand, dealer=view.dealer, scores=view.scores)[0].win
    won = share_won(view, games)
    print(
        f"{'Dealer' if view.dealer else 'Pone'} at {view.scores} with {labels(view.hand)}: "
        f"forecast {forecast:.1%}, won {won:.1%} ({time.process_time() - began:.0f} s)",
        flush=True,
    )
    return 100 * (forecast - won)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    for name, default in (("positions", 40), ("games", 1000), ("seed", 0), ("workers", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    args = parser.parse_args()
    views = [position(args.seed, number) for number in range(args.positions)]
    with ProcessPoolExecutor(args.workers) as pool:
        errors = list(pool.map(partial(error, args.games), views))
    print(f"Off by {mean(map(abs, errors)):.2f} on average, {max(map(abs, errors)):.1f} at worst")
    print(f"Bias {mean(errors):+.2f} ± {1.96 * stdev(errors) / len(errors) ** 0.5:.2f}")
