"""The play of many deals at once, a card at a time."""

from dataclasses import dataclass, fields

import numpy as np

from cribtutor.coach.holdings import CHOICES, FITTING, JACK, NO_CARDS, SIZES, WITH, WITHOUT
from cribtutor.coach.network import Cases
from cribtutor.coach.street.laying import Options, card_cases
from cribtutor.coach.tables import Array, table
from cribtutor.coach.view import GAME
from cribtutor.coach.win_chances import after_show
from cribtutor.rules.cards import Suit
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE, HEELS_POINTS

PONE, DEALER = 0, 1
TURNS = 2 * HAND_SIZE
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
    def cut(cls, held: Array, starters: Array, shows: Array, crib: Array, needs: Array) -> "Deals":
        """`starters` are numbered cards, and `needs` are from before his heels."""
        starter = starters // len(Suit)
        needs = needs - np.outer(starter == JACK, [0, HEELS_POINTS])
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

    def choices(self) -> tuple[Array, Array]:
        """The rows that are undecided and have a choice of cards, and which choices are legal."""
        fitting = FITTING[self._in_hand, table("series_total")[self.series]]
        rows = ((fitting > 1) & (self.winner == _NOBODY)).nonzero()[0]
        return rows, np.arange(HAND_SIZE) < fitting[rows, None]

    def ranks(self, choices: Array) -> Array:
        """Of a choice in each row. Choices count from the lowest rank held."""
        ranks: Array = CHOICES[self._in_hand, choices]
        return ranks

    def options(self, rows: Array, choices: Array) -> Options:
        seat = self.turn[rows]
        held = self.held[rows, seat]
        return Options(
            rank=CHOICES[held, choices],
            held=held,
            series=self.series[rows],
            need=self.needs[rows, seat],
            other_need=self.needs[rows, 1 - seat],
            other_laid=self.laid[rows, 1 - seat],
        )

    def card_cases(self, rows: Array, choices: Array) -> Cases:
        seat = self.turn[rows]
        options = self.options(rows, choices)
        return card_cases(options, self.shows[rows, seat], self.starter[rows], seat)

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

    @property
    def _in_hand(self) -> Array:
        held: Array = self.held[np.arange(len(self.turn)), self.turn]
        return held
