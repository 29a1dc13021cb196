"""The `discard` command."""

import re
from argparse import Namespace

from cribtutor.cli.output import columns, notation, report
from cribtutor.coach.keeps import Keep, rank_keeps, suits_caveat
from cribtutor.coach.view import GAME
from cribtutor.rules.cards import labels
from cribtutor.rules.errors import AmbiguousError, IllegalError, UnreadableError
from cribtutor.rules.notation import parse_cards
from cribtutor.rules.show import DEALT
from cribtutor.rules.words import quoted

_WIDTHS = {"hand": 5, "crib": 5, "pegging": 7, "net": 5, "win": 6}


def discard(args: Namespace) -> None:
    dealt = parse_cards(args.cards, DEALT)
    scores, starred = (None, None) if args.score is None else _read_scores(args.score)
    dealer = args.dealer if args.dealer or args.pone else starred
    if starred not in (None, dealer):
        flag, who = ("--dealer", "your opponent") if dealer else ("--pone", "you")
        raise AmbiguousError(f"The star in the score makes {who} the dealer, but {flag} does not.")
    if scores and dealer is None:
        raise AmbiguousError(
            "A score needs --dealer or --pone, or a star on the dealer’s, to say whose crib it is."
        )
    found, note = rank_keeps(dealt, dealer=dealer, scores=scores), suits_caveat(dealt)
    lines = [
        f"Read as {labels(dealt)}",
        *_table(found),
        *_against_the_hand_alone(found),
        f"{_how_ranked(dealer, scores)} {note or ''}".strip(),
    ]
    report(args, {"keeps": list(map(keep_json, found)), **({"note": note} if note else {})}, lines)


def keep_json(keep: Keep) -> dict[str, object]:
    return {"keep": notation(keep.keep), "throw": notation(keep.throw), **keep.figures}


def _table(keeps: list[Keep]) -> list[str]:
    def line(keep: str, throw: str, span: str, figures: dict[str, str]) -> list[str]:
        hand, *others = (figure.rjust(_WIDTHS[name]) for name, figure in figures.items())
        return [keep, throw, hand, span, *others]

    headings = line("Keep", "Throw", "Range", {name: name.title() for name in keeps[0].figures})
    rows = (
        line(labels(each.keep), labels(each.throw), each.span, each.written()) for each in keeps
    )
    return columns([headings, *rows])


def _against_the_hand_alone(keeps: list[Keep]) -> list[str]:
    best, biggest = keeps[0], max(keeps, key=lambda each: each.hand)
    if best.keep == biggest.keep:
        return []
    # Only with a role can the two differ, and then NumPy is loaded already.
    from cribtutor.coach.discards import why_better

    return [f"The hand alone would keep {labels(biggest.keep)}. {why_better(best, biggest)}"]


def _how_ranked(dealer: bool | None, scores: tuple[int, int] | None) -> str:
    if dealer is None:
        return "Ranked by the hand alone, over all 46 starters."
    net = f"the hand, {'plus your' if dealer else 'less their'} crib, plus the pegging"
    return f"Ranked by the chance of winning. Net is {net}." if scores else f"Ranked by net: {net}."


def _read_scores(text: str) -> tuple[tuple[int, int], bool | None]:
    """Also whether a star makes the first the dealer's, if there is a star."""
    score = r"\s*(\*?\s*[0-9]{1,9}(?:\s*\*)?)\s*"
    found = re.fullmatch(f"{score}(?:[-–—−:,/ ]|to){score}", " ".join(text.lower().split()))
    if not found:
        raise UnreadableError(f"{quoted(text)} is not a score. Give your own first, as in 95-102.")
    scores = int(found[1].strip("* ")), int(found[2].strip("* "))
    if text.count("*") > 1:
        raise AmbiguousError("A star marks the dealer, so only one score can have it.")
    if max(scores) >= GAME:
        raise IllegalError(f"The game is over at {GAME}, so a score must be from 0 to {GAME - 1}.")
    return scores, "*" in found[1] if "*" in text else None
