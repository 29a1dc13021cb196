"""A network that lays cards much as the expert does, fast enough to play out thousands of deals.

It sees all that the card network does, and also what the search looks at first: each reply that
the other player is likely to hold, and the best answer to it.
"""

from functools import cache

import numpy as np

from cribtutor.coach.holdings import CHOICES, FITTING, RANKS, SCORES, SIZES, VALUES, WITH, WITHOUT
from cribtutor.coach.network import Network, features
from cribtutor.coach.street.deals import Deals
from cribtutor.coach.street.hunches import Hunches, show_chances
from cribtutor.coach.street.laying import Options, card_network
from cribtutor.coach.tables import Array, table
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

# A near miss matters too, since a go or a later card may make it up.
_MISSES = (0, 1, 2)


def play_as_experts(deals: Deals, hunches: Hunches) -> None:
    """To the last card. All the deals must have as many cards left."""
    while SIZES[deals.held].any():
        rows, legal = deals.choices()
        at, choices = legal.nonzero()
        network = mimic_network(foresight(deals, hunches, rows[at], choices))
        cases = (*deals.card_cases(rows[at], choices), np.arange(len(at)))
        likings = np.full(legal.shape, -np.inf)
        likings[legal] = network(table("street_mimic"), cases)
        chosen = np.zeros_like(deals.turn)
        chosen[rows] = likings.argmax(axis=1)
        hunches.watch(deals, deals.ranks(chosen))


def mimic_network(foreseen: Array) -> Network:
    """The log of a card's liking. Its last input is the `foresight` of the cards in question."""
    return Network((*card_network().inputs, foreseen), card_network().widths)


def foresight(deals: Deals, hunches: Hunches, rows: Array, choices: Array) -> Array:
    """For each card that might be laid: how many of the other's cards lead to each outcome."""
    options, other = deals.options(rows, choices), 1 - deals.turn[rows]
    fits, reply, answer = _exchanges(options)
    need = (options.need - table("series_points")[options.series, options.rank])[:, None]
    short, other_need = need - deals.shows[rows, 1 - other, None], options.other_need[:, None]

    keeps = (WITH[options.other_laid] * RANKS + deals.starter[rows, None]) * (SCORES + 1)
    shows_out, shows_nearly, then_shows_out = (
        show_chances().take(keeps + np.clip(needed, 0, SCORES))
        for needed in (other_need, other_need - 2, other_need - reply)
    )
    survives = reply < other_need
    answer = answer * survives
    pegs_out, counts_out = survives & (answer >= need), (answer >= short) & (short > 0)
    outcomes = (
        *(reply >= other_need - miss for miss in _MISSES),
        *(survives & (answer >= need - miss) for miss in _MISSES),
        *((answer >= short - miss) & (short > miss) for miss in _MISSES),
        *((reply > 0) * trap for trap in (pegs_out, counts_out, answer)),
        fits,
        reply > 0,
        reply,
        answer,
        then_shows_out - shows_out,
        counts_out * (1 - then_shows_out),
        shows_out / 4,
        shows_nearly / 4,
    )
    holds = 2 * hunches.holds(deals, rows, other)
    return features(
        *(np.einsum("ij,ij->i", holds, each.astype(np.float32)) for each in outcomes),
        need <= 0,
        hunches.last[rows, other],
    )


def _exchanges(options: Options) -> tuple[Array, Array, Array]:
    """By card and the rank of a reply: whether it fits, its points, and the best answer's.

    A reply that does not fit is taken for a go.
    """
    after, totals, points = _steps()
    series, rest = after[options.series, options.rank], WITHOUT[options.held, options.rank, None]
    total = totals[series, None]
    fits = total + VALUES <= LIMIT
    replied = np.where(fits, after[series], series[:, None])
    reached = totals.take(replied)
    fitting = FITTING.take(rest * (LIMIT + 1) + reached)
    answer = np.zeros(fits.shape, np.int8)
    for choice in range(HAND_SIZE - 1):
        scored = points.take(replied * RANKS + CHOICES[rest, choice])
        answer = np.maximum(answer, scored * (choice < fitting))
    go = reached < LIMIT
    return fits, points[series] + (go & fits & (fitting == 0)), answer + (go & ~fits)


@cache
def _steps() -> tuple[Array, Array, Array]:
    """The tables of a series, narrowed to stay in the processor's cache."""
    return (
        table("series_after").astype(np.int32),
        table("series_total").astype(np.int8),
        table("series_points").astype(np.int8),
    )
