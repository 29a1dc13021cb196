"""The `score` command."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from cribtutor.cli.output import BAD_INPUT, complain, notation, report
from cribtutor.learning.sheets.hand_files import MAX_BYTES, read_hands
from cribtutor.rules.cards import labels
from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import Hand, Kind, Show, count, heels
from cribtutor.rules.show_words import heels_note, reason, suits_note, title
from cribtutor.text_files import read_listings


def score(args: Namespace) -> int:
    if args.file is None:
        show = count(parse_hand(args.cards, crib=args.crib))
        report(args, show_json(show), _show_lines(show))
        return 0
    if args.cards:
        raise UnreadableError("Give cards or --file, not both.")
    listings = read_listings(None if args.file == "-" else Path(args.file), MAX_BYTES)
    status = 0
    for hand in read_hands(listings, crib=args.crib):
        if isinstance(hand, Hand):
            show = count(hand)
            report(args, show_json(show), _one_line(show))
        else:
            complain(hand)
            status = BAD_INPUT
    return status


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
    yield read_as(show.hand)
    so_far = 0
    for kind in Kind:
        yield f"{kind.heading.title():<9}{show.subtotal(kind):>3}  {reason(show, kind)}"
        for found in show.of(kind):
            so_far += found.points
            scores = f"{title(found)} for {found.points}: {labels(found.cards)}"
            yield f"{'':14}{scores} ({so_far} so far)"
    yield f"{'Total':<9}{show.total:>3}"
    yield from notes_on(show.hand)


def _one_line(show: Show) -> Iterator[str]:
    hand = show.hand
    remarks = (hand.label, "a crib" if hand.crib else "", suits_note(hand))
    yield f"{show.total:>2}  {'  '.join(filter(None, remarks))}"


def read_as(hand: Hand) -> str:
    return f"Read as {hand.label}{', a crib' if hand.crib else ''}"


def notes_on(hand: Hand) -> Iterator[str]:
    return filter(None, (suits_note(hand), heels_note(hand)))
