from cribtutor.activities.aloud.bulletin import Sound
from cribtutor.activities.classroom.class_session import ClassSession
from cribtutor.activities.classroom.plans import plans
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.storage.classroom import LeftOff, Program, Showing


def test_a_timer_ticks_three_times_and_rings_once(database):
    now, program = 0, Program(Showing.PLAN, plans()[0].id)
    session = ClassSession(database, LeftOff(program=program), lambda: now)
    work = next(each for each in session.presentation.outline if each.title == "With your decks")
    session.do(lambda shown: shown.jump(work))
    reporter, sounds, end = session.reporter(), [], session.seconds_left
    for halves in range(-12, 8):
        now = end + halves / 2
        sounds += reporter.news().sounds
    assert sounds == [Sound.TICK] * 3 + [Sound.TIME_UP]
    for move in (Presentation.forward, Presentation.back):
        session.do(move)
        assert reporter.news().sounds == ()
