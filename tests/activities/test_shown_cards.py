import pytest

from cribtutor.activities.shown_cards import ShownCards, how_it_went
from cribtutor.camera.reader import Reading
from cribtutor.rules.notation import parse_card
from tests.readings import in_a_row, sighting


@pytest.mark.parametrize(
    ("row", "starter", "typed"),
    [
        ("3D - 2H 3H 5H JH", None, "2♥ 3♥ 5♥ J♥ 3♦"),
        ("2H 3D 3H 5H JH", "3D", "2♥ 3♥ 5♥ J♥ 3♦"),
        ("2H 9D 3H 5H JH", "9", "2♥ 3♥ 5♥ J♥ 9♦"),
        ("2H 9D 3H 5H", "9", "2♥ 9♦ 3♥ 5♥"),
        ("2H 9D 3H 5H", "9D", "2♥ 3♥ 5♥"),
    ],
)
def test_the_starter_is_the_one_known_or_else_the_one_apart(row, starter, typed):
    assert ShownCards().news(in_a_row(row), starter and parse_card(starter)) == typed


def test_only_news_is_entered():
    shown = ShownCards()
    rows = ("2H 3H", "3H 2H", "2H", "", "2H 3H 4C")
    assert [shown.news(in_a_row(row)) for row in rows] == ["2♥ 3♥", None, None, None, "2♥ 3♥ 4♣"]


@pytest.mark.parametrize(
    ("reading", "advice"),
    [
        (in_a_row("", brightness=0.2), "More light"),
        (Reading((sighting("2H", 0, height=18),)), "closer"),
        (in_a_row("2H 3H"), "Spread the corners"),
        (in_a_row("2H 3H 4H 5H 6H"), "Check the starter"),
    ],
)
def test_it_says_how_to_do_better(reading, advice):
    assert advice in how_it_went(reading, in_a_hand=True)
