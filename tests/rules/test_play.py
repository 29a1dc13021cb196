import pytest

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.notation import parse_cards
from cribtutor.rules.play import Play
from tests.samples import played

KNOWN = Play(hands=(parse_cards("KH 9C 8D AS"), parse_cards("QH 5C 6D 7S")))


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        ("3 8 4", [0, 0, 2]),
        ("4 4 4 4", [0, 2, 6, 12]),
        ("6 7 8 6", [0, 0, 3, 3]),
        ("7 6 8 6", [0, 0, 3, 0]),
        ("A 2 3 4 5 6 7", [0, 0, 3, 4, 7, 6, 7]),
        ("J Q", [0, 0]),
        ("Q K A", [0, 0, 0]),
        ("K Q 9 go go 9", [0, 0, 1, 0]),
        ("K Q J A 2 3 4 6", [0, 0, 3, 2, 0, 0, 3, 3]),
    ],
)
def test_points(moves, points):
    assert [entry.points for entry in played(moves).played] == points


def test_a_reset_clears_the_total_and_keeps_the_points():
    play = played("3 8 4 9 5 go go")
    assert (play.total, play.points) == (0, (3, 0))


def test_four_players_go_round_until_nobody_can_play():
    play = played("K Q 9 go go go A go 5", Play(players=4))
    assert [(e.seat, e.points) for e in play.played] == [(0, 0), (1, 0), (2, 0), (2, 1), (3, 0)]


@pytest.mark.parametrize(
    ("moves", "play", "words"),
    [
        ("K Q 8 4", None, "4 on 28 makes 32"),
        ("K go", None, "any card fits"),
        ("A A A A 2 2 2 2 3", None, "too late"),
        ("QH", KNOWN, "not in the hand"),
        ("KH QH 9C go go", KNOWN, "A♠ fits on 29"),
    ],
)
def test_illegal_moves(moves, play, words):
    with pytest.raises(IllegalError, match=words):
        played(moves, play)
