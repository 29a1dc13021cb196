import sqlite3
from random import Random

import pytest

from cribtutor.activities.practice.sessions import OneDrill, Placement, Sprint, Today
from cribtutor.activities.progress import export_portfolio, progress_of, read_portfolio
from cribtutor.activities.student import Student
from cribtutor.activities.table import scorekeeper
from cribtutor.activities.table.table import Table
from cribtutor.learning.knowledge import Attempt, Knowledge, Mastery
from cribtutor.learning.mistakes import Mistake
from cribtutor.learning.planner import next_subject
from cribtutor.learning.skills import SUBJECTS, Skill
from cribtutor.learning.ways import Way
from cribtutor.rules.actions import Cut, Kept, Skip
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import parse_card, parse_cards
from cribtutor.rules.play import GO
from cribtutor.storage.attempts import attempts_of, best_sprints, knowledge_of, points_given_away
from cribtutor.storage.learners import Learners
from tests.learners import Clock, answer_of, drills_until_found_out
from tests.samples import DATA, find_lesson


@pytest.fixture
def student(database):
    return Student(database, Clock())


def work(student, session, drills, mistakes=()):
    for _ in range(drills):
        visit = session.visit
        student.start_timing()
        student.clock.move(seconds=20)
        answer = answer_of(visit.exercise.question, mistakes)
        session.worked(student.answer(visit.exercise, answer, visit.task.skill).show_me())
        if session.visit.task.question is visit.task.question:
            session.next()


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


@pytest.mark.parametrize("mistake", Mistake)
def test_todays_practice_finds_out_every_mistake(database, mistake):
    assert drills_until_found_out(database, mistake, Random(1), most=40) < 40


def test_a_mistake_is_drilled_until_it_is_gone(student):
    work(student, OneDrill(Mistake.ACE_HIGH, Random(0), Way.SUBTOTALS), 6, (Mistake.ACE_HIGH,))
    assert progress_of(student).advice.target is Mistake.ACE_HIGH
    today = Today(student, Random(0))
    work(student, today, today.length)
    assert today.subjects[0] is Mistake.ACE_HIGH
    assert today.finished
    assert progress_of(student).mistakes == []


def test_every_attempt_is_logged_but_only_the_first_try_is_evidence(student, database):
    exercise = OneDrill(Skill.HANDS, Random(0), Way.TOTAL).visit.exercise
    student.answer(student.answer(exercise, (31,)), exercise.question.solution)
    log = attempts_of(database, student.id)
    assert [(a.correct, a.repeat) for a in log] == [(False, False), (True, True)]
    assert student.knowledge.skills[Skill.HANDS].recent == (False,)
    with pytest.raises(sqlite3.IntegrityError, match="never changed"):
        database._disk.execute("UPDATE attempts SET correct = 1")


def test_a_sprint_keeps_the_personal_best(student, database):
    for right, words in ((2, "personal best"), (1, "Your best is 2")):
        sprint = Sprint(student, Skill.HANDS, Random(0), lambda: student.clock().timestamp())
        work(student, sprint, right)
        student.clock.move(seconds=60)
        work(student, sprint, 1)
        assert sprint.finished
        assert words in sprint.finish()
    assert best_sprints(database, student.id) == {Skill.HANDS: 2}


def test_placement_checks_off_only_what_was_shown(student):
    placement = Placement(student, Random(0))
    work(student, placement, placement.length, (Mistake.RUN_IN_ORDER,))
    assert "7 of 8 right" in placement.finish()
    assert student.bookmarks.is_done(find_lesson("the-deck"))
    assert not student.bookmarks.is_done(find_lesson("runs-in-the-play"))


def test_a_miss_at_the_table_counts_for_the_learner_who_made_it(database):
    ann, table = Learners(database).add("ann"), Table(database)
    table.start(Agreement(("Ann", "Bo"), dealer=1))
    table.set_refereeing(True)
    table.set_calling(0, True)
    table.do(Cut(parse_card("5H")), Skip(), Kept(0, parse_cards("JH 5D 4C 6S")))
    scorekeeper.prompt(table).take_number(14)
    assert table.diagnosis.mistake is Mistake.SINGLE_RUN
    assert points_given_away(database, ann) == 3
    assert knowledge_of(database, ann).beliefs["single-run"] > Mistake.SINGLE_RUN.share
    assert knowledge_of(database, "") == Knowledge()


def test_a_go_missed_in_a_game_counts_against_that_skill(database):
    ann, table = Learners(database).add("ann"), Table(database)
    table.start(Agreement(("Ann", "Bo"), dealer=1))
    table.set_refereeing(True)
    table.set_calling(0, True)
    table.do(Cut(parse_card("5H")), parse_card("K"))
    scorekeeper.prompt(table).take_number(0)
    table.do(parse_card("Q"), parse_card("9"))
    scorekeeper.prompt(table).take_number(0)
    table.do(GO, GO)
    scorekeeper.prompt(table).take_number(0)
    skills = knowledge_of(database, ann).skills
    assert (skills[Skill.CALLING].recent, skills[Skill.GO].recent) == ((True, True), (False,))


def test_a_learner_is_exported_deleted_and_restored_whole(student, database, tmp_path):
    learners = Learners(database)
    work(student, Today(student, Random(0)), 5, (Mistake.LONG_FIFTEENS,))
    student.bookmarks.mark(find_lesson("pairs"), done=True)
    before, progress = learners.portfolio(student.id), progress_of(student)
    export_portfolio(before, tmp_path / "me.json")
    learners.delete(student.id)
    assert database.read("SELECT * FROM attempts") == []
    learners.rename(learners.current, "Other")
    learners.choose(learners.restore(read_portfolio(tmp_path / "me.json")))
    assert learners.portfolio(learners.current) == before
    assert progress_of(Student(database, student.clock)) == progress
    again = learners.restore(before)
    assert learners.names[again] == "Learner (2)"


def test_a_learner_file_of_format_1_opens_whole():
    portfolio = read_portfolio(DATA / "learner-format-1.json")
    assert (portfolio.name, len(portfolio.attempts)) == ("Zoë 李", 3)
    assert set(portfolio.knowledge.skills) <= set(SUBJECTS)


@pytest.mark.parametrize(
    ("text", "words"),
    [("{}", "missing"), ('{"format": 2}', "newer"), ("hello", "not a learner’s exported file")],
)
def test_other_files_are_refused(tmp_path, text, words):
    (tmp_path / "x.json").write_text(text)
    with pytest.raises(CribbageError, match=words):
        read_portfolio(tmp_path / "x.json")
