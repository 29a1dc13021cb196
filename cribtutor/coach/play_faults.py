"""What makes a card worse than the best one: points passed up, a reply let in, or a go lost."""

from dataclasses import dataclass

import numpy as np

from cribtutor.coach.beliefs import Belief, seen_cards
from cribtutor.coach.holdings import COPIES, RANKS
from cribtutor.coach.keeps import unseen
from cribtutor.coach.play_reasons import chance_of_go, possible_replies, scoring_for
from cribtutor.coach.rank_words import any_of
from cribtutor.coach.tables import Array
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.cards import Card, Cards, total_value
from cribtutor.rules.play import LIMIT, PegKind, Reason, score_series
from cribtutor.rules.words import counted

# A fault is named only if it costs this many points on average, and this share of the whole gap.
_LEAST_COST, _LEAST_SHARE = 0.1, 0.25
# What the game itself counts for, when it is set against points.
_GAME_IN_POINTS = 30
_PLAIN_PAIR = Reason(PegKind.PAIR, 2, 2)


@dataclass(frozen=True, slots=True)
class CardFault:
    """`words` never name the better card. `reply` is an unseen card that would punish this one."""

    words: str
    reply: Card | None = None
    passed_up: bool = False


def fault_of(
    card: Card, best: Card, view: PlayerView, belief: Belief, gap: float, *, to_win: bool
) -> CardFault:
    """`gap` is the points that `card` gives up, which need not be any if the aim is `to_win`."""
    stakes = _Stakes(view, belief, to_win, trading=gap >= _LEAST_COST)
    passed = stakes.of_laying(best) - stakes.of_laying(card)
    risk = stakes.risk(card) - stakes.risk(best)
    go = stakes.go(best) - stakes.go(card)
    least = max(_LEAST_COST, gap * _LEAST_SHARE)
    if risk >= least and risk > passed and (fault := _punished(card, best, stakes)):
        return fault
    if passed >= least:
        return CardFault(_passed_up(card, best, view), passed_up=True)
    makes = f"Your {card.label} makes {total_value((*view.series, card))}"
    if go >= least:
        return CardFault(f"{makes}. Another card is likelier to leave your opponent saying go.")
    if gap < _LEAST_COST:
        return CardFault(f"Your {card.label} is good for points, but not for this score.")
    return CardFault(f"{makes}. The cost comes later: another card leaves you better placed.")


@dataclass(frozen=True, slots=True)
class _Stakes:
    """What hangs on the next card. When `trading`, a reply costs only what cannot be won back."""

    view: PlayerView
    belief: Belief
    to_win: bool
    trading: bool

    def of_laying(self, card: Card) -> int:
        points = _points((*self.view.series, card))
        return _GAME_IN_POINTS if self.to_win and _goes_out(self.view, 0, points) else points

    def stings(self, card: Card) -> Array:
        """By rank, what a reply to this card would cost."""
        series, rest, stings = (*self.view.series, card), list(self.view.hand), np.zeros(RANKS)
        rest.remove(card)
        if _goes_out(self.view, 0, _points(series)):
            return stings
        for rank in possible_replies(series, self.view, self.belief):
            answered = (*series, Card(rank))
            points = _points(answered)
            if self.to_win and _goes_out(self.view, 1, points):
                points = _GAME_IN_POINTS
            elif points and self.trading:
                points -= max((_points((*answered, held)) for held in rest), default=0)
            stings[rank - 1] = max(0, points)
        return stings

    def mean(self, stings: Array) -> float:
        """If the opponent lays the most costly rank that they hold."""
        return float(self.belief.chances @ ((COPIES[self.belief.held] > 0) * stings).max(axis=1))

    def risk(self, card: Card) -> float:
        return self.mean(self.stings(card))

    def go(self, card: Card) -> float:
        total = total_value((*self.view.series, card))
        return chance_of_go(total, self.belief) if total < LIMIT else 0


def _punished(card: Card, best: Card, stakes: _Stakes) -> CardFault | None:
    """By the way of scoring that costs most, among ranks that would hurt the best card less."""
    view, series = stakes.view, (*stakes.view.series, card)
    stings, otherwise = stakes.stings(card), stakes.stings(best)
    ways: dict[tuple[Reason, ...], list[Card]] = {}
    for reply in unseen(seen_cards(view)):
        if _points((*series, reply)):
            ways.setdefault(score_series((*series, reply)), []).append(reply)

    def telling(replies: list[Card]) -> list[Card]:
        return [each for each in replies if stings[each.rank - 1] > otherwise[each.rank - 1]]

    def cost(way: tuple[Reason, ...]) -> tuple[bool, float]:
        # Any card can be paired, so a pair is blamed only when nothing else is to blame.
        ranks = [each.rank - 1 for each in telling(ways[way])]
        mean = stakes.mean(stings * np.isin(np.arange(RANKS), ranks))
        return mean >= _LEAST_COST and way != (_PLAIN_PAIR,), mean

    way = max(ways, key=cost, default=())
    if not way or not telling(ways[way]):
        return None
    replies = ways[way]
    reply = max(telling(replies), key=lambda each: stings[each.rank - 1])
    ranks = any_of({each.rank for each in replies})
    wins = ", and win the game" if _goes_out(view, 1, _points((*series, reply))) else ""
    words = (
        f"On your {card.label}, your opponent could play {ranks} and make {scoring_for(way)}"
        f"{wins}. Of the cards that you cannot see, {len(replies)} would do it."
    )
    return CardFault(words, reply if card.suit else Card(reply.rank))


def _passed_up(card: Card, best: Card, view: PlayerView) -> str:
    got, most = (_points((*view.series, each)) for each in (card, best))
    if _goes_out(view, 0, most):
        return "You passed up the game: another card pegs out at once."
    scores = f"scores only {got}" if got else "scores nothing"
    return f"You passed up {counted(most - got, 'point')}: your {card.label} {scores} here."


def _points(series: Cards) -> int:
    """What the last card scores, which is nothing if it does not fit."""
    fits = total_value(series) <= LIMIT
    return sum(reason.points for reason in score_series(series)) if fits else 0


def _goes_out(view: PlayerView, side: int, points: int) -> bool:
    return view.scores[side] + points >= GAME
