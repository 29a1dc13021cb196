from datetime import date, timedelta

import pytest

from cribtutor.activities.lessons.home import Week, track
from cribtutor.activities.lessons.sitting import LessonSitting
from cribtutor.learning.course.lesson_files import course
from cribtutor.rules.show import Kind
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.people import People
from tests.samples import find_lesson
from tests.saved_data import opened

SATURDAY = date(2026, 3, 14)


@pytest.mark.parametrize(
    ("days_ago", "words"),
    [((0, 1, 2, 4), "3 days running"), ((1, 2), "2 days running"), ((2, 3, 4), ""), ((0,), "")],
)
def test_days_running_wait_for_today_and_never_reproach(days_ago, words):
    week = Week(SATURDAY, frozenset(SATURDAY - timedelta(n) for n in days_ago), 0)
    assert (week.running_words, f"{week.days[0]:%a %d}") == (words, "Mon 09")


def test_lessons_finished_under_the_earlier_release_stay_so_and_bookmarks_hold(home):
    with opened(home) as database:
        bookmarks = Bookmarks(database, People(database).called("Éva"))
        stops = {stop.lesson.id: stop for stop in track(course(), bookmarks)}
    routine = stops["counting-routine"]
    assert (stops["pairs"].stars, routine.here) == (1, True)
    # It was on the count of runs, and a step has since been put before that one.
    assert routine.lesson.steps[routine.step + 1].only == (Kind.RUN,)


def test_a_miss_before_a_restart_still_counts_against_the_stars(student):
    lesson = find_lesson("counting-routine")
    LessonSitting(student, lesson, lesson.place_of("count-it-yourself")).show_me()
    resumed = LessonSitting(student, lesson, lesson.place_of("in-your-head"))
    assert [each.task.title for each in resumed.results if not each.right] == ["Count it yourself"]
    LessonSitting(student, lesson)
    assert student.bookmarks.missed(lesson) == ()
