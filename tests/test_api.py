import itertools

import numpy as np
import pytest

import cribtutor
from tests.samples import SEVENTEEN

SIX = "5h 5d jh 6c 7c 9s"


@pytest.mark.parametrize(
    "hand", [cribtutor.cards(SEVENTEEN), SEVENTEEN.split(), np.array(SEVENTEEN.split())]
)
def test_cards_go_in_as_they_came_out_or_as_a_list(hand):
    assert cribtutor.score(hand).total == 17
    assert cribtutor.cards(hand) == cribtutor.cards(SEVENTEEN)


def test_numbers_from_numpy_are_numbers():
    assert cribtutor.check(SEVENTEEN, np.int64(17)).correct
    assert cribtutor.check(SEVENTEEN, np.array([8, 2, 6, 0, 1])).correct
    given = cribtutor.rank_keeps(cribtutor.cards(SIX), dealer=np.True_, scores=np.array([90, 100]))
    assert given == cribtutor.rank_keeps(SIX, dealer=True, scores=(90, 100))


@pytest.mark.parametrize(
    ("name", "args", "options"),
    [
        ("cards", [None], {}),
        ("cards", [b"5h"], {}),
        ("cards", [itertools.repeat("5")], {}),
        ("score", [[5, 5, 5, 11, 5]], {}),
        ("score", [set(SEVENTEEN.split())], {}),
        ("score", [SEVENTEEN], {"crib": "no"}),
        ("check", [SEVENTEEN, None], {}),
        ("check", [SEVENTEEN, "17"], {}),
        ("check", [SEVENTEEN, 16.5], {}),
        ("check", [SEVENTEEN, float("nan")], {}),
        ("check", [SEVENTEEN, -1], {}),
        ("check", [SEVENTEEN, [8, 2]], {}),
        ("check", [SEVENTEEN, [8, 2, 6, 0, "1"]], {}),
        ("rank_keeps", [SIX], {"dealer": "pone"}),
        ("rank_keeps", [SIX], {"dealer": True, "scores": 90}),
        ("rank_keeps", [SIX], {"dealer": True, "scores": (1, 2, 3)}),
        ("rank_keeps", [SIX], {"dealer": True, "scores": (-1, 2)}),
        ("rank_keeps", [SIX], {"dealer": True, "scores": (121, 2)}),
    ],
)
def test_a_bad_value_raises_the_one_error(name, args, options):
    with pytest.raises(cribtutor.CribbageError):
        getattr(cribtutor, name)(*args, **options)
