"""Checking a count given as numbers: one total, or a subtotal for each kind."""

from collections.abc import Sequence
from dataclasses import replace

from cribtutor.learning.counting.verdict import Mark, Row, Verdict, rows_of
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.show import (
    ALL_KINDS,
    JOKE_FOR_ZERO,
    STARTER_PLACE,
    Combination,
    Kind,
    Show,
    is_possible_score,
    spoken_total,
)
from cribtutor.rules.show_words import reason
from cribtutor.rules.words import capitalized, counted, listed

_JOKE = "No hand can score 19, so players call a hand worth nothing “nineteen”."

WHERE_TO_LOOK = {
    Kind.FIFTEEN: "Try every two cards for 15, then every three, then four. Cards can be reused.",
    Kind.PAIR: "Every two cards of one rank are a pair. Take them two at a time.",
    Kind.RUN: "Put the ranks in order. Only the longest run counts, once for each way to make it.",
    Kind.FLUSH: "Look at the suits of the four held cards first, and only then at the starter.",
    Kind.NOBS: "Is a jack held? Compare its suit with the starter’s.",
}
# The odds of overlooking each thing. They are judgments, not measurements: only their order shows.
_FIFTEEN_BY_SIZE = {2: 0.08, 3: 0.3, 4: 0.5, 5: 0.6}
_FIRST_OF_ITS_KIND = {Kind.PAIR: 0.04, Kind.RUN: 0.1, Kind.FLUSH: 0.3, Kind.NOBS: 0.3}
_REPEAT = 0.25
_WITH_STARTER = 1.2


def check_total(show: Show, total: int) -> Verdict:
    _require_points(total)
    right = show.total
    claimed = spoken_total(total, right)
    joking = claimed != total
    marks = _marks(show.combinations, claimed)
    rows = _marked_rows(show, marks)
    if claimed == right:
        return Verdict(True, right_headline(right), _JOKE if joking else "", rows=rows)
    if claimed > right:
        hint = "That is too many. Is anything counted twice, or not quite a combination?"
        detail = "Only what is listed scores." if right else "Nothing here scores."
    else:
        missed = [found for found in show.combinations if marks[found] is not Mark.UNMARKED]
        hint = f"There is more to find. {WHERE_TO_LOOK[missed[0].kind]}"
        detail = _missed_sentence(missed, certain=marks[missed[0]] is Mark.MISSED)
    if total == JOKE_FOR_ZERO:
        detail += f" {_JOKE}"
    elif not is_possible_score(total):
        detail += f" No hand at all scores {total}."
    headline = (
        f"It is {right}, not nothing"
        if joking
        else f"It is {right}; that was {gap(claimed, right)}"
    )
    return Verdict(False, headline, detail, hint, rows)


def check_subtotals(
    show: Show, subtotals: Sequence[int], kinds: tuple[Kind, ...] = ALL_KINDS
) -> Verdict:
    if len(subtotals) != len(kinds):
        raise IllegalError(
            f"Give {len(kinds)} subtotals ({listed(kind.heading for kind in kinds)}), "
            f"not {len(subtotals)}."
        )
    marks: dict[Combination, Mark] = {}
    excess: list[Row] = []
    wrong: list[Kind] = []
    for kind, subtotal in zip(kinds, subtotals, strict=True):
        _require_points(subtotal)
        marks |= _marks(show.of(kind), subtotal)
        over = subtotal - show.subtotal(kind)
        if over:
            wrong.append(kind)
        if over > 0:
            name, why = kind.heading.title(), f"{over} too many"
            excess.append(Row(f"{name}: {why}", (), (name, why), Mark.WRONG))
    claimed, right = sum(subtotals), show.total
    rows = (*_marked_rows(show, marks), *excess)
    if not wrong:
        return Verdict(True, right_headline(right), rows=rows)
    headline = f"It is {right}; that was {gap(claimed, right)}"
    if claimed == right:
        headline = f"It is {right}, but two slips canceled"
    detail = " ".join(reason(show, kind) for kind in wrong)
    hint = f"Look again at {listed(kind.heading for kind in wrong)}. {WHERE_TO_LOOK[wrong[0]]}"
    return Verdict(False, headline, detail, hint, rows)


def right_headline(total: int) -> str:
    return f"Right: {counted(total, 'point')}"


def gap(claimed: int, right: int) -> str:
    """How far out a number is: "4 short", "2 over"."""
    return f"{right - claimed} short" if claimed < right else f"{claimed - right} over"


def _require_points(points: int) -> None:
    if points < 0:
        raise IllegalError(f"A count cannot be {points}: the least is 0.")


def _marks(combinations: tuple[Combination, ...], claimed: int) -> dict[Combination, Mark]:
    """Mark only what one number can tell about the combinations behind it."""
    shortfall = sum(found.points for found in combinations) - claimed
    if shortfall == 0:
        return dict.fromkeys(combinations, Mark.FOUND)
    if claimed == 0:
        return dict.fromkeys(combinations, Mark.MISSED)
    missed = likely_missed(combinations, shortfall)
    return {
        found: Mark.LIKELY_MISSED if found in missed else Mark.UNMARKED for found in combinations
    }


def _marked_rows(show: Show, marks: dict[Combination, Mark]) -> tuple[Row, ...]:
    return tuple(
        replace(row, mark=marks[found])
        for row, found in zip(rows_of(show), show.combinations, strict=True)
    )


def _missed_sentence(missed: Sequence[Combination], *, certain: bool) -> str:
    return f"You {'missed' if certain else 'likely missed'} {tally(missed)}."


def tally(combinations: Sequence[Combination]) -> str:
    """Combinations by kind: "2 fifteens and nobs"."""
    kinds = [found.kind for found in combinations]
    single = {Kind.FLUSH: "the flush", Kind.NOBS: "nobs"}
    return listed(
        single.get(kind) or counted(kinds.count(kind), kind) for kind in Kind if kind in kinds
    )


def summary(show: Show) -> str:
    """What a hand scores for, in one sentence."""
    return f"{capitalized(tally(show.combinations))}." if show.total else "Nothing here scores."


def likely_missed(combinations: tuple[Combination, ...], shortfall: int) -> set[Combination]:
    """The most easily overlooked set worth the shortfall, or as little more as can be."""
    best: dict[int, tuple[float, set[Combination]]] = {0: (1.0, set())}
    for index, found in enumerate(combinations):
        odds = _odds(found, combinations[:index])
        for points, (so_far, chosen) in list(best.items()):
            worth = points + found.points
            if worth not in best or so_far * odds >= best[worth][0]:
                best[worth] = (so_far * odds, chosen | {found})
    return best[min(points for points in best if points >= shortfall)][1]


def _odds(found: Combination, earlier: tuple[Combination, ...]) -> float:
    if found.kind is Kind.FIFTEEN:
        odds = _FIFTEEN_BY_SIZE[len(found.cards)]
    elif any(
        other.kind is found.kind and set(other.places) & set(found.places) for other in earlier
    ):
        odds = _REPEAT
    else:
        odds = _FIRST_OF_ITS_KIND[found.kind]
    return odds * _WITH_STARTER if STARTER_PLACE in found.places else odds
