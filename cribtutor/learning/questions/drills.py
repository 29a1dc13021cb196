"""Dealing fresh cards for a skill, or for a mistake."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from cribtutor.learning.diagnosis.miscalls import exposed_by_play, miscall, mistotal
from cribtutor.learning.diagnosis.miscounts import KIND_OF, Miscounter, miscount
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, IN_THE_SHOW, Mistake
from cribtutor.learning.questions.random_cards import (
    SHAPES,
    close_hands,
    deal_hand,
    random_moves,
    shape_for,
)
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.cards import Card
from cribtutor.rules.play import GO, Move, PegKind, Play
from cribtutor.rules.show import Hand, Kind, count

_SCORING_SHARE = 0.85
_CANDIDATES = 4


@dataclass(frozen=True, slots=True)
class NextMove:
    """A moment of a play whose hands are not shown, and the move about to be made."""

    play: Play
    move: Move

    @property
    def after(self) -> Play:
        return self.play.apply(self.move)[0]


def hand_for_kind(rng: Random, kind: Kind) -> Hand:
    must_score = rng.random() < (_SCORING_SHARE if kind is Kind.FIFTEEN else 0.5)
    shape = shape_for(kind, rng.choice([m for m in KIND_OF if KIND_OF[m] is kind]))
    hands = _hands(lambda: deal_hand(rng, [shape], crib=kind is Kind.FLUSH and rng.random() < 0.3))
    return next(hand for hand in hands if count(hand).of(kind) or not must_score)


def whole_hand(rng: Random, *, crib: bool = False) -> Hand:
    shapes = [shape_for(Kind.FLUSH)] if crib and rng.random() < 0.4 else []
    return deal_hand(rng, [*shapes, rng.choice(SHAPES)], crib=crib)


def hand_for_mistake(
    rng: Random,
    mistake: Mistake,
    *,
    near_miss: bool = False,
    curiosity: dict[str, float] | None = None,
) -> Hand:
    """A hand on which the mistake changes the count, or a like one on which it does not.

    `curiosity` weights other mistakes that the same hand should test if it can.
    """
    shape, crib = shape_for(KIND_OF.get(mistake), mistake), mistake is Mistake.CRIB_FLUSH

    def deal() -> Hand:
        return deal_hand(rng, [shape, *rng.sample(SHAPES, 2 if curiosity else 0)], crib=crib)

    def suits(hand: Hand) -> bool:
        counter = Miscounter(hand)
        # Any other mistake must show in the total, and so in whichever numbers are entered.
        entered = counter.subtotals if mistake is Mistake.COUNT_SO_FAR else counter.total
        return (entered((mistake,)) == entered(())) == near_miss

    hands = filter(suits, _hands(deal))
    if near_miss or not curiosity:
        return next(hands)
    return max(
        islice(hands, _CANDIDATES),
        key=lambda h: sum(curiosity.get(m, 0) for m in Miscounter(h).exposed),
    )


def miscounted_hand(rng: Random) -> tuple[Hand, int]:
    """A hand and an opponent's claim for it: usually too low, never too high."""
    while True:
        hand = whole_hand(rng)
        worth = count(hand).total
        claim = miscount(hand, (rng.choice(IN_THE_SHOW),)).total
        if claim < worth or (claim == worth > 0 and rng.random() < 0.08):
            return hand, claim


def next_move_for(rng: Random, subject: Skill | Mistake, *, near_miss: bool = False) -> NextMove:
    def wanted(upcoming: NextMove) -> bool:
        played = upcoming.after.played
        kinds = {reason.kind for reason in played[-1].reasons}
        if upcoming.move is GO:
            return subject in (Skill.GO, Mistake.GO_FORGOTTEN) and not near_miss
        match subject:
            case Skill.RUNNING_TOTAL:
                return len(upcoming.after.series) >= 3
            case Skill.GO:
                return bool(kinds & {PegKind.THIRTY_ONE, PegKind.LAST_CARD})
            case Skill():
                return bool(kinds - {PegKind.LAST_CARD} or exposed_by_play(played))
            case Mistake.POINTS_IN_TOTAL if near_miss:
                return mistotal(played) == played[-1].total and len(upcoming.after.series) >= 3
            case Mistake.POINTS_IN_TOTAL:
                return mistotal(played) != played[-1].total
        shows = miscall(played, (subject,)) != played[-1].points
        return not shows and bool(kinds & _LIKE[subject]) if near_miss else shows

    while True:
        if found := list(filter(wanted, _next_moves(rng))):
            return rng.choice(found)


# What scores on cards that look like each mistake's, but on which it does no harm.
_LIKE = dict.fromkeys(IN_THE_PLAY, frozenset({PegKind.RUN})) | {
    Mistake.PAIR_APART: frozenset({PegKind.PAIR}),
    Mistake.CARRY_OVER_RESET: frozenset({PegKind.PAIR, PegKind.RUN}),
    Mistake.THIRTY_ONE_AND_GO: frozenset({PegKind.LAST_CARD}),
    Mistake.GO_FORGOTTEN: frozenset({PegKind.THIRTY_ONE}),
    Mistake.EARLY_LAST_CARD: frozenset({PegKind.LAST_CARD}),
}


def _hands(deal: Callable[[], Hand]) -> Iterator[Hand]:
    while True:
        yield deal()


def _next_moves(rng: Random) -> Iterator[NextMove]:
    """Every card after the first, and every go that ends a series, of one random play."""
    hands = close_hands(rng, (4, 5, 13))
    for play, move, after in random_moves(rng, Play(turn=rng.randrange(2), hands=hands)):
        if play.played and (isinstance(move, Card) or after.resets > play.resets):
            yield NextMove(replace(play, hands=None), move)
