"""The `peg` command."""

from argparse import Namespace

from cribtutor.cli.output import columns, report
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.play import Play
from cribtutor.rules.posted_play import PastThirtyOneError, read_play


def peg(args: Namespace) -> None:
    try:
        posted = read_play(args.cards, Play(args.players), implied_gos=args.implied_gos)
    except PastThirtyOneError as error:
        advice = "Type each go, or give --implied-gos if they were left out."
        raise IllegalError(f"{error} {advice}") from None
    play, note = posted.play, " ".join(filter(None, (posted.renege, *posted.disagreements)))
    rows = [(e.seat + 1, e.card.label, e.total, e.points or "", e.call) for e in play.played]
    scores = (f"Player {seat + 1} pegs {points}." for seat, points in enumerate(play.points))
    lines = [*columns([("Player", "Card", "Total", "Points"), *rows]), " ".join(scores), note]
    report(args, play_json(play) | ({"note": note} if note else {}), filter(None, lines))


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
