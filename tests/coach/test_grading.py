from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from cribtutor.coach.aims import Aim, weigh
from cribtutor.coach.discards import analyze_discards
from cribtutor.coach.grading import Grade, judge, judge_among
from cribtutor.coach.view import PlayerView
from cribtutor.rules.notation import parse_card, parse_cards
from tests.coach.fact_checking import CHECKS, Said
from tests.coach.positions import ANYWHERE, FINISH, LEVEL, LOST, WON, positions
from tests.coach.test_pegging import view_of

FLUSH = parse_cards("AH 5C 6C 9C TC QH")


@pytest.fixture(scope="module")
def judged():
    """A choice made at random in each of 2,000 positions. The best gets a hint’s words."""
    rng, found = Random(0), []
    for view in islice(positions(1, (LEVEL, LOST, WON, FINISH, ANYWHERE)), 2000):
        weighing = weigh(view)
        found.append((view, judge_among(weighing, view, rng.choice(weighing.options).choice)))
    return found


def test_every_reason_is_true_of_the_cards_and_favors_the_advice(judged):
    used = Counter()
    for view, found in judged:
        try:
            used += Said(view, found).check(found.reason)
        except AssertionError as error:
            pytest.fail(f"{view}\n{found.reason}\n{error}")
    assert set(used) == {check.__name__ for _, check in CHECKS}
    assert used["later"] < (used["safer"] + used["set_up"] + used["scores_now"] + used["go"]) / 2


def test_a_poor_choice_is_always_told_why_and_a_good_one_is_never_blamed(judged):
    assert all(bool(found.fault) != found.is_sound for _, found in judged)


def test_a_player_who_chooses_at_random_is_not_graded_mostly_good(judged):
    def share_of_good(chosen):
        grades = [found.is_sound for view, found in judged if chosen(view, found)]
        assert len(grades) > 200
        return sum(grades) / len(grades)

    assert share_of_good(lambda view, found: True) < 0.45
    assert share_of_good(lambda view, found: view.starter is None) < 0.2
    assert share_of_good(lambda view, found: found.win < 0.01) < 0.5
    assert share_of_good(lambda view, found: found.win > 0.99) < 0.5


@pytest.mark.parametrize("scores", [(0, 0), (20, 110), (45, 90), (70, 105), (80, 115), (100, 40)])
def test_breaking_up_a_flush_is_a_blunder_however_the_game_stands(scores):
    found = judge(PlayerView(FLUSH, False, scores), parse_cards("AH 5C"))
    assert (found.grade, round(found.points, 1)) == (Grade.BLUNDER, 9.6)
    assert found.best == parse_cards("AH QH")


def test_a_poor_card_is_poor_even_in_a_lost_game():
    found = judge(view_of("2C 3C 8H KD", "7S", scores=(10, 115)), parse_card("2C"))
    assert (found.win, found.is_sound) == (pytest.approx(0, abs=1e-4), False)
    assert found.figures.endswith("The game is all but lost, so this goes by points.")


def test_a_lost_game_is_played_to_the_skunk_line():
    view = PlayerView(parse_cards("2H 3D 4D 5C 6D KH"), False, (84, 113))
    found = judge(view)
    assert (found.best, found.deciding_race.aim) == (parse_cards("2H 3D"), Aim.ESCAPE)
    assert found.reason.startswith("The game is all but lost. You need 7 to escape a skunk")
    assert judge(replace(view, skunks=False)).best == parse_cards("6D KH")


def test_a_throw_that_suits_the_score_is_good_though_it_gives_up_points():
    view = PlayerView(parse_cards("AS 2D 4S 7H TH KS"), False, (119, 118))
    for_points = analyze_discards(view.hand, dealer=False)[0]
    found = judge(view, for_points.throw)
    assert judge(view).advised.points < for_points.worth
    assert not found.is_sound
    assert "You need 2 and count first." in found.reason


def test_a_four_that_alone_allows_a_fifteen_is_not_praised_for_safety():
    view = view_of("4D 6S TC TH", "JS")
    found = judge(view)
    assert found.best == parse_card("4D")
    assert "fifteen" not in found.reason
    assert found.reason.startswith("If your opponent answers 4♦ with a ten-card, your 6♠ makes 30")


def test_cards_that_let_in_the_same_are_not_told_apart_by_it():
    """After a king or a ten, the same four cards make 31."""
    view = view_of("KD TC TH", "*3C JS")
    for card in view.hand:
        assert "31" not in judge(view, card).reason


@pytest.mark.parametrize(("played", "twin"), [("TH", "TC"), ("TC", "TH")])
def test_the_ten_that_was_played_is_the_one_named(played, twin):
    for hand in ("4D 6S TC TH", "5D 6S TC TH"):
        found = judge(view_of(hand, "JS"), parse_card(played))
        why = f"{found.reason} {found.figures}"
        assert parse_card(played).label in why
        assert parse_card(twin).label not in why


def test_where_the_score_changes_the_card_it_says_so():
    view = replace(view_of("7C 8D KH", "*2S 7H", scores=(114, 116)), starter=parse_card("8S"))
    assert judge(view, to_win=False).best.rank == 7
    found = judge(view)
    assert found.best.rank != 7
    assert found.reason.startswith("You need 7 and count first.")


def test_a_card_that_pegs_out_is_advised_in_a_game_that_is_won_anyway():
    found = judge(view_of("5C 2D 9H KS", "QD", scores=(119, 20)))
    assert found.best == parse_card("5C")
    assert "wins the game" in found.reason


def test_any_card_that_pegs_out_is_good():
    found = judge(view_of("QS KH 2D", "*JS KS", scores=(120, 106)), parse_card("KH"))
    assert (found.grade, found.fault) == (Grade.GOOD, "")


def test_a_forced_card_is_good():
    found = judge(view_of("9C KD", "TC *2H JD"))
    assert (found.grade, found.reason) == (Grade.GOOD, "You have no choice. A nine makes 31 for 2.")
