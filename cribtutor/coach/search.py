"""The rest of the play, searched against every hand that the opponent may hold.

A line is one way the play could go against one such hand. All lines advance together, a card at a
time. The opponent chooses by habit. The player must make the same choice in all the lines that
look alike from their seat, so the search never profits from seeing hidden cards.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cribtutor.coach.holdings import CHOICES, COPIES, FITTING, RANKS, WITHOUT
from cribtutor.coach.tables import Array, table
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

# An opposing card less likely than this is not followed.
_UNLIKELY = 0.04
# Nobody pegs more than this in a deal often enough to matter.
_FAR = 30


@dataclass(frozen=True, slots=True)
class Position:
    """`theirs` has the holdings that the opponent may have, and `chances` the chance of each."""

    series: int
    mine: int
    theirs: Array
    chances: Array
    my_turn: bool = True
    needs: tuple[int, int] = (_FAR, _FAR)


@dataclass(frozen=True, slots=True)
class Endings:
    """One entry for each line played out.

    `first` is the rank that began it, `hand` its place in `Position.theirs`, and `out` is 1 if the
    player pegged out first, -1 if the opponent did, and otherwise 0.
    """

    first: Array
    hand: Array
    chance: Array
    mine: Array
    theirs: Array
    out: Array

    def only(self, lines: Array) -> "Endings":
        columns = (self.first, self.hand, self.chance, self.mine, self.theirs, self.out)
        return Endings(*(column[lines] for column in columns))


@dataclass(frozen=True, slots=True)
class _Turn:
    """How lines branched at one card. `chosen` are those in which the player had a choice."""

    parent: Array
    chosen: Array
    seen: Array
    choice: Array


def search(position: Position, worth: Callable[[Endings], Array]) -> Endings:
    """For each first card, the endings that follow when the player then makes the most of it."""
    turns, endings = _play_out(position)
    values = endings.chance * worth(endings)
    rejected = []
    for turn in reversed(turns[1:]):
        rejected.append(_worse_choices(turn, values))
        values[rejected[-1]] = 0
        values = np.bincount(turn.parent, values)
    followed = np.ones(len(turns[0].parent), bool)
    for turn, worse in zip(turns[1:], reversed(rejected), strict=True):
        followed = followed[turn.parent]
        followed[worse] = False
    return endings.only(followed.nonzero()[0])


def points_ahead(endings: Endings) -> Array:
    ahead: Array = endings.mine - endings.theirs
    return ahead


def _worse_choices(turn: _Turn, values: Array) -> Array:
    if not len(turn.chosen):
        return turn.chosen
    sights, sight = np.unique(turn.seen, return_inverse=True)
    options, size = sight * HAND_SIZE + turn.choice, len(sights) * HAND_SIZE
    totals = np.full(size, -np.inf)
    totals[options] = np.bincount(options, values[turn.chosen], size)[options]
    worse: Array = turn.chosen[totals.reshape(-1, HAND_SIZE).argmax(axis=1)[sight] != turn.choice]
    return worse


def _play_out(position: Position) -> tuple[list[_Turn], Endings]:
    after, scored = table("series_after").ravel(), table("series_points").ravel()
    totals, fitting = table("series_total"), FITTING.ravel()
    size = len(position.theirs)
    mover, waiter = np.full(size, position.mine), position.theirs
    if not position.my_turn:
        mover, waiter = waiter, mover
    series, my_turn = np.full(size, position.series), np.full(size, position.my_turn)
    hand, chance = np.arange(size), position.chances
    seen, mine, theirs, out, first = np.zeros((5, size), np.int64)
    turns: list[_Turn] = []
    for left in range(COPIES[position.mine].sum() + COPIES[position.theirs[0]].sum(), 0, -1):
        if left > 1 or not turns:
            options = fitting[mover * (LIMIT + 1) + totals[series]]
            parent, choice, rank, share = _branch(series, mover, my_turn, options)
            chosen = (my_turn & (options > 1))[parent].nonzero()[0]
            series, mover, waiter, my_turn, hand, seen, mine, theirs, out = (
                column[parent]
                for column in (series, mover, waiter, my_turn, hand, seen, mine, theirs, out)
            )
            chance, first = chance[parent] * share, first[parent] if turns else rank
            turns.append(_Turn(parent, chosen, seen[chosen], choice[chosen]))
        else:
            rank = CHOICES.ravel()[mover * HAND_SIZE]
        step = series * RANKS + rank
        series, mover = after[step], WITHOUT.ravel()[mover * RANKS + rank]
        total = totals[series]
        answered = fitting[waiter * (LIMIT + 1) + total] > 0
        reset = ~answered & (fitting[mover * (LIMIT + 1) + total] == 0)
        points = scored[step] + (reset & (total < LIMIT))
        my_points = points * my_turn
        mine, theirs = mine + my_points, theirs + points - my_points
        if min(position.needs) < _FAR:
            reached = (mine >= position.needs[0]).astype(np.int64) - (theirs >= position.needs[1])
            out = out + (out == 0) * reached
        if left > 1:
            passes = answered | (reset & (fitting[waiter * (LIMIT + 1)] > 0))
            swap = (waiter - mover) * passes
            mover, waiter, my_turn = mover + swap, waiter - swap, my_turn ^ passes
            series = series * ~reset
            seen = (seen * RANKS + rank) * 4 + my_turn * 2 + reset
    return turns, Endings(first, hand, chance, mine, theirs, out)


def _branch(
    series: Array, mover: Array, my_turn: Array, options: Array
) -> tuple[Array, Array, Array, Array]:
    """A line for each card that may be laid: its parent, choice, rank and share of the chance."""
    parent = np.repeat(np.arange(len(options)), options)
    choice = np.arange(len(parent)) - (np.cumsum(options) - options)[parent]
    rank = CHOICES.ravel()[mover[parent] * HAND_SIZE + choice]
    if my_turn.all():
        return parent, choice, rank, np.ones(len(parent))
    liking = table("series_liking").ravel()[series[parent] * RANKS + rank]
    likely = (
        my_turn[parent] | (liking > _UNLIKELY * np.bincount(parent, liking)[parent])
    ).nonzero()
    parent, choice, rank, liking = parent[likely], choice[likely], rank[likely], liking[likely]
    share = np.where(my_turn[parent], 1, liking / np.bincount(parent, liking)[parent])
    return parent, choice, rank, share
