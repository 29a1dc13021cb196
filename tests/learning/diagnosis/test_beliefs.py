from cribtutor.activities.lessons.deal_tasks import counting
from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.beliefs import revised
from cribtutor.learning.diagnosis.causes import diagnose_subtotals
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.knowledge import FOUND_OUT
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.notation import parse_hand
from tests.samples import SEVENTEEN

SO_FAR = (8, 10, 16, 0, 17)


def after_wrong(subtotals, beliefs):
    found = diagnose_subtotals(parse_hand(SEVENTEEN), subtotals, beliefs)
    return revised(beliefs, found.exposed, found.chances, correct=False)


def test_the_right_part_of_a_wrong_answer_is_evidence():
    beliefs = {"fifteens-as-one": 0.5}
    fifteens_right = after_wrong((8, 2, 3, 0, 1), beliefs)["fifteens-as-one"]
    fifteens_wrong = after_wrong((0, 2, 6, 0, 1), beliefs)["fifteens-as-one"]
    assert fifteens_right < fifteens_wrong < 0.5


def test_one_answer_never_finds_a_mistake_out_but_two_can():
    once = after_wrong(SO_FAR, {})
    assert once["count-so-far"] < FOUND_OUT <= after_wrong(SO_FAR, once)["count-so-far"]


def test_a_second_try_at_the_same_cards_is_no_second_piece_of_evidence(student):
    def tried_twice():
        exercise = Exercise(counting(Ledger(), 0, parse_hand(SEVENTEEN), Way.SUBTOTALS))
        return student.answer(student.answer(exercise, SO_FAR), SO_FAR).diagnosis

    assert not tried_twice().confident
    assert tried_twice().confident


def test_a_mistake_beside_a_slip_on_another_line_is_evidence_for_it():
    diagnosis = diagnose_subtotals(parse_hand("4C 5D 6S JH 5H"), (6, 2, 3, 0, 1), {})
    after = revised({}, diagnosis.exposed, diagnosis.chances, correct=False)
    assert after[Mistake.SINGLE_RUN] > Mistake.SINGLE_RUN.share


def test_a_mistake_not_far_behind_a_slip_is_named_second():
    diagnosis = diagnose_subtotals(parse_hand("4C 5D 6S JH 5H"), (8, 2, 3, 0, 1), {})
    assert diagnosis.headline == "A slip, or perhaps you stopped at the first run"
