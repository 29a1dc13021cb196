import pytest

from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.team_game import (
    TeamGame,
    hands_for_a_game,
    points_for,
    read_teams,
)
from cribtutor.learning.sheets.dealing import Dealing
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import Kind, count
from tests.samples import SEVENTEEN


@pytest.mark.parametrize(
    ("claims", "total", "points"),
    [
        ((17, 13, 29), 17, [21, 13, 0]),
        ((17, 17), 17, [17, 17]),
        ((18, 29), 17, [0, 0]),
        ((19, 2), 0, [0, 0]),
    ],
)
def test_an_exact_count_steals_a_short_one_stands_and_a_high_one_gets_nothing(
    claims, total, points
):
    assert points_for(claims, total) == points


@pytest.mark.parametrize("total", [1, 8, 17, 28])
def test_every_other_claim_does_worse_than_the_right_one(total):
    for guess in set(range(41)) - {total}:
        counter, guesser = points_for((total, guess), total)
        assert guesser < counter


def test_a_game_ends_on_its_winner():
    game = Presentation([TeamGame((parse_hand(SEVENTEEN),), ("Owls", "Foxes", "Bees"))])
    game.forward()
    for claim in (13, 18, None, 17):
        game.give(claim)
    assert game.wanted.words == "What does Bees say?"
    game.give(29)
    game.end()
    assert (game.slide.words, game.slide.celebrating) == ("The game goes to Foxes!", True)
    assert [(lane.team, lane.score) for lane in game.slide.view.lanes] == [
        ("Foxes", 21),
        ("Owls", 13),
        ("Bees", 0),
    ]


def test_a_rematch_has_new_hands_and_each_scores():
    dealing = Dealing(5, kinds=(Kind.PAIR,))
    first, second = hands_for_a_game(dealing), hands_for_a_game(dealing, 1)
    assert not set(first) & set(second)
    assert all(count(hand).of(Kind.PAIR) for hand in (*first, *second))


@pytest.mark.parametrize(
    ("text", "words"),
    [("Owls", "two to six"), ("a,b,c,d,e,f,g", "two to six"), ("Owls, owls", "Two teams")],
)
def test_teams_that_cannot_play_are_refused(text, words):
    with pytest.raises(IllegalError, match=words):
        read_teams(text)
