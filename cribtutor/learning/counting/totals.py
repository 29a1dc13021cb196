"""Checking a count given as numbers: one total, or a subtotal for each kind."""

from collections.abc import Sequence

from cribtutor.learning.counting.hints import where_to_look
from cribtutor.learning.counting.overlooking import likely_missed
from cribtutor.learning.counting.verdict import Mark, Row, Verdict, rows_of
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.show import (
    ALL_KINDS,
    JOKE_FOR_ZERO,
    Combination,
    Kind,
    Show,
    is_possible_score,
    spoken_total,
)
from cribtutor.rules.show_words import Working, addition, reason
from cribtutor.rules.words import NUMBERS, capitalized, counted, listed

_JOKE = "No hand can score 19, so players call a hand worth nothing “nineteen”."
_NOTHING = "Nothing here scores."
_YOU_MISSED = {
    Mark.MISSED: "You missed {what}: {worth}.",
    Mark.LIKELY_MISSED: "You likely missed {what}: {worth}.",
}
_ONLY_ONE = {Kind.FLUSH: "the flush", Kind.NOBS: "nobs"}

_Marks = dict[Combination, Mark]


def check_total(show: Show, total: int) -> Verdict:
    _require_points(total)
    right = show.total
    claimed = spoken_total(total, right)
    joking = claimed != total
    marks = _marks(show.combinations, claimed)
    rows = rows_of(show, marks.__getitem__)
    if claimed == right:
        return Verdict(True, right_headline(right), _JOKE if joking else "", rows=rows)
    if claimed > right:
        hint = "That is too many. Did you count something twice, or something that does not score?"
        detail = f"These cards score only for {tally(show.combinations)}." if right else _NOTHING
    else:
        missed = [found for found in show.combinations if marks[found] in _YOU_MISSED]
        hint = f"There is more to find. {where_to_look(show, missed[0].kind)}"
        detail = _what_was_missed(marks)
        if _worth(missed) != right - claimed:
            detail = f"You have {tally(show.combinations)}. Check what each is worth, and add up."
    if total == JOKE_FOR_ZERO:
        detail += f" {_JOKE}"
    elif not is_possible_score(total):
        detail += f" No hand at all scores {total}."
    return Verdict(False, _wrong_headline(claimed, right), detail, hint, rows)


def check_subtotals(
    show: Show, subtotals: Sequence[int], kinds: tuple[Kind, ...] = ALL_KINDS
) -> Verdict:
    if len(subtotals) != len(kinds):
        raise IllegalError(
            f"Give {len(kinds)} subtotals ({listed(kind.heading for kind in kinds)}), "
            f"not {len(subtotals)}."
        )
    marks: _Marks = {}
    explained: _Marks = {}
    reasons: list[str] = []
    excess: list[Row] = []
    wrong: list[Kind] = []
    for kind, subtotal in zip(kinds, subtotals, strict=True):
        _require_points(subtotal)
        line = _marks(show.of(kind), subtotal)
        marks |= line
        over = subtotal - show.subtotal(kind)
        if not over:
            continue
        wrong.append(kind)
        # Only whole combinations that make up the gap can be said to have been missed.
        if _worth([found for found in line if line[found] in _YOU_MISSED]) == -over:
            explained |= line
        else:
            reasons.append(reason(show, kind))
        if over > 0:
            name, why = kind.heading.title(), f"{over} too many"
            excess.append(Row(f"{name}: {why}", (), Working(name, why), Mark.WRONG))
    claimed, right = sum(subtotals), show.total
    rows = (*rows_of(show, marks.__getitem__), *excess)
    if not wrong:
        return Verdict(True, right_headline(right), rows=rows)
    headline = _wrong_headline(claimed, right)
    if claimed == right:
        headline = f"It is {right}, but your slips canceled out."
    detail = " ".join([_what_was_missed(explained), *reasons]).strip()
    hint = where_to_look(show, wrong[0])
    if len(kinds) > 1:
        hint = f"Look again at {listed(kind.heading for kind in wrong)}. {hint}"
    return Verdict(False, headline, detail, hint, rows)


def right_headline(total: int) -> str:
    return f"Right: {counted(total, 'point')}"


def gap(claimed: int, right: int) -> str:
    """How far out a number is: "4 short", "2 over"."""
    return f"{right - claimed} short" if claimed < right else f"{claimed - right} over"


def tally(combinations: Sequence[Combination]) -> str:
    """Combinations by kind: "two fifteens, a pair and nobs"."""
    kinds = [found.kind for found in combinations]
    return listed(_so_many(kinds.count(kind), kind) for kind in Kind if kind in kinds)


def summary(show: Show) -> str:
    """What a hand scores for, in one sentence."""
    return f"{capitalized(tally(show.combinations))}." if show.total else _NOTHING


def you_missed(missed: Sequence[Combination], mark: Mark = Mark.MISSED) -> str:
    """One combination is named in full. The chart shows the cards of several."""
    what, worth = tally(missed), counted(_worth(missed), "point")
    match missed:
        case [Combination(Kind.FIFTEEN, cards=cards)]:
            worth = addition(cards)
        case [Combination(Kind.PAIR, cards=cards)]:
            what = f"a pair of {cards[0].rank.plural}"
        case [Combination(Kind.RUN, cards=cards)]:
            what = f"a run of {NUMBERS[len(cards)]}"
    return _YOU_MISSED[mark].format(what=what, worth=worth)


def _wrong_headline(claimed: int, right: int) -> str:
    return f"You counted {claimed}. It is {right}."


def _so_many(number: int, kind: Kind) -> str:
    if kind in _ONLY_ONE:
        return _ONLY_ONE[kind]
    return f"a {kind}" if number == 1 else f"{NUMBERS[number]} {kind.heading}"


def _worth(combinations: Sequence[Combination]) -> int:
    return sum(found.points for found in combinations)


def _require_points(points: int) -> None:
    if points < 0:
        raise IllegalError(f"A count cannot be {points}: the least is 0.")


def _marks(combinations: tuple[Combination, ...], claimed: int) -> _Marks:
    """Mark only what one number can tell about the combinations behind it."""
    shortfall = _worth(combinations) - claimed
    if shortfall == 0:
        return dict.fromkeys(combinations, Mark.FOUND)
    if claimed == 0:
        return dict.fromkeys(combinations, Mark.MISSED)
    missed = likely_missed(combinations, shortfall)
    return {
        found: Mark.LIKELY_MISSED if found in missed else Mark.UNMARKED for found in combinations
    }


def _what_was_missed(marks: _Marks) -> str:
    """What is certain, and then what is only likely."""
    groups = {mark: [found for found in marks if marks[found] is mark] for mark in _YOU_MISSED}
    return " ".join(you_missed(missed, mark) for mark, missed in groups.items() if missed)
