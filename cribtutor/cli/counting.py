"""The commands about the show: `score`, `check` and `odds`."""

import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from cribtutor.cli.output import BAD_INPUT, columns, complain, notation, report
from cribtutor.coach.odds import score_odds
from cribtutor.learning.checking import check_subtotals, check_total
from cribtutor.learning.diagnosing import diagnose_subtotals, diagnose_total
from cribtutor.learning.hand_files import MAX_BYTES, read_hands
from cribtutor.learning.marks import Row
from cribtutor.rules.calls import heels_note, reason, suits_note, title
from cribtutor.rules.cards import labels
from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import Hand, Kind, Show, count, heels
from cribtutor.rules.words import read_number
from cribtutor.text_files import read_standard_input, read_text


def score(args: Namespace) -> int:
    if args.file is None:
        show = count(parse_hand(args.cards, crib=args.crib))
        report(args, show_json(show), _show_lines(show))
        return 0
    if args.cards:
        raise UnreadableError("Give cards or --file, not both.")
    piped = args.file == "-"
    text = read_standard_input(MAX_BYTES) if piped else read_text(Path(args.file), MAX_BYTES)
    status = 0
    for hand in read_hands(text, crib=args.crib):
        if isinstance(hand, Hand):
            show = count(hand)
            report(args, show_json(show), _one_line(show))
        else:
            complain(hand)
            status = BAD_INPUT
    return status


def check(args: Namespace) -> None:
    show = count(parse_hand(args.cards, crib=args.crib))
    if args.subtotals is None:
        result = check_total(show, args.total)
        diagnosis = diagnose_total(show.hand, args.total, {})
    else:
        result = check_subtotals(show, _numbers(args.subtotals))
        diagnosis = diagnose_subtotals(show.hand, _numbers(args.subtotals), {})
    said = f"{diagnosis.headline}. {diagnosis.message}" if diagnosis.causes else result.detail
    lines = [
        _read_as(show.hand),
        f"{result.headline}. {said}".strip(),
        *columns(_marked(show.hand, row) for row in diagnosis.marked(result.rows)),
        *_notes(show.hand),
    ]
    diagnoses = [{"id": name, "message": why} for name, why in diagnosis.by_mistake.items()]
    data = {"correct": result.correct, "diagnoses": diagnoses}
    report(args, show_json(show) | data, lines)


def odds(args: Namespace) -> None:
    found = score_odds(crib=args.crib)
    rows = [(n, f"{deals:>9,}", f"{found.share(n):>9.5%}") for n, deals in enumerate(found.counts)]
    lines = columns([("Score", "    Deals", "    Share"), *rows])
    lines.append(f"The mean of all {found.deals:,} deals is {found.mean:.4f}.")
    report(args, {"counts": found.counts, "mean": found.mean}, lines)


def show_json(show: Show) -> dict[str, object]:
    hand, note = show.hand, suits_note(show.hand)
    return {
        "hand": notation(sorted(hand.held)),
        "starter": str(hand.starter),
        "total": show.total,
        "heels": bool(heels(hand.starter)),
        "combinations": [
            {"kind": found.kind, "cards": notation(found.cards), "points": found.points}
            for found in show.combinations
        ],
        **({"note": note} if note else {}),
    }


def _show_lines(show: Show) -> Iterator[str]:
    yield _read_as(show.hand)
    for kind in Kind:
        yield f"{kind.heading.title():<9}{show.subtotal(kind):>3}  {reason(show, kind)}"
        for found in show.of(kind):
            yield f"{'':14}{title(found)} for {found.points}: {labels(found.cards)}"
    yield f"{'Total':<9}{show.total:>3}"
    yield from _notes(show.hand)


def _one_line(show: Show) -> Iterator[str]:
    yield f"{show.total:>2}  {show.hand.label}  {suits_note(show.hand) or ''}".rstrip()


def _read_as(hand: Hand) -> str:
    return f"Read as {hand.label}{', a crib' if hand.crib else ''}"


def _notes(hand: Hand) -> Iterator[str]:
    return filter(None, (suits_note(hand), heels_note(hand)))


def _marked(hand: Hand, row: Row) -> tuple[str, str, str]:
    return f"  {row.call}", labels(hand.at(row.places)), row.mark


def _numbers(text: str) -> list[int]:
    return [read_number(word) for word in re.split(r"\s*[,;+]\s*|\s+", text.strip(" ,;"))]
