"""The `replay` command."""

from argparse import Namespace

from cribtutor.activities.games.game_files import read_record_file
from cribtutor.activities.narrator import Narrator, reason_for
from cribtutor.cli.output import columns, report


def replay(args: Namespace) -> None:
    game = read_record_file(args.file).journal.game
    names = game.agreement.names
    rows = [(e.deal, names[e.seat], reason_for(e), f"+{e.points}", e.total) for e in game.log]
    scores = zip(game.agreement.side_names, game.ledger.scores, strict=True)
    unfinished = f"Unfinished: {', '.join(f'{name} {score}' for name, score in scores)}."
    lines = columns([("Deal", "Player", "For", "Points", "Score"), *rows])
    data = {
        "scores": game.ledger.scores,
        "winner": game.ledger.winner,
        "result": game.result,
    }
    report(args, data, [*lines, Narrator(names).ending(game) if game.over else unfinished])
