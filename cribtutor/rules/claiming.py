"""Points as they are earned and claimed."""

from msgspec import Struct

from cribtutor.rules.actions import Source
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.play import PegKind, Play, Reason
from cribtutor.rules.show import BEST_SCORE, Hand, count, is_possible_score

# Four of a kind that makes fifteen with the last card.
_BEST_CARD = 15
# A run of seven with 31 is 9, and four of a kind is 12.
_NO_CARD_SCORES = (10, 11)
# Under tournament rules, for an overcount that claimed the game.
CLAIMING_THE_GAME = 15


class Earned(Struct, frozen=True):
    """What a move or a count is worth, and what its player claimed, if they did.

    A move has its `reasons`, and a count has its `hand`.
    """

    seat: int
    points: int
    source: Source
    reasons: tuple[Reason, ...] = ()
    hand: Hand | None = None
    claimed: int | None = None

    @classmethod
    def in_the_show(cls, seat: int, hand: Hand) -> "Earned":
        return cls(seat, count(hand).total, Source.CRIB if hand.crib else Source.HAND, hand=hand)


def believable(points: int, *, in_the_show: bool) -> int:
    """A larger claim is a slip of the keys, and as an overcount it could lose the game."""
    most, what = (BEST_SCORE, "hand") if in_the_show else (_BEST_CARD, "card")
    if points > most:
        raise IllegalError(f"No {what} scores {points}: the most is {most}. Enter it again.")
    return points


def muggins_points(called: int, claimed: int, worth: int) -> int:
    """The caller takes what they call or what was missed, whichever is less."""
    return max(0, min(called, worth - claimed))


def false_call(called: int, claimed: int, worth: int) -> int:
    """What the accused takes under tournament rules, when nothing had been missed."""
    return called if claimed >= worth else 0


def possible_scores(*, in_the_show: bool) -> tuple[int, ...]:
    if in_the_show:
        return tuple(filter(is_possible_score, range(BEST_SCORE + 1)))
    return tuple(points for points in range(_BEST_CARD + 1) if points not in _NO_CARD_SCORES)


def goes_without_saying(earned: Earned, play: Play | None) -> bool:
    """A lead scores nothing and a go scores 1, so a claim for either shows no skill."""
    if earned.hand or play is None:
        return False
    is_a_go = [reason.kind for reason in earned.reasons] == [PegKind.GO]
    return is_a_go or (len(play.series) == 1 and not earned.points)
