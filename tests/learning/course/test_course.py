"""The shipped lessons, taken as one path."""

import re
from itertools import groupby

import pytest

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.learning.course.glossary import glossary
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.questions.moves import TurnQuestion
from cribtutor.learning.questions.question import NumberQuestion

LESSONS = {lesson.id: lesson for lesson in course()}
STEPS = [step for lesson in course() for step in lesson.steps]
MISTAKES = """long-fifteens fifteens-as-one face-values starter-ignored tens-pair triple-as-pair
    single-run inner-runs ace-high crib-flush flush-needs-starter flush-with-starter nobs-missed
    nobs-any-jack heels-in-hand run-in-order run-past-repeat pair-apart carry-over-reset
    thirty-one-and-go go-forgotten double-run-in-play combinations-not-points count-so-far
    points-in-total jack-five-pair nobs-for-starter early-last-card"""
JARGON = """suit, rank, ace, jack, value, ten-card, dealer, cut, shuffle, board, peg, street,
    game hole, skunk, double skunk, combination, fifteen, starter, claim, pair, three of a kind,
    double run, triple run, crib, pone, throw, running total, reset, series, lead, his heels, flush,
    nobs, subtotal, muggins, game point, overcount, renege, nineteen, odds, house rule"""
KNOWN_TO_CARD_PLAYERS = {"suit", "rank", "ace", "jack", "shuffle"}
# The orders in which the lessons are taken, each with the terms that need no introduction.
ROUTES = {
    "as listed": (list(LESSONS), set()),
    "new to cards": (list(dict.fromkeys(("the-deck", *LESSONS))), set()),
    "knows cards": ([each for each in LESSONS if each != "the-deck"], KNOWN_TO_CARD_PLAYERS),
}

every_lesson = pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)


def words_in(steps):
    return sum(len(f"{step.title} {step.text} {step.then}".split()) for step in steps)


def tasks_from(task):
    while task:
        yield task
        task = Exercise(task).following()


def test_the_course_is_one_path_in_parts():
    assert len({lesson.order for lesson in course()}) == len(course())
    parts = [part for part, _ in groupby(lesson.part for lesson in course())]
    assert all(parts)
    assert len(parts) == len(set(parts))


def test_a_part_is_short_and_its_first_lesson_gives_its_note():
    for _, (first, *others) in groupby(course(), lambda lesson: lesson.part):
        assert 0 < len(first.part_note) < 32
        assert len(others) < 6
        assert not any(lesson.part_note for lesson in others)


@every_lesson
def test_a_lesson_has_takeaways_and_a_name_that_fits(lesson):
    assert 2 <= len(lesson.takeaways) <= 4
    assert len(lesson.short or lesson.title) <= 18


@every_lesson
def test_only_the_game_for_four_has_a_partner(lesson):
    texts = [lesson.title, lesson.short, lesson.summary, lesson.part_note, *lesson.takeaways]
    for step in lesson.steps:
        if getattr(step, "players", None) != 4:
            texts += step.title, step.text, step.then
    assert [text for text in texts if "partner" in text.lower()] == []


def test_the_first_deal_comes_first_and_gets_to_a_card_quickly():
    lesson = course()[0]
    questions = [task.question for task in opening_tasks(lesson)]
    first_card = next(n for n, each in enumerate(questions) if isinstance(each, TurnQuestion))
    assert lesson.id == "first-deal"
    assert words_in(lesson.steps[: first_card + 1]) <= 110
    assert words_in(lesson.steps) < 550


def test_the_first_deal_asks_for_no_sums_and_ends_on_the_score_that_it_quotes():
    lesson = LESSONS["first-deal"]
    tasks = [task for opening in opening_tasks(lesson) for task in tasks_from(opening)]
    assert not any(isinstance(task.question, NumberQuestion) for task in tasks)
    assert (
        "ahead, {} to {}".format(*Exercise(tasks[-1]).scene.ledger.scores) in lesson.steps[-1].text
    )


def test_each_mistake_is_taught_by_exactly_one_step():
    assert sorted(tag for step in STEPS for tag in step.teaches) == sorted(MISTAKES.split())


@pytest.mark.parametrize("term", re.split(r",\s+", JARGON))
def test_a_term_is_introduced_in_bold_where_it_first_appears_and_is_in_the_glossary(term):
    for route, (lessons, known) in ROUTES.items():
        steps = (step for each in lessons for step in LESSONS[each].steps)
        texts = (f"{step.text} {step.then}".lower() for step in steps)
        first = next((text for text in texts if re.search(rf"\b{term}s?\b", text)), "")
        assert term in known or re.search(rf"\*\*{term}s?\*\*", first), route
    entry = glossary().search(term).terms[0]
    assert term in " ".join((entry.name, *entry.also)).lower()
