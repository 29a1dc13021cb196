"""The play of many deals at once, between two players who lay by the card network."""

from dataclasses import dataclass, fields

import numpy as np

from cribtutor.coach.building.fitting import Fit
from cribtutor.coach.building.self_play import DEALER, PONE
from cribtutor.coach.holdings import CHOICES, FITTING, NO_CARDS, SIZES, WITH, WITHOUT
from cribtutor.coach.network import Cases
from cribtutor.coach.street.laying import Options, card_cases
from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import GAME
from cribtutor.coach.win_chances import after_show
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

_NOBODY = -1


@dataclass(slots=True)
class Deals:
    """One row for each deal. `held`, `laid`, `shows` and `needs` have a column for each seat."""

    held: Array
    laid: Array
    starter: Array
    shows: Array
    crib: Array
    needs: Array
    series: Array
    turn: Array
    winner: Array

    @classmethod
    def cut(cls, held: Array, starter: Array, shows: Array, crib: Array, needs: Array) -> "Deals":
        """`needs` are from after his heels."""
        winner = np.where(needs[:, DEALER] <= 0, DEALER, _NOBODY)
        laid, series, turn = (
            np.full_like(held, NO_CARDS),
            np.zeros_like(crib),
            np.full_like(crib, PONE),
        )
        return cls(held, laid, starter, shows, crib, needs, series, turn, winner)

    def copy_rows(self, rows: Array) -> None:
        for field in fields(self):
            column = getattr(self, field.name)
            setattr(self, field.name, np.concatenate([column, column.take(rows, axis=0)]))

    def lay(self, ranks: Array) -> None:
        rows, turn = np.arange(len(ranks)), self.turn
        series = table("series_after")[self.series, ranks]
        total = table("series_total")[series]
        self.held[rows, turn] = WITHOUT[self.held[rows, turn], ranks]
        self.laid[rows, turn] = WITH[self.laid[rows, turn], ranks]
        other = self.held[rows, 1 - turn]
        answered = FITTING[other, total] > 0
        reset = ~answered & (FITTING[self.held[rows, turn], total] == 0)
        points = table("series_points")[self.series, ranks] + (reset & (total < LIMIT))
        self.needs[rows, turn] -= points
        out = (self.winner == _NOBODY) & (self.needs[rows, turn] <= 0)
        self.winner = np.where(out, turn, self.winner)
        self.series, self.turn = series * ~reset, turn ^ (answered | (reset & (SIZES[other] > 0)))

    def pone_wins(self) -> Array:
        """The chance of it, once the play is over."""
        pone, dealer = (GAME - self.needs + self.shows).T
        by_show = after_show()[pone, dealer + self.crib]
        wins: Array = np.where(self.winner == _NOBODY, by_show, self.winner == PONE)
        return wins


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
    for _ in range(2 * HAND_SIZE):
        held = deals.held[np.arange(len(deals.turn)), deals.turn]
        fitting = FITTING[held, table("series_total")[deals.series]]
        open_ = ((fitting > 1) & (deals.winner == _NOBODY)).nonzero()[0]
        legal = np.arange(HAND_SIZE) < fitting[open_, None]
        at, choice = legal.nonzero()
        cases = _cases(deals, open_[at], choice)
        worths = np.full(legal.shape, -np.inf)
        worths[legal] = cards(cases)
        chosen = np.zeros_like(held)
        chosen[open_] = (worths + doubt * rng.gumbel(size=legal.shape)).argmax(axis=1)

        first = open_ < studied
        tried, rows = legal[first], np.repeat(open_[first, None], HAND_SIZE, axis=1)
        others = tried & (np.arange(HAND_SIZE) != chosen[rows])
        copied = rows[others]
        rows[others] = len(held) + np.arange(len(copied))
        cases = [each[first[at]] for each in cases]
        trials.append(Trials(tried, cases, worths[first], rows, deals.turn[open_[first]]))
        deals.copy_rows(copied)
        deals.lay(
            np.concatenate([CHOICES[held, chosen], CHOICES[held[copied], others.nonzero()[1]]])
        )
    return trials


def _cases(deals: Deals, rows: Array, choice: Array) -> Cases:
    seat = deals.turn[rows]
    held = deals.held[rows, seat]
    options = Options(
        rank=CHOICES[held, choice],
        held=held,
        series=deals.series[rows],
        need=deals.needs[rows, seat],
        other_need=deals.needs[rows, 1 - seat],
        other_laid=deals.laid[rows, 1 - seat],
    )
    return card_cases(options, deals.shows[rows, seat], deals.starter[rows], seat)
