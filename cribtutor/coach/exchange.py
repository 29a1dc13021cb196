"""The first steps of the search, taken apart: a card, the reply, and the player's answer."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from cribtutor.coach.beliefs import Belief, series_state
from cribtutor.coach.holdings import COPIES, FITTING, WITHOUT
from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import Card, Cards, Rank, total_value, without
from cribtutor.rules.play import LIMIT


@dataclass(frozen=True, slots=True)
class Reply:
    """One reply, which is None for a go, and the best `answer` to it, if any card fits.

    `given` and `taken` are what the two score, and `total` is where they leave the count. `go` is
    the chance that the answer takes the go, or -1 if the reply does.
    """

    reply: Rank | None
    chance: float
    given: int
    answer: Card | None
    taken: int
    total: int
    go: float


@dataclass(frozen=True, slots=True)
class Exchange:
    """`series` ends with the card, which scores `points` and leaves the `rest` of the hand."""

    series: Cards
    rest: Cards
    points: int
    lines: dict[Rank | None, Reply]

    @property
    def card(self) -> Card:
        return self.series[-1]

    @property
    def total(self) -> int:
        return total_value(self.series)

    @property
    def given(self) -> float:
        """What the reply scores, on average."""
        return sum(line.chance * line.given for line in self.lines.values())

    @property
    def punished(self) -> float:
        """The chance that the reply scores."""
        return sum(line.chance for line in self.lines.values() if line.given)

    @property
    def taken(self) -> float:
        """What the answer is worth, on average."""
        return sum(line.chance * (line.taken + line.go) for line in self.lines.values())

    @property
    def go(self) -> float:
        """The chance that there is no reply."""
        return self.lines[None].chance if None in self.lines else 0


def exchange(card: Card, view: PlayerView, belief: Belief) -> Exchange:
    series, rest = (*view.series, card), without(view.hand, (card,))
    points = int(table("series_points")[series_state(view.series), card.rank - 1])
    lines = _lines(series, rest, belief) if total_value(series) < LIMIT else ()
    return Exchange(series, rest, points, {line.reply: line for line in lines})


def _lines(series: Cards, rest: Cards, belief: Belief) -> Iterator[Reply]:
    """The opponent replies by the habits that the search expects."""
    state, total = series_state(series), total_value(series)
    liking = (COPIES[belief.held] > 0) * table("series_liking")[state]
    in_all = liking.sum(axis=1)
    if stuck := float(belief.chances @ (in_all == 0)):
        answers = ((_points(state, card), card) for card in rest if total + card.value <= LIMIT)
        taken, answer = max(answers, default=(0, None))
        yield Reply(None, stuck, 0, answer, taken, total + (answer.value if answer else 0), 0)
    shares = liking * (belief.chances / np.where(in_all > 0, in_all, 1))[:, None]
    for rank in Rank:
        if shares[:, rank - 1].any():
            yield _replied(Card(rank), state, rest, shares[:, rank - 1], belief)


def _replied(reply: Card, state: int, rest: Cards, shares: Array, belief: Belief) -> Reply:
    """`shares` has the chance of each holding together with this reply."""
    chance, given = float(shares.sum()), _points(state, reply)
    state = table("series_after")[state, reply.rank - 1]
    total, left = int(table("series_total")[state]), WITHOUT[belief.held, reply.rank - 1]

    def answered(card: Card) -> Reply:
        reached = total + card.value
        go = float(shares @ (FITTING[left, reached] == 0)) / chance if reached < LIMIT else 0
        return Reply(reply.rank, chance, given, card, _points(state, card), reached, go)

    unanswered = Reply(reply.rank, chance, given, None, 0, total, -1 if total < LIMIT else 0)
    answers = (answered(card) for card in rest if total + card.value <= LIMIT)
    return max(answers, key=lambda line: (line.taken + line.go, line.total), default=unanswered)


def _points(state: int, card: Card) -> int:
    return int(table("series_points")[state, card.rank - 1])
