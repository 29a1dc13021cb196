"""The `games` and `replay` commands."""

from argparse import Namespace
from contextlib import closing

from cribtutor.activities.exchange import read_record_file
from cribtutor.activities.game_words import against, dashed, ending
from cribtutor.cli.output import columns, report
from cribtutor.rules import match
from cribtutor.storage.database import Database
from cribtutor.storage.folder import data_folder
from cribtutor.storage.history import past_games


def games(args: Namespace) -> None:
    with closing(Database.snapshot(data_folder())) as database:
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


def replay(args: Namespace) -> None:
    game = read_record_file(args.file).journal.game
    names = game.agreement.names
    rows = [(e.deal, names[e.seat], e.reason, f"+{e.points}", e.total) for e in game.log]
    scores = zip(game.agreement.side_names, game.ledger.scores, strict=True)
    unfinished = f"Unfinished: {', '.join(f'{name} {score}' for name, score in scores)}."
    lines = columns([("Deal", "Player", "For", "Points", "Score"), *rows])
    data = {
        "scores": game.ledger.scores,
        "winner": game.ledger.winner,
        "result": match.result(game),
    }
    report(args, data, [*lines, ending(game) if game.over else unfinished])
