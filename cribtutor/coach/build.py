"""Rebuild the tables in resources/coach from nothing: `python -m cribtutor.coach.build`."""

from argparse import ArgumentParser

import numpy as np

from cribtutor.coach.building.board import build_board
from cribtutor.coach.building.expert_deals import expert_deals
from cribtutor.coach.building.habits import build_habits
from cribtutor.coach.building.mimic import build_mimic
from cribtutor.coach.building.openings import build_openings
from cribtutor.coach.building.series import build_series
from cribtutor.coach.building.street import build_street
from cribtutor.coach.holdings import KEEPS
from cribtutor.coach.tables import table


def main() -> None:
    parser = ArgumentParser(description="Rebuild the coach's tables.")
    parser.add_argument("--deals", type=int, default=12_000, help="of self-play, for win chances")
    parser.add_argument(
        "--rounds", type=int, default=24_000, help="of fitting, for the last street"
    )
    parser.add_argument("--endings", type=int, default=30_000, help="expert deals, for the mimic")
    parser.add_argument("--workers", type=int, default=2, help="processes to use")
    args = parser.parse_args()
    print("The states of a series", flush=True)
    build_series()
    print("Throws and keeps, without the play", flush=True)
    build_habits(np.zeros((2, len(KEEPS))))
    print("The play of every keep", flush=True)
    build_openings(args.workers)
    print("Throws and keeps, with the play", flush=True)
    build_habits(table("pegging_means"))
    print("Win chances", flush=True)
    build_board(args.deals, args.workers)
    print("The last street", flush=True)
    build_street(args.rounds)
    print("The mimic of the experts", flush=True)
    build_mimic(expert_deals(args.endings, args.workers))


if __name__ == "__main__":
    main()
