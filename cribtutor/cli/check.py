"""The `check` command."""

import re
from argparse import Namespace

from cribtutor.cli.output import columns, report
from cribtutor.cli.score import notes_on, read_as, show_json
from cribtutor.learning.counting.totals import check_subtotals, check_total
from cribtutor.learning.counting.verdict import Row
from cribtutor.learning.diagnosis.causes import diagnose_subtotals, diagnose_total, missed_in
from cribtutor.rules.cards import labels
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import Hand, Show, count
from cribtutor.rules.words import read_number


def check(args: Namespace) -> None:
    show = count(parse_hand(args.cards, crib=args.crib))
    if args.subtotals is None:
        result = check_total(show, args.total)
        diagnosis = diagnose_total(show.hand, args.total, {})
    else:
        result = check_subtotals(show, _numbers(args.subtotals))
        diagnosis = diagnose_subtotals(show.hand, _numbers(args.subtotals), {})
    said = f"{diagnosis.headline}. {diagnosis.message}" if diagnosis.mistake else result.detail
    rows = diagnosis.marked(result.rows)
    lines = [
        read_as(show.hand),
        f"{result.headline.removesuffix('.')}. {said}".strip(),
        *columns(_marked(show.hand, row) for row in rows),
        *notes_on(show.hand),
    ]
    diagnoses = [{"id": name, "message": why} for name, why in diagnosis.by_id.items()]
    missed = Show(show.hand, tuple(show.combinations[place] for place in sorted(missed_in(rows))))
    data = {
        "correct": result.correct,
        "diagnoses": diagnoses,
        "likely_missed": show_json(missed)["combinations"],
    }
    report(args, show_json(show) | data, lines)


def _marked(hand: Hand, row: Row) -> tuple[str, ...]:
    figures = (f"+{row.points}", f"{row.so_far} so far") if row.name else ("", "")
    return f"  {row.name or row.call}", *figures, labels(hand.at(row.places)), row.mark


def _numbers(text: str) -> list[int]:
    return [read_number(word) for word in re.split(r"\s*[,;+]\s*|\s+", text.strip(" ,;"))]
