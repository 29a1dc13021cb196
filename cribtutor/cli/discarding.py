"""The `discard` command."""

import re
from argparse import Namespace

from cribtutor.cli.output import columns, notation, report
from cribtutor.coach.keeps import rank_keeps, suits_caveat
from cribtutor.coach.view import GAME
from cribtutor.rules.cards import Cards, labels
from cribtutor.rules.errors import AmbiguousError, IllegalError, UnreadableError
from cribtutor.rules.notation import parse_cards
from cribtutor.rules.words import quoted

_Ranking = tuple[list[dict[str, object]], list[str]]


def discard(args: Namespace) -> None:
    dealt = parse_cards(args.cards, 6)
    scores = None if args.score is None else _read_scores(args.score)
    if args.dealer or args.pone:
        data, lines = _with_role(dealt, scores, dealer=args.dealer)
    elif scores:
        raise AmbiguousError("A score needs --dealer or --pone, to say whose crib it is.")
    else:
        data, lines = _by_hand(dealt)
    note = suits_caveat(dealt)
    lines = [f"Read as {labels(dealt)}", *lines[:-1], f"{lines[-1]} {note or ''}".strip()]
    report(args, {"keeps": data, **({"note": note} if note else {})}, lines)


def _by_hand(dealt: Cards) -> _Ranking:
    keeps = rank_keeps(dealt)
    rows = [
        (labels(k.keep), labels(k.throw), f"{k.mean:5.2f}", f"{k.lowest} to {k.highest}")
        for k in keeps
    ]
    lines = columns([("Keep", "Throw", " Hand", "Range"), *rows])
    return (
        [{"keep": notation(k.keep), "throw": notation(k.throw), "hand": k.mean} for k in keeps],
        [*lines, "Ranked by the hand alone, over all 46 starters."],
    )


def _with_role(dealt: Cards, scores: tuple[int, int] | None, *, dealer: bool) -> _Ranking:
    # Imported here because it loads NumPy, which ranking by the hand does without.
    from cribtutor.coach.discards import analyze_discards, why_better

    found = analyze_discards(dealt, dealer=dealer, scores=scores)
    by_hand = {each.keep: each for each in rank_keeps(dealt)}
    data: list[dict[str, object]] = []
    rows = [["Keep", "Throw", " Hand", "Range", " Crib", "Pegging", "  Net"]]
    rows[0] += ["   Win"] if scores else []
    for each in found:
        means = {"hand": each.hand, "crib": each.crib, "pegging": each.pegging, "net": each.net}
        data.append({"keep": notation(each.keep), "throw": notation(each.throw), **means})
        span = f"{by_hand[each.keep].lowest} to {by_hand[each.keep].highest}"
        rows.append([labels(each.keep), labels(each.throw), f"{each.hand:5.2f}", span])
        rows[-1] += [f"{each.crib:5.2f}", f"{each.pegging:+7.2f}", f"{each.net:5.2f}"]
        if each.win is not None:
            data[-1]["win"] = each.win
            rows[-1].append(f"{each.win:6.1%}")
    lines = columns(rows)
    biggest = max(found, key=lambda each: each.hand)
    if biggest.keep != found[0].keep:
        why = why_better(found[0], biggest, dealer=dealer)
        lines.append(f"The hand alone would keep {labels(biggest.keep)}. {why}")
    net = f"the hand, {'plus your' if dealer else 'less their'} crib, plus the pegging"
    if scores:
        return data, [*lines, f"Ranked by the chance of winning. Net is {net}."]
    return data, [*lines, f"Ranked by net: {net}."]


def _read_scores(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[-–—:,/ ]\s*([0-9]{1,9})\s*", text)
    if not found:
        raise UnreadableError(f"{quoted(text)} is not a score. Give your own first, as in 95-102.")
    scores = int(found[1]), int(found[2])
    if max(scores) >= GAME:
        raise IllegalError(f"The game is over at {GAME}, so a score must be from 0 to {GAME - 1}.")
    return scores
