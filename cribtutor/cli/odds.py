"""The `odds` command."""

from argparse import Namespace

from cribtutor.cli.output import columns, report
from cribtutor.coach.odds import score_odds


def odds(args: Namespace) -> None:
    found = score_odds(crib=args.crib)
    rows = [(n, f"{deals:>9,}", f"{found.share(n):>9.5%}") for n, deals in enumerate(found.counts)]
    lines = columns([("Score", "    Deals", "    Share"), *rows])
    lines.append(f"The mean of all {found.deals:,} deals is {found.mean:.4f}.")
    report(args, {"counts": found.counts, "mean": found.mean}, lines)
