"""The 15 keeps in order, using as much as is known: the hand, whose crib it is, and the score."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cribtutor.coach.keeps import Keep, rank_keeps
from cribtutor.rules.cards import Cards
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger

if TYPE_CHECKING:
    from cribtutor.coach.discards import Discard


@dataclass(frozen=True, slots=True)
class Ranked:
    """`discard` is None unless it is known whose crib it is."""

    alone: Keep
    discard: "Discard | None" = None


def ranking(
    dealt: Cards, *, dealer: bool | None = None, scores: tuple[int, int] | None = None
) -> list[Ranked]:
    keeps = rank_keeps(dealt)
    if dealer is None:
        if scores is not None:
            raise IllegalError("A score needs a role too: say who is the dealer.")
        return [Ranked(keep) for keep in keeps]
    # Imported here because it loads NumPy, which ranking by the hand does without.
    from cribtutor.coach.discards import analyze_discards

    Ledger.starting(scores or ())
    alone = {keep.throw: keep for keep in keeps}
    discards = analyze_discards(dealt, dealer=dealer, scores=scores)
    return [Ranked(alone[discard.throw], discard) for discard in discards]
