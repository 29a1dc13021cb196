"""What is written or laid out for the eye, put into words for the ear."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from cribtutor.activities.scene import (
    STARTER,
    UNKNOWN,
    Column,
    Counting,
    Pegging,
    Pile,
    View,
    columns_of,
    hand_piles,
)
from cribtutor.learning.counting.verdict import Mark, Row
from cribtutor.rules.cards import Card, Cards, Rank, Suit, total_value
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import Kind
from cribtutor.rules.words import NUMBERS, counted, listed

_RANKS = {rank.label: rank for rank in Rank}
_SUITS = {suit.symbol: suit for suit in Suit}
_CARD = rf"(?<!\w)({'|'.join(_RANKS)})([{''.join(_SUITS)}])"
# Before a word or a lone number, an A is an article: “A skunk”, “A 10”, but “A and 4”, “A 2 3”.
_ARTICLE = r"A (?!(?:and|or|is|on|to|was)\b|\d+ [\dJQK])[a-z\d“]"
_BARE_RANK = rf"(?<![\w’'+(])(?!{_ARTICLE})[AJQK](?![\w’'])"
_SIGNS = {
    r"(?<=[.!?]) ·": "",
    r" ·": ",",
    r" \+ ": " plus ",
    r"(?<=\d)–(?=\d)": " to ",
    "← →": "Left and Right",
    "↑ ↓": "Up and Down",
    # A suit’s sign is often printed beside its name.
    **{f"(?i)({s.word} )?{s.symbol}( {s.word})?": s.word for s in Suit},
}
_MARKUP = r"[*`]|(?<!\w)_|_(?!\w)|^\s*(?:[-+•]|#+) |!?\[|\]\([^)]*\)"

_TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
_COUNTS = (*NUMBERS, *_TEENS.split(), *(f"twenty-{unit}" for unit in NUMBERS[1:10]))
# As each is said when it opens the count, and when it follows another.
_CALLS = {
    Kind.FIFTEEN: ("Fifteen {count}", "fifteen {count}"),
    Kind.PAIR: ("A pair is {count}", "and a pair is {count}"),
    Kind.RUN: ("A run of {cards} is {count}", "and a run of {cards} is {count}"),
    Kind.FLUSH: ("A flush is {count}", "and a flush is {count}"),
    Kind.NOBS: ("One for his nobs", "and one for his nobs is {count}"),
}


def cards_named(text: str) -> str:
    """A voice would say “10♥” as “ten black heart suit”, or as “ten”."""
    text = re.sub(rf"(?<=[{''.join(_SUITS)}]) (?={_CARD})", ", ", text)
    text = re.sub(rf"\b(plays?|starter is) (?={_CARD})", r"\1 the ", text)
    return re.sub(_CARD, lambda card: Card(_RANKS[card[1]], _SUITS[card[2]]).name, text)


def for_the_ear(text: str, names: Sequence[str] = ()) -> str:
    """For words about the game, in which a J is a jack unless it is in one of the `names`."""
    text = cards_named(text)
    named = _places_of(names, text)
    text = re.sub(_BARE_RANK, lambda at: at[0] if at.start() in named else _RANKS[at[0]].word, text)
    for sign, words in _SIGNS.items():
        text = re.sub(sign, words, text)
    return text if text.rstrip("”)").endswith(tuple(".,:!?")) else f"{text}."


def sentences(text: str, names: Sequence[str]) -> list[str]:
    """The stop after an initial in one of the `names` ends none."""
    named = _places_of(names, text)
    ends = [stop.end() for stop in re.finditer(r"[.!?] ", text) if stop.start() not in named]
    return [text[start:end].strip() for start, end in pairwise((0, *ends, len(text)))]


def unmarked(markdown: str) -> str:
    """Each paragraph or item ends in a stop, so that the voice pauses there."""
    parts = re.split(r"\n\s*\n|\n(?=\s*(?:[-+*•]|\d+\.) )", markdown)
    plain = (" ".join(re.sub(_MARKUP, "", part).split()) for part in parts)
    return " ".join(map(for_the_ear, filter(None, plain)))


def count_aloud(chart: Sequence[Row]) -> list[tuple[str, Row]]:
    """Each combination with its call: “Fifteen two,” “fifteen four,” “and a pair is six.”"""
    rows = [(row.kind, row) for row in chart if row.kind]
    calls = []
    for place, (kind, row) in enumerate(rows):
        call = _CALLS[kind][place > 0]
        words = call.format(count=_COUNTS[row.so_far], cards=NUMBERS[len(row.places)])
        calls.append((words + ("." if place + 1 == len(rows) else ","), row))
    return calls


def faults_in(view: Counting) -> list[str]:
    """The rows that the chart marks as missed or wrongly claimed."""
    return [
        f"{row.mark.capitalize()}: {row.name or row.call}, "
        + listed(card.name for card in view.hand.at(row.places))
        for row in view.chart
        if row.mark not in (Mark.UNMARKED, Mark.FOUND) and row.places
    ]


def scores_of(names: Sequence[str], scores: Sequence[int]) -> str:
    return ", ".join(f"{name} on {score}" for name, score in zip(names, scores, strict=True))


def pegs_of(names: Sequence[str], ledger: Ledger) -> list[str]:
    return [
        f"{name}: front peg on {pegs.front}, back peg on {pegs.back}"
        for name, pegs in zip(names, ledger.pegs, strict=True)
    ]


def cards_in(view: View | None, *, backs: bool) -> list[str]:
    """A sentence for each pile, in the order of the keys that pick cards."""
    if view is None:
        return []
    rows = (hand_piles(view.hand, view.label),) if isinstance(view, Counting) else view.rows
    piles = (pile for row in rows for pile in row if pile.cards)
    return [_pile(pile) for pile in piles if backs or not pile.face_down]


def whole_play(view: Pegging) -> list[str]:
    """The scratchpad, column by column, with nothing that it hides."""
    said: list[str] = []
    for column in columns_of(view):
        if column.after_reset:
            said.append("The total was reset")
        if column.card:
            said.append(", ".join(_entries(column, view.names[column.seat], column.card)))
    return said


def series_so_far(view: Pegging) -> str:
    """What the next card builds on. Suits do not count in the play."""
    series = _series(view)
    ranks = ", ".join(card.rank.word for card in series)
    if series and view.pending:
        return f"Before it: {ranks}, making {total_value(series)}"
    return (
        f"On the table: {ranks}. {running_total(view)}".strip() if series else running_total(view)
    )


def running_total(view: Pegging) -> str:
    over = view.play.finished and not view.hide_score
    hidden = view.hide_total or view.pending or over
    return "" if hidden else f"The running total is {total_value(_series(view))}"


def _places_of(names: Sequence[str], text: str) -> set[int]:
    """The place of every character of the text that is part of one of the names."""
    found = (re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text) for name in names)
    return {place for name in chain.from_iterable(found) for place in range(*name.span())}


def _series(view: Pegging) -> Cards:
    """One that has just ended still counts while its last card has yet to be called."""
    played = view.play.played
    if view.hide_score and played:
        return tuple(each.card for each in played if each.series == played[-1].series)
    return view.play.series


def _entries(column: Column, name: str, card: Card) -> Iterator[str]:
    yield f"{name}: {card.name}"
    if column.total != UNKNOWN:
        yield f"making {column.total}"
    if column.score not in ("", UNKNOWN):
        yield f"for {column.score.removeprefix('+')}"


def _pile(pile: Pile) -> str:
    if pile.face_down:
        return f"{pile.label}: {counted(len(pile.cards), 'card')} face down"
    cards = ", ".join(card.name for card in pile.cards)
    return (
        f"The starter is the {cards}"
        if pile.label == STARTER
        else f"{pile.label or 'Cards'}: {cards}"
    )
