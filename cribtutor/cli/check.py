"""The `check` command."""

import re
from argparse import Namespace

from cribtutor.cli.output import columns, report
from cribtutor.cli.score import notes_on, read_as, show_json
from cribtutor.learning.counting.totals import check_subtotals, check_total
from cribtutor.learning.counting.verdict import Row
from cribtutor.learning.diagnosis.causes import diagnose_subtotals, diagnose_total
from cribtutor.rules.cards import labels
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import Hand, count
from cribtutor.rules.words import read_number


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
        read_as(show.hand),
        f"{result.headline}. {said}".strip(),
        *columns(_marked(show.hand, row) for row in diagnosis.marked(result.rows)),
        *notes_on(show.hand),
    ]
    diagnoses = [{"id": name, "message": why} for name, why in diagnosis.by_mistake.items()]
    data = {"correct": result.correct, "diagnoses": diagnoses}
    report(args, show_json(show) | data, lines)


def _marked(hand: Hand, row: Row) -> tuple[str, ...]:
    figures = (f"+{row.points}", f"{row.so_far} so far") if row.name else ("", "")
    return f"  {row.name or row.call}", *figures, labels(hand.at(row.places)), row.mark


def _numbers(text: str) -> list[int]:
    return [read_number(word) for word in re.split(r"\s*[,;+]\s*|\s+", text.strip(" ,;"))]
