from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribtutor.learning.counting.claims import claims_for
from cribtutor.learning.diagnosis.causes import (
    diagnose_call,
    diagnose_claims,
    diagnose_subtotals,
    diagnose_total,
)
from cribtutor.learning.diagnosis.miscalls import miscall
from cribtutor.learning.diagnosis.miscounts import miscount
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, IN_THE_SHOW, Mistake
from cribtutor.learning.questions.drills import hand_for_mistake, next_move_for
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import count
from tests.samples import SEVENTEEN, hands, played


@pytest.mark.parametrize(
    ("mistake", "cards", "subtotals", "words"),
    [
        ("long-fifteens", SEVENTEEN, "4,2,6,0,1", "4 + 5 + 6 makes 15"),
        ("fifteens-as-one", "7C 8D 2S 4H KC", "1,0,0,0,0", "scores 2, not 1"),
        ("face-values", "3C QD 7S 9H KC", "2,0,0,0,0", "3 + Q is 13"),
        ("starter-ignored", "2C 4D 8S QH QC", "0,0,0,0,0", "The starter, Q♣"),
        ("tens-pair", "2C 4D 8S QH KC", "0,2,0,0,0", "Q♥ and K♣"),
        ("triple-as-pair", "9C 9D 9S 2H KC", "0,2,0,0,0", "Three nines make 3 pairs"),
        ("single-run", "9C 9D TS JH 2C", "0,2,3,0,0", "9 10 J in two ways"),
        ("inner-runs", "9C TD JS QH 2C", "0,0,10,0,0", "inside 9 10 J Q"),
        ("ace-high", "QC KD AH 7S 9C", "0,0,3,0,0", "ace is always low"),
        ("crib-flush", "2H 4H 6H 8H KS --crib", "0,0,0,4,0", "K♠ must match"),
        ("flush-needs-starter", "2H 4H 6H 8H KS", "0,0,0,0,0", "whatever suit"),
        ("flush-with-starter", "2H 4H 6H 8S KH", "0,0,0,4,0", "8♠ is of another suit"),
        ("nobs-missed", SEVENTEEN, "8,2,6,0,0", "J♥ has the suit of 5♥"),
        ("nobs-any-jack", "2C 4D 8S JH KC", "0,0,0,0,1", "J♥ does not match K♣"),
        ("heels-in-hand", "2C 4D 6S 8H JH", "0,0,0,0,2", "his heels"),
    ],
)
def test_check_names_each_mistake_in_the_show(command, mistake, cards, subtotals, words):
    first = command("check", *cards.split(), "--subtotals", subtotals, "--json").json["diagnoses"][
        0
    ]
    assert first["id"] == mistake
    assert words in first["message"]


@pytest.mark.parametrize(
    ("mistake", "moves", "points"),
    [
        ("run-in-order", "7 9 8", 0),
        ("run-past-repeat", "7 6 8 6", 3),
        ("pair-apart", "6 5 6", 2),
        ("carry-over-reset", "K Q 9 go go 9", 2),
        ("thirty-one-and-go", "K Q 9 2", 3),
        ("go-forgotten", "K Q 9 go go", 0),
        ("double-run-in-play", "3 4 5 5", 8),
    ],
)
def test_each_mistake_in_the_play(mistake, moves, points):
    assert diagnose_call(played(moves).played, points, {}).mistake == mistake


@given(hands)
def test_a_right_count_never_gets_a_diagnosis(hand):
    show = count(hand)
    assert miscount(hand, ()) == show
    assert diagnose_total(hand, show.total, {}).causes == ()
    assert diagnose_subtotals(hand, show.subtotals, {}).causes == ()


@given(st.integers().map(Random))
def test_without_a_mistake_a_call_is_right(rng):
    entries = next_move_for(rng, Skill.CALLING).after.played
    assert miscall(entries, ()) == entries[-1].points


@pytest.mark.parametrize("mistake", IN_THE_SHOW)
def test_drills_expose_their_mistake_and_any_second_one_can_be_explained(mistake):
    rng = Random(0)
    for other in IN_THE_SHOW:
        hand, near = (hand_for_mistake(rng, mistake, near_miss=near) for near in (False, True))
        assert miscount(near, (mistake,)).total == count(near).total
        assert mistake in diagnose_subtotals(hand, miscount(hand, (mistake,)).subtotals, {}).chances
        both = miscount(hand, (mistake, other))
        assert both.total == count(hand).total or diagnose_total(hand, both.total, {}).message


@pytest.mark.parametrize("mistake", IN_THE_PLAY)
def test_drills_in_the_play_expose_their_mistake(mistake):
    rng = Random(0)
    for near_miss in (False, True) * 5:
        entries = next_move_for(rng, mistake, near_miss=near_miss).after.played
        assert (miscall(entries, (mistake,)) == entries[-1].points) == near_miss


def test_two_mistakes_together():
    found = diagnose_subtotals(parse_hand(SEVENTEEN), (4, 2, 3, 0, 1), {})
    assert found.causes[0].mistakes == (Mistake.LONG_FIFTEENS, Mistake.SINGLE_RUN)


def test_where_several_fit_the_learners_past_decides_and_it_says_probably():
    hand = parse_hand(SEVENTEEN)
    found = diagnose_total(hand, 13, {})
    assert found.headline == "Probably: only two-card fifteens were found"
    assert found.message.endswith("Subtotals would tell for sure.")
    assert diagnose_total(hand, 13, {"fifteens-as-one": 0.8}).mistake == "fifteens-as-one"


def test_where_none_fits_there_is_no_diagnosis():
    assert diagnose_subtotals(parse_hand(SEVENTEEN), (8, 2, 5, 0, 1), {}).causes == ()


def test_claims_are_diagnosed():
    hand = parse_hand(SEVENTEEN)
    claims = claims_for(miscount(hand, (Mistake.SINGLE_RUN,)))
    assert diagnose_claims(hand, claims, {}).mistake == "single-run"


def test_two_mistakes_at_once_are_never_stated_as_fact():
    hand = parse_hand("5S 8H TC JH 9S")
    diagnosis = diagnose_subtotals(hand, (2, 0, 0, 0, 0), {"fifteens-as-one": 0.9})
    assert diagnosis.headline == (
        "Probably: each fifteen was taken as 1 and the starter was left out"
    )
