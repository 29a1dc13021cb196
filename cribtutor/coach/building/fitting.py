"""Fitting a network's weights by gradient descent."""

import numpy as np

from cribtutor.coach.network import Cases, Network, rectified, through
from cribtutor.coach.tables import Array

# How slowly Adam forgets past gradients, and their squares.
_MOMENTUM, _MEMORY = 0.9, 0.995


class Fit:
    """A network with weights that start at random, and are moved by Adam's rule."""

    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        self.network = network
        layers = [rng.normal(0, rows**-0.5, rows * columns) for rows, columns in network.shapes]
        self.weights: Array = np.concatenate(layers).astype(np.float32)
        self._mean, self._square = np.zeros((2, len(self.weights)))
        self._steps = 0

    def __call__(self, cases: Cases) -> Array:
        return self.network(self.weights, cases)

    def gradient(self, cases: Cases, slopes: Array) -> Array:
        """Of a loss by each weight, given its slope by the network's answer to each case."""
        network, gradient = self.network, np.zeros_like(self.weights)
        rows = zip(network.inputs, cases, strict=True)
        fed = [np.hstack([given.take(taken, axis=0) for given, taken in rows])]
        layers = network.layers(self.weights)
        for layer in layers[:-1]:
            fed.append(rectified(through(layer, fed[-1])))
        back = slopes.astype(np.float32)[:, None]
        for depth, found in reversed(list(enumerate(network.layers(gradient)))):
            found[:-1], found[-1] = fed[depth].T @ back, back.sum(axis=0)
            if depth:
                back = (back @ layers[depth][:-1].T) * (fed[depth] > 0)
        return gradient

    def descend(self, cases: Cases, slopes: Array, rate: float) -> None:
        gradient = self.gradient(cases, slopes)
        self._steps += 1
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += (1 - _MEMORY) * (gradient**2 - self._square)
        mean = self._mean / (1 - _MOMENTUM**self._steps)
        square = self._square / (1 - _MEMORY**self._steps)
        self.weights -= rate * mean / (np.sqrt(square) + 1e-8)
