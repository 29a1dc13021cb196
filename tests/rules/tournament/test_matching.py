from itertools import combinations
from random import Random

from cribtutor.rules.tournament.matching import most_pairs
from tests.nights import most_by_search


def test_as_many_are_paired_as_a_full_search_can():
    rng = Random(0)
    for _ in range(600):
        players, density = list(range(rng.randint(0, 11))), rng.uniform(0.1, 0.6)
        allowed = [pair for pair in combinations(players, 2) if rng.random() < density]
        both_ways = {*allowed, *(pair[::-1] for pair in allowed)}

        def may_meet(*pair, both_ways=both_ways):
            return pair in both_ways

        order = rng.sample(players, len(players))
        pairs = most_pairs(players, may_meet, zip(order[::2], order[1::2], strict=False))
        assert both_ways.issuperset(pairs)
        assert len({player for pair in pairs for player in pair}) == 2 * len(pairs)
        assert len(pairs) == most_by_search(players, may_meet)


def test_pairs_that_are_wished_for_stay_if_the_others_can_meet():
    pairs = most_pairs(range(6), lambda *_: True, [(0, 5), (3, 1), (2, 9)])
    assert pairs == [(0, 5), (1, 3), (2, 4)]
