"""The 15 keeps in order, using as much as is known: the hand, whose crib it is, and the score."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cribtutor.coach.keeps import Keep, rank_keeps, unseen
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
    if dealer is None:
        if scores is not None:
            raise IllegalError("A score needs a role too: say who is the dealer.")
        return [Ranked(keep) for keep in rank_keeps(dealt)]
    # Imported here because they load NumPy, which ranking by the hand does without.
    from cribtutor.coach.discards import discards_of
    from cribtutor.coach.shows import count_keeps

    Ledger.starting(scores or ())
    counts, starters = count_keeps(dealt, dealer=dealer), unseen(dealt)
    alone = {
        throw: Keep(keep, throw, tuple(zip(starters, points, strict=True)))
        for (keep, throw), points in zip(counts.splits, counts.hands.tolist(), strict=True)
    }
    discards = discards_of(counts, dealer=dealer, scores=scores)
    return [Ranked(alone[discard.throw], discard) for discard in discards]
