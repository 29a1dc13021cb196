"""The `replay` command."""

from argparse import Namespace

from cribtutor.activities.games.game_files import read_record_file
from cribtutor.activities.narrator import Narrator, reason_for
from cribtutor.cli.output import columns, report


def replay(args: Namespace) -> None:
    games, records = read_record_file(args.file)
    game = next(records).journal.game
    names = game.agreement.names
    rows = [(e.deal, names[e.seat], reason_for(e), f"{e.points:+}", e.total) for e in game.log]
    scores = zip(game.agreement.side_names, game.ledger.scores, strict=True)
    unfinished = f"Unfinished: {', '.join(f'{name} {score}' for name, score in scores)}."
    lines = columns([("Deal", "Player", "For", "Points", "Score"), *rows])
    data: dict[str, object] = {
        "scores": game.ledger.scores,
        "winner": game.ledger.winner,
        "result": game.result,
    }
    lines.append(Narrator(names).ending(game) if game.over else unfinished)
    if games > 1:
        note = f"This is the first of {games} games in the file. History imports them all."
        data["note"] = note
        lines.append(note)
    report(args, data, lines)
