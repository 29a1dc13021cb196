import math
from random import Random

import pytest
from PIL import Image

from cribtutor.camera.layout import left_to_right, lying_apart
from cribtutor.camera.reader import read_picture
from cribtutor.camera.training.scenes import any_table
from cribtutor.rules.notation import parse_card, parse_cards
from tests.filming import needs_the_reader, picture_of

pytestmark = needs_the_reader


@pytest.mark.parametrize(("seed", "degrees"), [(1, 0), (2, 40), (3, 90), (4, 180), (5, 250)])
def test_a_fan_is_read_at_any_turn_with_each_card_once_and_the_starter_apart(seed, degrees):
    picture = picture_of("6H 9C TS QD", "5S", turn=math.radians(degrees), seed=seed)
    seen = read_picture(picture).sure
    assert sorted(each.card for each in seen) == sorted(parse_cards("6H 9C TS QD 5S"))
    assert lying_apart(seen) == parse_card("5S")


@pytest.mark.parametrize("growth", [0.7, 4])
def test_small_and_large_cards_are_read_from_left_to_right(growth):
    picture = picture_of("AS 2D 3C 4H KH").resize((round(800 * growth), round(450 * growth)))
    seen = read_picture(picture).sure
    assert (left_to_right(seen), lying_apart(seen)) == (parse_cards("AS 2D 3C 4H KH"), None)


def test_no_card_is_invented_among_clutter_and_writing():
    tables = (Image.fromarray(any_table(Random(seed), (320, 320))) for seed in range(12))
    assert [
        each for table in (*tables, Image.new("RGB", (1, 900))) for each in read_picture(table).sure
    ] == []
