"""What `import cribtutor` offers. docs/library.md says which attributes will keep working."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cribtutor.rules.cards import Cards
from cribtutor.rules.notation import parse_cards, parse_hand
from cribtutor.rules.show import DEALT, Show, count

if TYPE_CHECKING:
    from cribtutor.coach.keeps import Keep


@dataclass(frozen=True, slots=True)
class CheckedCount:
    """`diagnoses` has each likely mistake's id and its explanation, the likeliest first."""

    correct: bool
    total: int
    diagnoses: dict[str, str]


def cards(text: str) -> Cards:
    """Read cards typed in any usual way."""
    return parse_cards(text)


def score(hand: str, *, crib: bool = False) -> Show:
    """Count four cards and a starter."""
    return count(parse_hand(hand, crib=crib))


def check(hand: str, claim: int | Sequence[int], *, crib: bool = False) -> CheckedCount:
    """Check a total, or five subtotals: fifteens, pairs, runs, flush and nobs."""
    # Imports wait for the call here, since every command and the window import this module.
    from cribtutor.learning.counting import totals
    from cribtutor.learning.diagnosis import causes

    show = score(hand, crib=crib)
    if isinstance(claim, int):
        correct = totals.check_total(show, claim).correct
        diagnosis = causes.diagnose_total(show.hand, claim, {})
    else:
        correct = totals.check_subtotals(show, claim).correct
        diagnosis = causes.diagnose_subtotals(show.hand, claim, {})
    return CheckedCount(correct, show.total, diagnosis.by_mistake)


def rank_keeps(
    dealt: str, *, dealer: bool | None = None, scores: tuple[int, int] | None = None
) -> "list[Keep]":
    """The 15 keeps from six cards, best first: by the hand, the net or the chance of winning."""
    from cribtutor.coach import keeps

    return keeps.rank_keeps(parse_cards(dealt, DEALT), dealer=dealer, scores=scores)
