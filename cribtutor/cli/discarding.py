"""The `discard` command."""

from argparse import Namespace

from cribtutor.cli.output import columns, notation, report
from cribtutor.coach.keeps import rank_keeps, suits_caveat
from cribtutor.rules.cards import labels
from cribtutor.rules.notation import parse_cards


def discard(args: Namespace) -> None:
    dealt = parse_cards(args.cards, 6)
    keeps, note = rank_keeps(dealt), suits_caveat(dealt)
    data = [{"keep": notation(k.keep), "throw": notation(k.throw), "hand": k.mean} for k in keeps]
    rows = [
        (labels(k.keep), labels(k.throw), f"{k.mean:5.2f}", f"{k.lowest} to {k.highest}")
        for k in keeps
    ]
    lines = [
        f"Read as {labels(dealt)}",
        *columns([("Keep", "Throw", " Hand", "Range"), *rows]),
        f"Ranked by the hand alone, over all 46 starters. {note or ''}".strip(),
    ]
    report(args, {"keeps": data, **({"note": note} if note else {})}, lines)
