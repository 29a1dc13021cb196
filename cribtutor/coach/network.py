"""A small neural network, for a table that has too many cells to work out one by one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cribtutor.coach.tables import Array

# For each input of a network, the row of it that each case takes.
Cases = Sequence[Array]
# So many cases at a time stay in the processor's cache.
_BATCH = 512


@dataclass(frozen=True, slots=True)
class Network:
    """Gives one number for each case. An input is a table with a row of features for each value."""

    inputs: Sequence[Array]
    widths: tuple[int, ...]

    @property
    def shapes(self) -> list[tuple[int, int]]:
        """Of each layer's weights. The last row is its bias."""
        features = sum(each.shape[1] for each in self.inputs)
        return [(ins + 1, outs) for ins, outs in pairwise((features, *self.widths, 1))]

    def layers(self, weights: Array) -> list[Array]:
        """Views of the weights, which are stored in one row."""
        layers, start = [], 0
        for rows, columns in self.shapes:
            layers.append(weights[start : start + rows * columns].reshape(rows, columns))
            start += rows * columns
        return layers

    def __call__(self, weights: Array, cases: Cases) -> Array:
        first, *later = self.layers(weights.astype(np.float32, copy=False))
        answers = np.empty(len(cases[0]))
        terms, start = [], 0
        for given, rows in zip(self.inputs, cases, strict=True):
            part = first[start : start + given.shape[1]]
            start += len(part)
            # An input with fewer rows than there are cases is multiplied once, ahead of them all.
            terms.append(
                (given @ part, rows, None) if len(given) < len(rows) else (given, rows, part)
            )
        for start in range(0, len(answers), _BATCH):
            batch = slice(start, start + _BATCH)
            sums = np.tile(first[-1], (len(answers[batch]), 1))
            for given, rows, pending in terms:
                taken = given.take(rows[batch], axis=0)
                sums += taken if pending is None else taken @ pending
            for layer in later:
                sums = through(layer, rectified(sums))
            answers[batch] = sums[:, 0]
        return answers


def through(layer: Array, values: Array) -> Array:
    sums: Array = values @ layer[:-1]
    sums += layer[-1]
    return sums


def rectified(sums: Array) -> Array:
    """In place. NumPy compares with a row of zeros twice as fast as with a single one."""
    values: Array = np.maximum(sums, np.zeros(sums.shape[-1], sums.dtype), out=sums)
    return values


def features(*columns: Array) -> Array:
    """An input, from columns or blocks of them."""
    return np.column_stack([column.astype(np.float32) for column in columns])


def chance(log_odds: Array) -> Array:
    chances: Array = (1 + np.tanh(log_odds / 2)) / 2
    return chances
