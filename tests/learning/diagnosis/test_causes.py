from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cribtutor.learning.counting.claims import Claim, Name, claims_for
from cribtutor.learning.counting.verdict import Mark
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.causes import (
    diagnose_call,
    diagnose_claims,
    diagnose_subtotals,
    diagnose_total,
    missed_in,
)
from cribtutor.learning.diagnosis.miscalls import miscall
from cribtutor.learning.diagnosis.miscounts import Miscounter, miscount
from cribtutor.learning.diagnosis.mistakes import IN_THE_PLAY, IN_THE_SHOW, Mistake
from cribtutor.learning.questions.drills import hand_for_mistake, next_move_for
from cribtutor.learning.questions.on_the_play import CallQuestion, running_total_question
from cribtutor.learning.questions.on_the_show import count_question
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.cards import Card
from cribtutor.rules.notation import parse_card, parse_hand
from cribtutor.rules.show import count
from tests.learners import answer_of
from tests.samples import SEVENTEEN, hands, played

TWO_FIFTEENS = "2C QD 4H 4S 9S"


@pytest.mark.parametrize(
    ("mistake", "cards", "subtotals", "words"),
    [
        ("long-fifteens", SEVENTEEN, "4,2,6,0,1", "4 + 5 + 6 makes 15"),
        ("fifteens-as-one", "7C 8D 2S 2H KC", "1,2,0,0,0", "scores 2, not 1"),
        ("face-values", "3C QD 7S 9H KC", "2,0,0,0,0", "3 + Q is 13"),
        ("starter-ignored", "2C 4D 8S QH QC", "0,0,0,0,0", "The starter, Q♣"),
        ("tens-pair", "2C 4D 8S QH KC", "0,2,0,0,0", "A queen and a king"),
        ("triple-as-pair", "9C 9D 9S 2H KC", "0,2,0,0,0", "three nines make three"),
        ("single-run", "9C 9D TS JH 2C", "0,2,3,0,0", "9 10 J in two ways"),
        ("inner-runs", "9C TD JS QH 2C", "0,0,10,0,0", "inside 9 10 J Q"),
        ("ace-high", "QC KD AH 7S 9C", "0,0,3,0,0", "ace is always low"),
        ("crib-flush", "2H 4H 6H 8H KS --crib", "0,0,0,4,0", "K♠ must match"),
        ("flush-needs-starter", "2H 4H 6H 8H KS", "0,0,0,0,0", "whatever suit"),
        ("flush-with-starter", "2H 4H 6H 8S KH", "0,0,0,4,0", "8♠ is of another suit"),
        ("nobs-missed", SEVENTEEN, "8,2,6,0,0", "J♥ has the suit of the starter, 5♥"),
        ("nobs-any-jack", "2C 4D 8S JH KC", "0,0,0,0,1", "J♥ does not match K♣"),
        ("heels-in-hand", "2C 4D 6S 8H JH", "0,0,0,0,2", "his heels"),
        ("combinations-not-points", SEVENTEEN, "4,1,2,0,1", "8 points for four fifteens"),
        ("count-so-far", SEVENTEEN, "8,10,16,0,17", "1 for nobs, not 17"),
        ("count-so-far", SEVENTEEN, "8,10,16,16,17", "1 for nobs, not 17"),
        ("count-so-far", "7C 8D 2S 4H KC", "2,2,2,2,2", "after fifteens is 0"),
        ("jack-five-pair", "5C JD 2S 4H 7C", "2,2,0,0,0", "A jack and a five"),
        ("nobs-for-starter", "2C 4D 6S 8H JH", "0,0,0,0,1", "This jack is the starter"),
    ],
)
def test_check_names_each_mistake_in_the_show(command, mistake, cards, subtotals, words):
    listed = command("check", *cards.split(), "--subtotals", subtotals, "--json").json["diagnoses"]
    first = next(each for each in listed if each["id"] != "overlooked")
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
        ("early-last-card", "A 2 A 6 A 2 7", 1),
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


@pytest.mark.parametrize(("moves", "card", "total"), [("3 8 4", "9", 26), ("3 8", "4", 17)])
def test_points_are_found_in_a_running_total(moves, card, total):
    call = CallQuestion(played(moves), parse_card(card))
    assert call.diagnose((total, call.played.points), {}).mistake == "points-in-total"
    asked = running_total_question(played(f"{moves} {card}"))
    assert asked.diagnose((total,), {}).mistake == "points-in-total"
    assert asked.diagnose((total + 1,), {}).causes == ()


@pytest.mark.parametrize("mistake", IN_THE_SHOW)
def test_drills_expose_their_mistake_and_any_second_one_can_be_explained(mistake):
    rng = Random(0)
    for other in IN_THE_SHOW:
        hand, near = (hand_for_mistake(rng, mistake, near_miss=near) for near in (False, True))
        assert Miscounter(near).total((mistake,)) == count(near).total
        counter = Miscounter(hand)
        assert diagnose_subtotals(hand, counter.subtotals((mistake,)), {}).chances[mistake] > 0
        both = counter.subtotals((mistake, other))
        assert both == count(hand).subtotals or diagnose_subtotals(hand, both, {}).message


@pytest.mark.parametrize("mistake", IN_THE_PLAY)
def test_drills_in_the_play_expose_their_mistake(mistake):
    rng = Random(0)
    for near_miss in (False, True) * 5:
        upcoming = next_move_for(rng, mistake, near_miss=near_miss)
        if isinstance(upcoming.move, Card):
            call = CallQuestion(upcoming.play, upcoming.move)
            assert (answer_of(call, (mistake,)) == call.solution) == near_miss
        else:
            assert (mistake, near_miss) == (Mistake.GO_FORGOTTEN, False)


def test_two_mistakes_together():
    found = diagnose_subtotals(parse_hand(SEVENTEEN), (4, 2, 3, 0, 1), {})
    assert list(found.by_id)[:3] == ["overlooked", "long-fifteens", "single-run"]


def test_one_fifteen_short_is_a_slip_and_check_says_which(command):
    result = command("check", TWO_FIFTEENS, "--total", "4", "--json").json
    assert [each["id"] for each in result["diagnoses"]] == ["overlooked", "fifteens-as-one"]
    assert result["likely_missed"] == [result["combinations"][1]]
    assert (
        "likely missed a fifteen: 2 + 4 + 9" in command("check", TWO_FIFTEENS, "--total", "4").out
    )


@pytest.mark.parametrize("total", ["6", "8"])
def test_nothing_is_overlooked_in_a_count_that_is_not_short(command, total):
    result = command("check", TWO_FIFTEENS, "--total", total, "--json").json
    assert (result["diagnoses"], result["likely_missed"]) == ([], [])


@given(hands, st.sampled_from(IN_THE_SHOW), st.sampled_from([Way.TOTAL, Way.SUBTOTALS]), st.data())
def test_a_count_marks_rows_just_when_it_is_short_whatever_is_believed(hand, believed, way, data):
    question = count_question(hand, way)
    anything = st.tuples(*(st.integers(0, right + 2) for right in question.solution))
    answer = data.draw(st.just(answer_of(question, (believed,))) | anything)
    assume(answer != (19,))
    diagnosis = question.diagnose(answer, {believed: 0.97})
    short = any(said < right for said, right in zip(answer, question.solution, strict=True))
    assert bool(missed_in(diagnosis.marked(question.check(answer).rows))) == short
    assert ("overlooked" in diagnosis.by_id) == short


def test_the_learners_past_decides_and_only_a_mistake_seen_before_is_stated_plainly():
    hand = parse_hand(SEVENTEEN)
    assert diagnose_total(hand, 13, {}).mistake is None
    assert diagnose_total(hand, 13, {"fifteens-as-one": 0.9}).headline.startswith("You took 1")
    unmistakable = diagnose_subtotals(hand, (8, 10, 16, 0, 17), {})
    assert unmistakable.causes[0].chance > 0.99
    assert unmistakable.headline.startswith("You probably")


def test_two_mistakes_at_once_are_never_stated_as_fact():
    beliefs = {"fifteens-as-one": 0.9, "starter-ignored": 0.9}
    diagnosis = diagnose_subtotals(parse_hand("5S 8H TC JH 9S"), (2, 0, 0, 0, 0), beliefs)
    assert diagnosis.headline == "You probably took 1 for each fifteen and left the starter out"


def test_claims_are_diagnosed():
    hand = parse_hand(SEVENTEEN)
    claims = claims_for(miscount(hand, (Mistake.JACK_FIVE_PAIR,)))
    assert diagnose_claims(hand, claims, {}).mistake == "jack-five-pair"


def test_a_pair_claimed_with_the_starter_rules_out_leaving_it_out():
    hand, beliefs = parse_hand("9C 9D 2S KH 9H"), {"starter-ignored": 0.9}
    assert diagnose_claims(hand, [Claim(Name.PAIR, (0, 1))], beliefs).mistake == "starter-ignored"
    found = diagnose_claims(hand, [Claim(Name.PAIR, (0, 4))], beliefs)
    assert found.chances["starter-ignored"] == 0


@pytest.mark.parametrize(
    ("way", "untested"),
    [(Way.TOTAL, {"count-so-far"}), (Way.CARDS, {"count-so-far", "fifteens-as-one"})],
)
def test_a_right_count_clears_only_what_its_way_could_show(way, untested):
    by_lines, question = (count_question(parse_hand(SEVENTEEN), w) for w in (Way.SUBTOTALS, way))
    assert untested <= set(by_lines.diagnose(by_lines.solution, {}).exposed)
    assert not untested & set(question.diagnose(question.solution, {}).exposed)


def test_saying_what_was_missed_makes_the_marks_and_the_diagnosis_exact():
    question, beliefs = count_question(parse_hand(SEVENTEEN), Way.TOTAL), {"long-fifteens": 0.6}
    verdict, diagnosis = question.without(frozenset({2, 3}), beliefs)
    assert diagnosis.mistake == "long-fifteens"
    verdict, diagnosis = question.without(frozenset({5}), beliefs)
    assert [row.mark for row in verdict.rows] == [*[Mark.FOUND] * 5, Mark.MISSED, *[Mark.FOUND] * 2]
    assert verdict.detail == diagnosis.message == "You missed a run of three: 3 points."
    assert (diagnosis.mistake, diagnosis.chances["long-fifteens"]) == (None, 0)


def test_a_short_count_with_nothing_missed_is_still_wrong():
    verdict, diagnosis = count_question(parse_hand(SEVENTEEN), Way.TOTAL).without(frozenset(), {})
    assert (verdict.correct, diagnosis.causes) == (False, ())
    assert {row.mark for row in verdict.rows} == {Mark.FOUND}
