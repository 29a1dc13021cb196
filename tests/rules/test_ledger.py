import pytest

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


def test_a_penalty_takes_both_pegs_back_but_not_past_the_start():
    ledger = Ledger().peg(0, 8).peg(0, 4)
    assert ledger.peg(0, -2).pegs[0] == Pegs(10, 8)
    assert ledger.peg(0, -10).pegs[0] == Pegs(2, 1)
    assert ledger.peg(0, -20).pegs[0] == Pegs(0, 0)
