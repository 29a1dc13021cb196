from datetime import datetime
from random import Random

import pytest

from cribtutor.learning.schedule.knowledge import Attempt, Knowledge, Mastery
from cribtutor.learning.schedule.planner import next_subject
from cribtutor.learning.schedule.skills import Skill
from cribtutor.storage.attempts import attempts_of, knowledge_of
from cribtutor.storage.people import People
from cribtutor.storage.recovery import account_of
from tests.learners import Clock
from tests.saved_data import opened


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


def interval(knowledge):
    standing = knowledge.skills[Skill.RUNS]
    return (standing.due - standing.reviewed).days


@pytest.mark.parametrize("answers_a_day", [3, 10, 15])
def test_a_learner_who_is_mostly_right_is_spaced_past_a_week_within_eight_days(answers_a_day):
    rng, spaced = Random(answers_a_day), 0
    for _ in range(100):
        knowledge, clock, longest = Knowledge(), Clock(), 0
        for _ in range(8):
            for _ in range(answers_a_day):
                knowledge = reviewed(knowledge, clock, rng.random() < 0.9)
            longest = max(longest, interval(knowledge))
            clock.move(days=1)
        spaced += longest > 7
    assert spaced >= 95


def test_practicing_a_little_earlier_each_day_counts_as_days():
    def after_a_week(**step):
        knowledge, clock = Knowledge(), Clock()
        clock.now = datetime(2026, 3, 2, 18).astimezone()
        for _ in range(7):
            knowledge = reviewed(knowledge, clock)
            clock.move(**step)
        return interval(knowledge)

    assert after_a_week(hours=23.5) == after_a_week(days=1) > 7


def test_a_schedule_of_the_earlier_release_is_rebuilt_from_the_log(home):
    with opened(home) as database:
        person = People(database).called("Éva")
        knowledge, log = knowledge_of(database, person), attempts_of(database, person)
        assert knowledge.skills == Knowledge.of(log).skills != {}
        assert account_of(database) == ""


def test_mastery_grows_with_right_answers_and_then_with_keeping_them_up():
    knowledge, clock = Knowledge(), Clock()
    for _ in range(6):
        for _ in range(3):
            knowledge = reviewed(knowledge, clock)
        clock.now = knowledge.skills[Skill.RUNS].due
    growth = [mastery for _, mastery in knowledge.skills[Skill.RUNS].growth]
    assert (growth == sorted(growth), growth[0] < 50, growth[-1]) == (True, True, 100)
