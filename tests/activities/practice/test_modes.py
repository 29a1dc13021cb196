import sqlite3
from random import Random

import pytest

from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.modes import OneDrill, Placement, Sprint, Today
from cribtutor.activities.practice.progress import portfolio_file, progress_of, read_portfolio
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.schedule.skills import SUBJECTS, Skill
from cribtutor.rules.errors import CribbageError
from cribtutor.storage.attempts import attempts_of, best_sprints
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import add_portfolio, delete_person, portfolio_of
from tests.learners import answer_of, drills_until_found_out, settle
from tests.samples import DATA, find_lesson


def work(student, practice, drills, mistakes=()):
    for _ in range(drills):
        student.start_timing()
        student.clock.move(seconds=20)
        settle(practice, answer_of(practice.exercise.question, mistakes))


@pytest.mark.parametrize("mistake", Mistake)
def test_todays_practice_finds_out_every_mistake(database, mistake):
    assert drills_until_found_out(database, mistake, Random(1), most=40) < 40


def test_a_mistake_is_drilled_until_it_is_gone(student):
    work(
        student,
        OneDrill(student, Random(0), Mistake.ACE_HIGH, Way.SUBTOTALS),
        6,
        (Mistake.ACE_HIGH,),
    )
    assert progress_of(student).advice.target is Mistake.ACE_HIGH
    today = Today(student, Random(0))
    work(student, today, today.length)
    assert today.subjects[0] is Mistake.ACE_HIGH
    assert today.finished
    assert progress_of(student).mistakes == []


def test_every_attempt_is_logged_but_only_the_first_try_is_evidence(student, database):
    exercise = OneDrill(student, Random(0), Skill.HANDS, Way.TOTAL).exercise
    student.answer(student.answer(exercise, (31,)), exercise.question.solution)
    log = attempts_of(database, student.id)
    assert [(a.correct, a.repeat) for a in log] == [(False, False), (True, True)]
    assert student.knowledge.skills[Skill.HANDS].recent == (False,)
    with pytest.raises(sqlite3.IntegrityError, match="never changed"):
        database._disk.execute("UPDATE attempts SET correct = 1")


def test_a_sprint_keeps_the_personal_best(student, database):
    for right, words in ((2, "personal best"), (1, "Your best is 2")):
        sprint = Sprint(student, Random(0), Skill.HANDS, lambda: student.clock().timestamp())
        work(student, sprint, right)
        student.clock.move(seconds=60)
        work(student, sprint, 1)
        assert sprint.finished
        assert words in sprint.recap().words
    assert best_sprints(database, student.id) == {Skill.HANDS: 2}


def test_placement_checks_off_only_what_was_shown(student):
    placement = Placement(student, Random(0))
    work(student, placement, placement.length, (Mistake.RUN_IN_ORDER,))
    assert "7 of 8 right" in placement.recap().words
    assert student.bookmarks.is_done(find_lesson("the-deck"))
    assert not student.bookmarks.is_done(find_lesson("runs-in-the-play"))


def test_a_learner_is_exported_deleted_and_restored_whole(student, database, tmp_path):
    learners = People(database)
    work(student, Today(student, Random(0)), 5, (Mistake.LONG_FIFTEENS,))
    student.bookmarks.mark(find_lesson("pairs"), stars=1)
    before, progress = portfolio_of(database, student.id), progress_of(student)
    (tmp_path / "me.json").write_bytes(portfolio_file(before))
    delete_person(database, student.id)
    assert database.read("SELECT * FROM attempts") == []
    learners.rename(learners.current, "Other")
    learners.choose(add_portfolio(database, read_portfolio(tmp_path / "me.json")))
    assert portfolio_of(database, learners.current) == before
    assert progress_of(Student(database, student.clock)) == progress
    again = add_portfolio(database, before)
    assert learners.names[again] == "Learner (2)"


@pytest.mark.parametrize(("version", "stars"), [(1, 1), (2, 3)])
def test_a_learner_file_of_each_format_opens_whole(version, stars):
    portfolio = read_portfolio(DATA / f"learner-format-{version}.json")
    assert (portfolio.name, len(portfolio.attempts)) == ("Zoë 李", 3)
    assert portfolio.lessons == {"pairs": (0, stars)}
    assert set(portfolio.knowledge.skills) <= set(SUBJECTS)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{}", "missing"),
        ('{"format": 3}', "newer"),
        ("hello", "not a learner’s exported file"),
        (
            (DATA / "learner-format-1.json")
            .read_text(encoding="utf-8")
            .replace('"2026-', '"0001-'),
            "year 1 cannot be stored",
        ),
    ],
)
def test_other_files_are_refused(tmp_path, text, words):
    (tmp_path / "x.json").write_text(text, encoding="utf-8")
    with pytest.raises(CribbageError, match=words):
        read_portfolio(tmp_path / "x.json")
