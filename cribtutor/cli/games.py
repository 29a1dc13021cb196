"""The `games` command."""

from argparse import Namespace
from contextlib import closing

from cribtutor.cli.output import columns, report
from cribtutor.rules.words import against, dashed
from cribtutor.storage.files import data_folder
from cribtutor.storage.history import past_games
from cribtutor.storage.recovery import snapshot


def games(args: Namespace) -> None:
    with closing(snapshot(data_folder())) as database:
        found = past_games(database)
    summaries = (game.summary for game in found)
    data = [
        {"players": each.players, "scores": each.scores, "finished": each.winner is not None}
        for each in summaries
    ]
    rows = (
        (
            game.when,
            against(game.summary.sides),
            dashed(game.summary.scores),
            game.summary.outcome,
        )
        for game in found
    )
    report(args, {"games": data}, columns(rows) or ["No games have been saved yet."])
