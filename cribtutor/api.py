"""What `import cribtutor` offers. docs/library.md says which attributes will keep working."""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, SupportsIndex

from cribtutor.coach import keeps
from cribtutor.coach.keeps import Keep
from cribtutor.learning.counting import totals
from cribtutor.learning.diagnosis import causes
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.errors import AmbiguousError, CribbageError, IllegalError, UnreadableError
from cribtutor.rules.notation import MAX_LENGTH, parse_cards, parse_hand
from cribtutor.rules.show import DEALT, Show, count
from cribtutor.rules.words import quoted

__all__ = ["CribbageError", "cards", "check", "rank_keeps", "score"]


@dataclass(frozen=True, slots=True)
class CheckedCount:
    """`diagnoses` has each likely cause's id and its explanation, the likeliest first."""

    correct: bool
    total: int
    diagnoses: dict[str, str]


Given = str | Card | Iterable[str | Card]


def cards(text: Given) -> Cards:
    """Read cards typed in any usual way."""
    return parse_cards(_typed(text))


def score(hand: Given, *, crib: bool = False) -> Show:
    """Count four cards and a starter."""
    if isinstance(hand, Set):
        raise AmbiguousError("A set has no last card to be the starter. Give a list.")
    return count(parse_hand(_typed(hand), crib=bool(_flag(crib, "crib"))))


def check(
    hand: Given, claim: SupportsIndex | Iterable[SupportsIndex], *, crib: bool = False
) -> CheckedCount:
    """Check a total, or five subtotals: fifteens, pairs, runs, flush and nobs."""
    show, said = score(hand, crib=crib), _several(claim)
    if said is None:
        total = _number(claim)
        correct = totals.check_total(show, total).correct
        diagnosis = causes.diagnose_total(show.hand, total, {})
    else:
        subtotals = tuple(map(_number, said))
        correct = totals.check_subtotals(show, subtotals).correct
        diagnosis = causes.diagnose_subtotals(show.hand, subtotals, {})
    return CheckedCount(correct, show.total, diagnosis.by_id)


def rank_keeps(
    dealt: Given, *, dealer: bool | None = None, scores: Iterable[SupportsIndex] | None = None
) -> list[Keep]:
    """The 15 keeps from six cards, best first: by the hand, the net or the chance of winning."""
    six, pair = parse_cards(_typed(dealt), DEALT), None
    if scores is not None:
        given = _several(scores) or []
        if len(given) != 2:
            raise IllegalError("Give two scores, your own first, as in (95, 102).")
        pair = _number(given[0]), _number(given[1])
    return keeps.rank_keeps(six, dealer=_flag(dealer, "dealer"), scores=pair)


def _several(value: Any) -> list[object] | None:
    """None if it is just one thing. An endless one is cut short, to be refused as too long."""
    with suppress(TypeError):
        if not isinstance(value, str | bytes | Mapping):
            return list(islice(value, MAX_LENGTH))
    return None


def _typed(given: object) -> str:
    parts = _several(given)
    for part in [given] if parts is None else parts:
        if not isinstance(part, str | Card):
            raise UnreadableError(f"{quoted(repr(part))} is not a card. Give text, such as “5H”.")
    return str(given) if parts is None else " ".join(map(str, parts))


def _number(value: Any) -> int:
    with suppress(TypeError, ValueError, OverflowError):
        if int(value) == value:
            return int(value)
    raise UnreadableError(f"{quoted(repr(value))} is not a whole number.")


def _flag(value: object, name: str) -> bool | None:
    if value is None:
        return None
    if _several(value) is None and value in (True, False):
        return bool(value)
    raise UnreadableError(f"`{name}` is True or False, not {quoted(repr(value))}.")
