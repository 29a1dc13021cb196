from random import Random

import pytest

from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.knowledge import WORTH_MENTIONING
from cribtutor.learning.sheets.aimed import aimed_sheet, kinds_for, worked_example
from cribtutor.learning.sheets.boxes import boxes_of, written_out
from cribtutor.learning.sheets.dealing import Dealing, HandTopic
from cribtutor.learning.sheets.order import Order
from cribtutor.learning.sheets.recipes import Edition
from cribtutor.learning.sheets.weighing import AnswerKey
from cribtutor.rules.show import ALL_KINDS, Kind
from tests.classes import CHECK_UP
from tests.learners import shown_by
from tests.pupils import key_for, mark_classes


def named(key, totals):
    return {m for m, chance in key.findings(totals).items() if chance >= WORTH_MENTIONING}


def test_a_check_up_names_most_misunderstandings_and_wrongs_few_who_have_none():
    found = mark_classes(Random(0), classes=3)
    assert found.named >= 0.8 * found.mistaken
    assert found.wronged <= 0.1 * found.sound


def test_on_a_check_up_no_two_mistakes_give_the_same_totals():
    key = key_for(Order.from_code(CHECK_UP))
    for mistake in shown_by(Way.TOTAL):
        assert named(key, [box.answer((mistake,)) for box in key.boxes]) == {mistake}


def test_the_code_of_a_check_up_keeps_its_hands():
    assert [str(Dealing.from_code(CHECK_UP).hand(n)) for n in (0, 5, 11)] == [
        "AH JH QH KH JD",
        "TS JD JS KS QS",
        "3H 3S JC QC 3C",
    ]


def test_a_check_up_after_a_code_of_the_first_edition_has_a_code_that_reads_back():
    dealing = Dealing(5, HandTopic.CHECK_UP, edition=Edition.FIRST)
    assert Dealing.from_code(dealing.code).hand(0) == dealing.hand(0)


def test_a_pupil_who_guesses_is_seldom_given_a_mistake():
    key, rng = key_for(Order.from_code(CHECK_UP)), Random(0)
    guesses = ([max(0, n + rng.randint(-5, 3)) for n in key.right] for _ in range(40))
    assert sum(bool(named(key, each)) for each in guesses) <= 4


def test_one_answer_alone_never_names_a_mistake():
    key = AnswerKey(list(boxes_of(["hand 2C 3D 9H KS 7H"], ALL_KINDS)))
    assert (key.right, named(key, [0])) == ([2], set())


def test_nineteen_is_right_for_a_hand_worth_nothing():
    assert AnswerKey(list(boxes_of(["hand 2C 4D 6H KS 8H"], ALL_KINDS))).mark([19]) == 1


@pytest.mark.parametrize("mistake", Mistake)
def test_an_aimed_sheet_shows_its_mistake_in_nine_problems_of_twelve(mistake):
    kinds = kinds_for(mistake, (Kind.NOBS,))
    sheet = aimed_sheet(mistake, kinds, Random(0))
    assert worked_example(mistake, kinds).advice.endswith(".")
    spoiled = [
        any(box.answer((mistake,)) != box.answer() for box in boxes_of([written_out(each)], kinds))
        for each in sheet.problems
    ]
    in_no_total = mistake in (Mistake.COUNT_SO_FAR, Mistake.POINTS_IN_TOTAL)
    assert (len(spoiled), sum(spoiled)) == (12, 0 if in_no_total else 9)
