"""The `peg` command."""

from argparse import Namespace

from cribtutor.cli.output import columns, report
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.notation import parse_play
from cribtutor.rules.play import Play


def peg(args: Namespace) -> None:
    moves = parse_play(args.cards)
    if not moves:
        raise IllegalError("No cards were given; enter them in the order they were played.")
    play = Play(args.players)
    for number, move in enumerate(moves, start=1):
        try:
            play = play.apply(move)[0]
        except CribbageError as error:
            raise IllegalError(f"Move {number}: {error}") from None
    rows = [(e.seat + 1, e.card.label, e.total, e.points or "", e.call) for e in play.played]
    scores = (f"Player {seat + 1} pegs {points}." for seat, points in enumerate(play.points))
    lines = [*columns([("Player", "Card", "Total", "Points"), *rows]), " ".join(scores)]
    report(args, play_json(play), lines)


def play_json(play: Play) -> dict[str, object]:
    plays = [
        {
            "seat": entry.seat,
            "card": str(entry.card),
            "total": entry.total,
            "points": entry.points,
            "reasons": [str(reason) for reason in entry.reasons],
        }
        for entry in play.played
    ]
    return {"plays": plays, "points": play.points}
