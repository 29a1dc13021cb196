"""The `discard` command."""

import re
from argparse import Namespace

from cribtutor.cli.output import columns, notation, report
from cribtutor.coach.keeps import Ranked, ranking, suits_caveat
from cribtutor.coach.view import GAME
from cribtutor.rules.cards import labels
from cribtutor.rules.errors import AmbiguousError, IllegalError, UnreadableError
from cribtutor.rules.notation import parse_cards
from cribtutor.rules.show import DEALT
from cribtutor.rules.words import quoted

# The figures that need a role or a score: each one's JSON key, and its heading and format.
_FIGURES = {
    "crib": (" Crib", "5.2f"),
    "pegging": ("Pegging", "+7.2f"),
    "net": ("  Net", "5.2f"),
    "win": ("   Win", "6.1%"),
}


def discard(args: Namespace) -> None:
    dealt = parse_cards(args.cards, DEALT)
    scores = None if args.score is None else _read_scores(args.score)
    dealer = args.dealer if args.dealer or args.pone else None
    if scores and dealer is None:
        raise AmbiguousError("A score needs --dealer or --pone, to say whose crib it is.")
    found, note = ranking(dealt, dealer=dealer, scores=scores), suits_caveat(dealt)
    headings = ["Keep", "Throw", " Hand", "Range", *(_FIGURES[k][0] for k in _figures(found[0]))]
    lines = [
        f"Read as {labels(dealt)}",
        *columns([headings, *map(_row, found)]),
        *_against_the_hand_alone(found, dealer=args.dealer),
        f"{_how_ranked(dealer, scores)} {note or ''}".strip(),
    ]
    report(args, {"keeps": list(map(_data, found)), **({"note": note} if note else {})}, lines)


def _figures(ranked: Ranked) -> dict[str, float]:
    figures = {key: getattr(ranked.discard, key, None) for key in _FIGURES}
    return {key: figure for key, figure in figures.items() if figure is not None}


def _row(ranked: Ranked) -> list[str]:
    keep = ranked.alone
    figures = (format(figure, _FIGURES[key][1]) for key, figure in _figures(ranked).items())
    return [labels(keep.keep), labels(keep.throw), f"{keep.mean:5.2f}", keep.span, *figures]


def _data(ranked: Ranked) -> dict[str, object]:
    keep = ranked.alone
    cards = {"keep": notation(keep.keep), "throw": notation(keep.throw)}
    return {**cards, "hand": keep.mean, **_figures(ranked)}


def _against_the_hand_alone(found: list[Ranked], *, dealer: bool) -> list[str]:
    best, biggest = found[0].discard, max(found, key=lambda each: each.alone.mean).discard
    if not (best and biggest) or best.keep == biggest.keep:
        return []
    why = best.why_better(biggest, dealer=dealer)
    return [f"The hand alone would keep {labels(biggest.keep)}. {why}"]


def _how_ranked(dealer: bool | None, scores: tuple[int, int] | None) -> str:
    if dealer is None:
        return "Ranked by the hand alone, over all 46 starters."
    net = f"the hand, {'plus your' if dealer else 'less their'} crib, plus the pegging"
    return f"Ranked by the chance of winning. Net is {net}." if scores else f"Ranked by net: {net}."


def _read_scores(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[-–—:,/ ]\s*([0-9]{1,9})\s*", text)
    if not found:
        raise UnreadableError(f"{quoted(text)} is not a score. Give your own first, as in 95-102.")
    scores = int(found[1]), int(found[2])
    if max(scores) >= GAME:
        raise IllegalError(f"The game is over at {GAME}, so a score must be from 0 to {GAME - 1}.")
    return scores
