"""The shipped lessons, taken as one path."""

import re
from itertools import groupby

import pytest

from cribtutor.learning.course.glossary import glossary
from cribtutor.learning.course.lesson_files import course

STEPS = [step for lesson in course() for step in lesson.steps]
MISTAKES = """long-fifteens fifteens-as-one face-values starter-ignored tens-pair triple-as-pair
    single-run inner-runs ace-high crib-flush flush-needs-starter flush-with-starter nobs-missed
    nobs-any-jack heels-in-hand run-in-order run-past-repeat pair-apart carry-over-reset
    thirty-one-and-go go-forgotten double-run-in-play"""
JARGON = """suit, rank, ace, jack, value, ten-card, dealer, cut, shuffle, board, peg, street,
    game hole, skunk, double skunk, combination, fifteen, starter, claim, pair, three of a kind,
    double run, triple run, crib, pone, throw, running total, reset, series, lead, his heels, flush,
    nobs, subtotal, muggins, match point, overcount, renege, nineteen, odds, house rule"""


def test_the_course_is_one_path_in_parts():
    assert len({lesson.order for lesson in course()}) == len(course())
    parts = [part for part, _ in groupby(lesson.part for lesson in course())]
    assert all(parts)
    assert len(parts) == len(set(parts))


def test_each_mistake_is_taught_by_exactly_one_step():
    assert sorted(tag for step in STEPS for tag in step.teaches) == sorted(MISTAKES.split())


@pytest.mark.parametrize("term", re.split(r",\s+", JARGON))
def test_a_term_is_introduced_in_bold_where_it_first_appears_and_is_in_the_glossary(term):
    texts = (f"{step.text} {step.then}".lower() for step in STEPS)
    first = next(text for text in texts if re.search(rf"\b{term}s?\b", text))
    assert re.search(rf"\*\*{term}s?\*\*", first)
    entry = glossary().search(term).terms[0]
    assert term in " ".join((entry.name, *entry.also)).lower()
