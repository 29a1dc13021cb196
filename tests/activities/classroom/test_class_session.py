import pytest

from cribtutor.activities.classroom.class_session import ClassSession
from cribtutor.activities.classroom.plans import plans
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.storage import settings
from cribtutor.storage.classroom import LeftOff, Program, Showing


class Stopwatch:
    now = 0.0

    def __call__(self):
        return self.now


def begin(database, clock):
    program = Program(Showing.PLAN, "fifteens", seed=1, teams=("A", "B"))
    return ClassSession(database, LeftOff(program=program), clock)


@pytest.mark.parametrize("plan", plans(), ids=lambda plan: plan.id)
def test_a_plan_takes_25_minutes_and_what_it_lists_can_be_printed(plan):
    assert plan.minutes == 25
    assert {plan.order(printout).kinds for printout in plan.printouts} == {plan.kinds}


def test_a_timer_runs_only_while_its_slide_is_up(database):
    session = begin(database, clock := Stopwatch())
    clock.now = 500
    work = next(each for each in session.presentation.outline if each.title == "With your decks")
    session.do(lambda shown: shown.jump(work))
    clock.now = 530
    assert (session.seconds_left, session.time_taken) == (8 * 60 - 30, "8 of 25 min")
    for hold, release in (
        (lambda: session.do(Presentation.forward), lambda: session.do(Presentation.back)),
        (lambda: session.do(Presentation.toggle_blank), lambda: session.do(Presentation.forward)),
        (session.toggle_pause, session.toggle_pause),
    ):
        hold()
        clock.now += 100
        release()
        assert session.seconds_left == 8 * 60 - 30


def test_the_place_the_tally_and_the_clock_are_carried_on(database):
    session = begin(database, clock := Stopwatch())
    poll = next(each for each in session.presentation.outline if each.title.endswith("hand 2"))
    session.do(lambda shown: shown.jump(poll))
    clock.now = 1200
    session.do(lambda shown: shown.give(13, 9))
    database.flush()
    left = settings.LEFT_OFF.get(database)
    again = ClassSession(database, left, Stopwatch())
    assert left.heading == "Lesson 1: Fifteens · Your turn: hand 2"
    assert (again.presentation.slide, again.time_taken) == (
        session.presentation.slide,
        "20 of 25 min",
    )
    assert again.presentation.wanted.words == "9 said 13"


def test_a_plan_that_is_finished_is_checked_off(database):
    begin(database, Stopwatch()).do(Presentation.end)
    assert settings.LEFT_OFF.get(database) == LeftOff()
    assert settings.CLASS_CHOICES.get(database).plans_taught == {"fifteens"}
