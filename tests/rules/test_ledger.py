import pytest

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger, Pegs


def test_the_back_peg_leapfrogs():
    assert Ledger().peg(0, 4).peg(0, 0).peg(0, 3).pegs[0] == Pegs(front=7, back=4)


def test_the_game_stops_at_the_target():
    ledger = Ledger.starting((118, 120)).peg(0, 12).peg(1, 5)
    assert (ledger.scores, ledger.winner) == ((121, 120), 0)


@pytest.mark.parametrize(
    ("target", "losers", "result"),
    [
        (121, [91], "win"),
        (121, [90], "skunk"),
        (121, [61], "skunk"),
        (121, [60], "double-skunk"),
        (61, [31], "win"),
        (61, [30], "skunk"),
        (121, [50, 95], "win"),
    ],
)
def test_skunks(target, losers, result):
    assert Ledger.starting((target - 1, *losers), target).peg(0, 1).result == result


def test_pegs_never_go_back():
    with pytest.raises(IllegalError, match="only move forward"):
        Ledger().peg(0, -1)
