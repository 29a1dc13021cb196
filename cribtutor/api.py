"""What `import cribtutor` offers. docs/library.md says which attributes will keep working."""

from collections.abc import Sequence
from dataclasses import dataclass

from cribtutor.rules.cards import Cards
from cribtutor.rules.notation import parse_cards, parse_hand
from cribtutor.rules.show import DEALT, Show, count


@dataclass(frozen=True, slots=True)
class CheckedCount:
    """`diagnoses` has each likely mistake's id and its explanation, the likeliest first."""

    correct: bool
    total: int
    diagnoses: dict[str, str]


@dataclass(frozen=True, slots=True)
class RankedKeep:
    """Figures that need a role or a score are None without it."""

    keep: Cards
    throw: Cards
    hand: float
    crib: float | None = None
    pegging: float | None = None
    net: float | None = None
    win: float | None = None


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
) -> list[RankedKeep]:
    """The 15 keeps from six cards, best first: by the hand, the net or the chance of winning."""
    from cribtutor.coach.keeps import ranking

    found = []
    for each in ranking(parse_cards(dealt, DEALT), dealer=dealer, scores=scores):
        keep, d = each.alone, each.discard
        with_role = (d.crib, d.pegging, d.net, d.win) if d else ()
        found.append(RankedKeep(keep.keep, keep.throw, keep.mean, *with_role))
    return found
