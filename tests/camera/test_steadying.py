from cribtutor.camera.reader import Reading
from cribtutor.camera.steadying import Steadier
from tests.readings import in_a_row, sighting


def held_after(*frames):
    steadier = Steadier()
    readings = [steadier.see(in_a_row(each) if isinstance(each, str) else each) for each in frames]
    return " ".join(str(each.card) for each in readings[-1].sure)


def test_a_card_must_hold_for_three_frames_in_one_place():
    assert held_after("2H", "2H") == ""
    assert held_after("2H", "2H 9S", "2H") == "2H"
    assert held_after(*(Reading((sighting("2H", 30 * n),)) for n in range(6))) == ""


def test_a_covered_card_is_kept_but_a_lowered_hand_is_not():
    assert held_after(*["2H 3H"] * 3, *["2H"] * 12) == "2H 3H"
    assert held_after(*["2H 3H"] * 3, *[""] * 6) == ""


def test_a_card_read_in_the_place_of_another_replaces_it():
    assert held_after(*["2H 3H"] * 3, *["2H 8H"] * 3) == "2H 8H"
