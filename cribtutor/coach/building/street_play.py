"""Self-play between two players who lay by the card network, with every other card tried too."""

from dataclasses import dataclass

import numpy as np

from cribtutor.coach.building.fitting import Fit
from cribtutor.coach.network import Cases
from cribtutor.coach.street.deals import TURNS, Deals
from cribtutor.coach.tables import Array
from cribtutor.rules.show import HAND_SIZE


@dataclass(frozen=True, slots=True)
class Trials:
    """The cards of one turn that were all tried, by deal and choice.

    `tried` marks the legal choices, and `cases` has one for each. `rows` says which of the deals
    went on from a choice, and `worths` what the network made of it.
    """

    tried: Array
    cases: Cases
    worths: Array
    rows: Array
    seat: Array


def play_out(
    deals: Deals, studied: int, cards: Fit, doubt: float, rng: np.random.Generator
) -> list[Trials]:
    """At each turn of the first `studied` deals, every other card is tried in a copy of it.

    A card that the network rates `doubt` higher is e times as likely to be laid.
    """
    trials = []
    for _ in range(TURNS):
        open_, legal = deals.choices()
        at, choice = legal.nonzero()
        cases = deals.card_cases(open_[at], choice)
        worths = np.full(legal.shape, -np.inf)
        worths[legal] = cards(cases)
        chosen = np.zeros_like(deals.turn)
        chosen[open_] = (worths + doubt * rng.gumbel(size=legal.shape)).argmax(axis=1)

        first = open_ < studied
        tried, rows = legal[first], np.repeat(open_[first, None], HAND_SIZE, axis=1)
        others = tried & (np.arange(HAND_SIZE) != chosen[rows])
        copied = rows[others]
        rows[others] = len(chosen) + np.arange(len(copied))
        cases = [each[first[at]] for each in cases]
        trials.append(Trials(tried, cases, worths[first], rows, deals.turn[open_[first]]))
        deals.copy_rows(copied)
        deals.lay(deals.ranks(np.concatenate([chosen, others.nonzero()[1]])))
    return trials
