import numpy as np
import pytest

from cribtutor.coach.building.fitting import Fit
from cribtutor.coach.network import Network, features


def small_fit(rng):
    inputs = features(np.eye(3)), features(rng.normal(size=(2000, 4)))
    return Fit(Network(inputs, (8, 4)), rng)


def some_cases(rng, count):
    return rng.integers(3, size=count), rng.integers(2000, size=count)


def test_a_case_gets_the_same_answer_alone_as_among_many():
    rng = np.random.default_rng(0)
    fit, cases = small_fit(rng), some_cases(rng, 2500)
    alone = [fit([rows[at : at + 1] for rows in cases]).item() for at in range(0, 2500, 97)]
    assert fit(cases)[::97] == pytest.approx(alone, abs=1e-5)


def test_the_gradient_is_the_slope_of_the_answers():
    rng = np.random.default_rng(0)
    fit, cases, slopes = small_fit(rng), some_cases(rng, 5), rng.normal(size=5)
    steps = 1e-3 * np.eye(len(fit.weights))
    above, below = ([fit.network(fit.weights + s, cases) for s in way] for way in (steps, -steps))
    found = np.subtract(above, below) @ slopes / 2e-3
    assert fit.gradient(cases, slopes) == pytest.approx(found, abs=5e-3)


def test_descent_learns_what_no_sum_of_the_inputs_can_give():
    rng = np.random.default_rng(0)
    fit = Fit(Network((features(np.eye(2)),) * 2, (16,)), rng)
    cases = np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1])
    differ = cases[0] != cases[1]
    for _ in range(300):
        fit.descend(cases, fit(cases) - differ, rate=0.01)
    assert fit(cases) == pytest.approx(differ.astype(float), abs=0.01)
