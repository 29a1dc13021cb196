"""One short sentence on what a card does in the play."""

import numpy as np

from cribtutor.coach.beliefs import Belief, seen_cards, series_state
from cribtutor.coach.holdings import COPIES, FITTING, VALUES, copies_left
from cribtutor.coach.rank_words import named
from cribtutor.coach.tables import table
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.cards import Card, Cards, Rank, total_value
from cribtutor.rules.play import LIMIT, PegKind, Reason, score_series
from cribtutor.rules.words import capitalized, counted, listed

_THREATS = {
    PegKind.FIFTEEN: "make fifteen",
    PegKind.THIRTY_ONE: "make 31",
    PegKind.RUN: "make a run",
}
# More cards than any one rank has: a danger worth naming even for the best card.
_MANY = 5


def explain(card: Card, view: PlayerView, belief: Belief, *, best: bool) -> str:
    """The best card is told by its merit where it has one, and the others by their risk."""
    series = (*view.series, card)
    name, scored = capitalized(named(card.rank)), score_series(series)
    points = sum(reason.points for reason in scored)
    if points and view.scores[0] + points >= GAME:
        return f"{name} pegs {points} and wins the game."
    rest = list(view.hand)
    rest.remove(card)
    replies = possible_replies(series, view, belief)
    threat, cards = _threat(series, replies)
    if scored:
        made = f"{name} makes {scoring_for(scored)}"
        return f"{made}, but lets {threat}." if threat and not best else f"{made}."
    if not replies:
        return _unanswered(name, series, rest, belief)
    if best and (trap := _trap(series, rest, replies)):
        return f"{name} sets a trap: {trap}."
    if threat and (not best or cards >= _MANY):
        ending = ", but it is still the best choice" if best and rest else ""
        return f"{name} lets {threat}{ending}."
    total = total_value(series)
    if chance_of_go(total, belief) > 0.5:
        return f"{name} makes {total}, where your opponent will probably have to say go."
    if threat:
        return f"{name} lets only {threat}."
    if len(series) == 1 and total + VALUES.max() < 15:
        return f"{name} is too low for any card to make fifteen."
    if card.rank in replies:
        return f"{name} makes {total}, where only a pair can score."
    return f"{name} makes {total}, where your opponent cannot score with the next card."


def scoring_for(reasons: tuple[Reason, ...]) -> str:
    """What a card makes: "fifteen for 2 and a run of 3 for 3"."""
    return listed(f"{_made(reason)} for {reason.points}" for reason in reasons)


def chance_of_go(total: int, belief: Belief) -> float:
    """That the opponent has no card to lay on this total."""
    return float(belief.chances @ (FITTING[belief.held, total] == 0))


def _made(reason: Reason) -> str:
    plain = reason.kind is PegKind.RUN or (reason.kind is PegKind.PAIR and reason.length == 2)
    return f"a {reason}" if plain else str(reason)


def possible_replies(series: Cards, view: PlayerView, belief: Belief) -> dict[Rank, int]:
    """The ranks that the opponent could lay next, with how many of each are unseen."""
    left = copies_left(seen_cards(view))
    possible = COPIES[belief.held].any(axis=0) & (total_value(series) + VALUES <= LIMIT)
    return {rank: int(left[rank - 1]) for rank in Rank if possible[rank - 1]}


def _threat(series: Cards, replies: dict[Rank, int]) -> tuple[str, int]:
    """The commonest way for a reply to score, a plain pair aside, and how many cards do it."""
    cards: dict[str, int] = {}
    for rank, copies in replies.items():
        for reason in score_series((*series, Card(rank))):
            if reason.kind in _THREATS or reason.length > 2:
                deed = _THREATS.get(reason.kind, f"make {reason}")
                cards[deed] = cards.get(deed, 0) + copies
    if not cards:
        return "", 0
    deed = max(cards, key=cards.__getitem__)
    return f"{counted(cards[deed], 'card')} {deed}", cards[deed]


def _trap(series: Cards, rest: list[Card], replies: dict[Rank, int]) -> str | None:
    """A likely reply that a card still held would outscore."""
    state, after, points = series_state(series), table("series_after"), table("series_points")
    tens = [rank for rank in replies if rank >= Rank.TEN]
    for held in rest:
        answers = points[after[state], held.rank - 1]
        gains = answers - points[state]
        for rank in replies:
            if points[state, rank - 1] and gains[rank - 1] > 0:
                answer = f"your {held.rank.word} pegs {answers[rank - 1]}"
                return f"if {named(rank)} scores on it, {answer}"
        if len(tens) > 2 and np.all(gains[np.array(tens) - 1] >= 2):
            least = answers[np.array(tens) - 1].min()
            return f"if a ten-card follows, your {held.rank.word} pegs {least}"
    return None


def _unanswered(name: str, series: Cards, rest: list[Card], belief: Belief) -> str:
    total = total_value(series)
    if any(total + card.value <= LIMIT for card in rest):
        return f"{name} makes {total}, and you can play again."
    last = not rest and not COPIES[belief.held].any()
    return f"{name} takes 1 for {'the last card' if last else 'the go'}."
