import pytest

from cribtutor.learning.schedule.knowledge import Attempt, Knowledge, Mastery
from cribtutor.learning.schedule.planner import next_subject
from cribtutor.learning.schedule.skills import Skill
from tests.learners import Clock


def reviewed(knowledge, clock, correct=True):
    return knowledge.after(Attempt("", clock(), Skill.RUNS, correct))


def test_right_answers_space_a_skill_out_and_a_wrong_one_brings_it_back():
    knowledge, clock, gaps = Knowledge(), Clock(), []
    for correct in (True, True, True, False):
        knowledge = reviewed(knowledge, clock, correct)
        standing = knowledge.skills[Skill.RUNS]
        assert not standing.is_due(clock())
        gaps.append(standing.due - clock())
        clock.now = standing.due
        assert knowledge.level(Skill.RUNS, clock()) is Mastery.DUE
    assert gaps[0] < gaps[1] < gaps[2] > gaps[3]


@pytest.mark.parametrize(
    ("results", "words"),
    [((False,), "just begun"), ((False, False), "needs work"), ((False, True), "coming along")],
)
def test_a_skill_is_not_coming_along_before_a_right_answer(results, words):
    knowledge, clock = Knowledge(), Clock()
    for correct in results:
        knowledge = reviewed(knowledge, clock, correct)
    assert knowledge.level(Skill.RUNS, clock()) == words


def test_a_clock_set_backwards_neither_crashes_nor_hides_a_skill():
    clock = Clock()
    knowledge = reviewed(Knowledge(), clock)
    clock.move(days=-400)
    assert next_subject(knowledge, clock(), []) is Skill.RUNS
    standing = reviewed(knowledge, clock).skills[Skill.RUNS]
    assert 1 <= (standing.due - clock()).days < 30
