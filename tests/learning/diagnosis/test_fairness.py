"""What docs/figures.md says of the diagnosis, on fewer simulated learners."""

from random import Random
from statistics import mean

import pytest

from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.causes import missed_in
from cribtutor.learning.diagnosis.mistakes import IN_THE_SHOW
from cribtutor.learning.questions.drills import hand_for_mistake
from tests.learners import counts_until_told, first_slips, places_of, shown_by

each_way = pytest.mark.parametrize("way", [Way.SUBTOTALS, Way.TOTAL])


def drill_hands(mistake, rng):
    """Random hands show the rarer mistakes too seldom for a quick test."""
    return (hand_for_mistake(rng, mistake) for _ in range(100))


@each_way
def test_a_slip_is_seldom_given_a_far_fetched_cause_and_always_marked(way):
    slips = first_slips(way, Random(0), 800)
    assert mean(wrong.far_fetched or wrong.far_fetched_in_list for wrong in slips) <= 0.05
    assert all(missed_in(wrong.rows) for wrong in slips if wrong.short)
    assert not any(wrong.diagnosis.confident for wrong in slips)


def test_a_true_mistake_is_among_the_first_two_named():
    rng = Random(0)
    places = [places_of(m, Way.SUBTOTALS, rng, drill_hands(m, rng), 40) for m in IN_THE_SHOW]
    assert mean(mean(place < 2 for place in each) for each in places) >= 0.97


@each_way
def test_a_learner_who_has_a_mistake_is_soon_told(way):
    rng = Random(0)
    assert mean(counts_until_told(m, way, rng, drill_hands(m, rng)) for m in shown_by(way) * 5) <= 3
