"""The `draw` command."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from random import Random

from cribtutor.cli.output import columns, report
from cribtutor.rules.tournament.draw import first_draw, require_drawable
from cribtutor.rules.tournament.pairings import DrawnRound


def draw(args: Namespace) -> None:
    require_drawable(args.players, args.rounds)
    order = Random(args.seed).sample(range(1, args.players + 1), args.players)
    rounds = first_draw(order, args.rounds)
    data = [
        {
            "pairs": [pairing.players for pairing in each.pairings],
            "sits_out": next(iter(each.sitting_out), None),
        }
        for each in rounds
    ]
    report(args, {"rounds": data}, _lines(rounds))


def _lines(rounds: Sequence[DrawnRound]) -> Iterator[str]:
    for number, each in enumerate(rounds, start=1):
        yield f"Round {number}"
        tables = ((f"  Table {p.table}", p.players[0], "v", p.players[1]) for p in each.pairings)
        yield from columns([*tables, *(("  Sits out", player) for player in each.sitting_out)])
