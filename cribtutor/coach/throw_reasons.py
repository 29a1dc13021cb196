"""Why one keep is worse than another, and what is good in a keep, in terms of their own cards."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import combinations
from operator import attrgetter

from cribtutor.coach.aims import SLIGHT_CHANCE, Scores
from cribtutor.coach.keeps import Keep
from cribtutor.coach.patterns import rank_points
from cribtutor.coach.rank_words import any_of
from cribtutor.coach.view import GAME
from cribtutor.rules.cards import Cards, Rank, Suit, labels, total_value
from cribtutor.rules.show import HAND_SIZE, Hand, Kind, count
from cribtutor.rules.words import NUMBERS, counted, listed

# Choices closer than this, in points, are as good as each other.
SLIGHT = 0.05
# A lesser fault is named only if it costs this share of what the greatest does, or a whole point.
_SHARE_WORTH_NAMING, _ALWAYS_WORTH_NAMING = 0.25, 1.0
_MOST_NAMED = 2
_SHORT_CLAUSE = 30
# A dealer who needs no more than this seldom has to count the crib.
_OUT_BEFORE_THE_CRIB = 6
# When neither player needs more than this, the game is likely to end in the play.
_OUT_IN_THE_PLAY = 4
_GO_BY = (
    ((Kind.FIFTEEN, Kind.PAIR, Kind.RUN), attrgetter("rank")),
    ((Kind.FLUSH, Kind.NOBS), attrgetter("suit")),
)


class Loss(Enum):
    """Each is worded as something `done`, and as something `proposed`."""

    def __init__(self, done: str, proposed: str) -> None:
        self.done, self.proposed = done, proposed

    BROKE_UP = "broke up {}", "breaks up {}"
    THREW_AWAY = "threw away {}", "throws away {}"
    CANNOT_GROW = (
        "kept cards that are less likely to make {} with the starter",
        "keeps cards that are less likely to make {} with the starter",
    )
    SMALLER_HAND = "kept a hand that scores less", "keeps a hand that scores less"
    GAVE = "gave your opponent {}", "gives your opponent {}"
    WITHHELD = "missed the chance to give your own crib {}", "does not give your own crib {}"
    STARVED = "gave your own crib too little", "gives your own crib too little"
    PEGS_WORSE = "left yourself worse cards for the play", "leaves you worse cards for the play"
    FALLS_SHORT = (
        "kept a hand that is less likely to have the {} that you need",
        "keeps a hand that is less likely to have the {} that you need",
    )
    PLAY_DECIDES = (
        "kept the wrong cards for the play, which matters most at this score",
        "keeps the wrong cards for the play, which matters most at this score",
    )
    WRONG_FOR_THE_SCORE = "chose cards that do not suit this score", "does not suit this score"


@dataclass(frozen=True, slots=True)
class Fault:
    """`what` fills the gap in its cause's words. `cost` is in points, on average."""

    cause: Loss
    what: str = ""
    cost: float = 0


def faults(best: Keep, chosen: Keep, scores: Scores | None = None) -> list[Fault]:
    """What most accounts for the gap between two keeps, greatest first, if there is a gap."""
    if best.worth - chosen.worth < SLIGHT and not wins_more(best, chosen):
        return []
    scores = scores if wins_more(best, chosen) else None
    if scores and (fault := _at_the_finish(best, chosen, scores)):
        return [fault]
    hand, crib, pegging = gaps(best, chosen)
    found = [_in_the_hand(best, chosen, hand), Fault(Loss.PEGS_WORSE, cost=pegging)]
    if not scores or GAME - scores[0 if best.dealer else 1] > _OUT_BEFORE_THE_CRIB:
        found.append(_in_the_crib(best, chosen, crib))
    found.sort(key=lambda fault: -fault.cost)
    least = min(found[0].cost * _SHARE_WORTH_NAMING, _ALWAYS_WORTH_NAMING)
    named = [fault for fault in found if fault.cost >= max(least, SLIGHT / len(found))]
    return named[:_MOST_NAMED] or [Fault(Loss.WRONG_FOR_THE_SCORE)]


def gaps(best: Keep, chosen: Keep) -> tuple[float, float, float]:
    """What the best keep gains in the hand, by the crib and in the play. A loss is negative."""
    ours, theirs = best.figures, chosen.figures
    hand, crib, pegging = (ours[name] - theirs[name] for name in ("hand", "crib", "pegging"))
    return hand, crib if best.dealer else -crib, pegging


def wins_more(best: Keep, chosen: Keep) -> bool:
    return (best.win or 0) - (chosen.win or 0) >= SLIGHT_CHANCE


def as_done(found: list[Fault]) -> str:
    """As it is said to the player who made the throw."""
    clauses = [fault.cause.done.format(fault.what) for fault in found]
    return f"You {_joined(clauses)}." if found else ""


def as_proposed(found: list[Fault], throw: str = "That") -> str:
    """As it is said of a throw that is only being looked at."""
    clauses = [fault.cause.proposed.format(fault.what) for fault in found]
    return f"{throw} {_joined(clauses)}." if found else ""


def _joined(clauses: list[str]) -> str:
    """Without a comma, "add up to five and broke up a run" is hard to follow."""
    return ", and ".join(clauses) if len(clauses[0]) > _SHORT_CLAUSE else listed(clauses)


def as_hint(found: list[Fault]) -> str:
    """To say what the crib should have had would be to name the throw."""
    return as_done([Fault(Loss.STARVED) if f.cause is Loss.WITHHELD else f for f in found])


def merit(best: Keep, other: Keep, found: list[Fault], scores: Scores | None = None) -> str:
    """What the best keep has in place of each fault that was `found` in the other."""
    return " ".join(_in_place_of(fault.cause, best, other, scores) for fault in found)


def sure_points(cards: Cards) -> Counter[Kind]:
    """What a keep or a throw scores without the starter."""
    groups = (group for size in range(2, len(cards) + 1) for group in combinations(cards, size))
    fifteens = 2 * sum(total_value(group) == 15 for group in groups)
    pairs = 2 * sum(one.rank is other.rank for one, other in combinations(cards, 2))
    runs = rank_points(tuple(sorted(card.rank for card in cards))) - fifteens - pairs
    suited = sum(card.suit is not None and card.suit is cards[0].suit for card in cards)
    flush = HAND_SIZE if suited == HAND_SIZE else 0
    return Counter({Kind.FIFTEEN: fifteens, Kind.PAIR: pairs, Kind.RUN: runs, Kind.FLUSH: flush})


def _in_place_of(cause: Loss, best: Keep, other: Keep, scores: Scores | None) -> str:
    kept, thrown = labels(best.keep), labels(best.throw)
    match cause:
        case Loss.FALLS_SHORT if scores:
            ours, theirs = (_enough(keep, scores) for keep in (best, other))
            fewer = f"only {theirs}" if theirs else "none"
            return (
                f"With {kept}, {ours} of the {len(best.starters)} starters would give you enough. "
                f"With {labels(other.keep)}, {fewer} would."
            )
        case Loss.PLAY_DECIDES | Loss.PEGS_WORSE:
            return f"For the play, {kept} are better cards."
        case Loss.WRONG_FOR_THE_SCORE:
            return f"Keeping {kept} does better from this score."
        case Loss.WITHHELD | Loss.STARVED:
            return f"Throwing {thrown} does more for your crib."
        case Loss.GAVE:
            return f"Throwing {thrown} gives your opponent less to build on."
    return _better_hand(best, other)


def _better_hand(best: Keep, other: Keep) -> str:
    kept = labels(best.keep)
    ours, theirs = (sure_points(keep.keep).total() for keep in (best, other))
    if ours > theirs:
        sure = counted(ours, "point")
        fewer = f"only {theirs}" if theirs else "none"
        return f"With {kept} you have {sure} before the cut, and with {labels(other.keep)} {fewer}."
    ranks, most = _best_starters(best)
    if most > max(points for card, points in other.cuts.items() if card.rank in ranks):
        return f"With {kept} you have {most} or more if the starter is {any_of(ranks)}."
    return f"The starter is likely to add more to {kept}."


def _enough(keep: Keep, scores: Scores) -> int:
    """How many starters take a hand to the game hole."""
    return sum(scores[0] + points >= GAME for points in keep.points)


def _at_the_finish(best: Keep, chosen: Keep, scores: Scores) -> Fault | None:
    """Once the hand can reach the game hole, its average no longer says what it is worth."""
    need = GAME - scores[0]
    if min(chosen.points) >= need or _ends_in_the_play(scores):
        return Fault(Loss.PLAY_DECIDES)
    ours, theirs = (_enough(keep, scores) for keep in (best, chosen))
    # The dealer has the crib to make up a shortfall. One rank of starter is too little to go by.
    if not best.dealer and ours - theirs > len(Suit):
        return Fault(Loss.FALLS_SHORT, counted(need, "point"))
    return None


def _ends_in_the_play(scores: Scores) -> bool:
    return GAME - min(scores) <= _OUT_IN_THE_PLAY


def _in_the_hand(best: Keep, chosen: Keep, gap: float) -> Fault:
    """The kind of combination on which the hand loses most, if one stands out."""
    if gap < SLIGHT:
        return Fault(Loss.SMALLER_HAND, cost=gap)
    ours, theirs = (_by_kind(keep.keep, keep.starters) for keep in (best, chosen))
    losses = {kind: (sum(ours[kind]) - sum(theirs[kind])) / len(best.starters) for kind in Kind}
    for kind in sorted(Kind, key=lambda kind: -losses[kind]):
        if losses[kind] < gap * _SHARE_WORTH_NAMING:
            break
        had, has = (sure_points(keep.keep)[kind] for keep in (best, chosen))
        thrown = sure_points(chosen.throw)[kind]
        # What goes whole into one's own crib is not lost.
        left = has + thrown if chosen.dealer else has
        if had > left:
            whole = not chosen.dealer and thrown >= had - has
            lost = _combinations(kind, had, left)
            return Fault(Loss.THREW_AWAY if whole else Loss.BROKE_UP, lost, gap)
        helping = sum(points > had for points in ours[kind])
        if had <= has and helping > sum(points > has for points in theirs[kind]):
            return Fault(Loss.CANNOT_GROW, _one(kind), gap)
    return Fault(Loss.SMALLER_HAND, cost=gap)


@lru_cache(maxsize=16)
def _by_kind(keep: Cards, starters: Cards) -> dict[Kind, list[int]]:
    """Each kind's points with each starter. One starter can stand for its rank, or its suit."""
    points = {}
    for kinds, trait in _GO_BY:
        samples = {trait(starter): starter for starter in starters}
        shows = {key: count(Hand(keep, starter)) for key, starter in samples.items()}
        for kind in kinds:
            subtotals = {key: show.subtotal(kind) for key, show in shows.items()}
            points[kind] = [subtotals[trait(starter)] for starter in starters]
    return points


def _one(kind: Kind) -> str:
    return kind.value if kind is Kind.NOBS else f"a {kind}"


def _combinations(kind: Kind, had: int, has: int) -> str:
    """Those that were lost, when a kind's points fell from `had` to `has`."""
    if kind is Kind.RUN:
        return {4: "a run of four", 6: "a double run"}.get(had, "a run")
    if kind is Kind.PAIR and had >= 6:
        return "three of a kind" if had == 6 else "four of a kind"
    lost = (had - has) // 2
    return _one(kind) if kind is Kind.FLUSH or lost == 1 else f"{NUMBERS[lost]} {kind.heading}"


def _in_the_crib(best: Keep, chosen: Keep, gap: float) -> Fault:
    richer, poorer = (best, chosen) if best.dealer else (chosen, best)
    gift = next((each for each in _gifts(richer.throw) if each not in _gifts(poorer.throw)), "")
    if best.dealer:
        return Fault(Loss.WITHHELD if gift else Loss.STARVED, gift, gap)
    return Fault(Loss.GAVE, gift or "cards that do more for a crib", gap)


def _gifts(throw: Cards) -> list[str]:
    """What two cards bring to a crib, the richest first."""
    low, high = sorted(card.rank for card in throw)
    gifts = {
        "a pair of fives": low is high is Rank.FIVE,
        "a five": Rank.FIVE in (low, high),
        "a pair": low is high,
        "a fifteen": total_value(throw) == 15,
        "two cards that add up to five": total_value(throw) == 5,
        "two cards in sequence": high - low == 1,
        "two cards toward a run": high - low == 2,
    }
    return [gift for gift, brought in gifts.items() if brought]


def _best_starters(keep: Keep) -> tuple[list[Rank], int]:
    """The ranks that do most for a keep, whatever their suit, and what they make it."""
    least: dict[Rank, int] = {}
    for starter, points in zip(keep.starters, keep.points, strict=True):
        least[starter.rank] = min(points, least.get(starter.rank, points))
    most = max(least.values())
    return [rank for rank, points in least.items() if points == most], most
