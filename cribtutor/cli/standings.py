"""The `standings` command."""

from argparse import Namespace

from cribtutor.activities.games.result_files import read_results
from cribtutor.cli.output import columns, complain, report
from cribtutor.rules.agreement import folded
from cribtutor.rules.tournament import standings as ranking
from cribtutor.rules.words import counted

_HEADINGS = ("Place", "Name", "Game points", "Won", "Spread", "Games")


def standings(args: Namespace) -> None:
    found = read_results(args.file)
    names = sorted({name for game in found.games for name in game}, key=folded)
    table = [(each, each.earned) for each in ranking.standings(found.games, names)]
    data = [
        {"name": p.player, "game_points": e.game_points, "wins": e.wins, "spread": e.spread}
        for p, e in table
    ]
    rows = ((p.place, p.player, e.game_points, e.wins, f"{e.spread:+}", p.games) for p, e in table)
    report(args, {"standings": data}, columns([_HEADINGS, *rows]))
    if found.unfinished:
        complain(f"Left out: {counted(found.unfinished, 'unfinished game')}.")
