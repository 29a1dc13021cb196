import pytest

from cribtutor.activities.games.computer import COMPUTER, LEARNER
from cribtutor.activities.games.versus import Versus
from cribtutor.coach.levels import Level
from cribtutor.learning.counting.ways import Way
from cribtutor.rules.actions import Call
from cribtutor.storage import settings
from tests.versus import CODE, play_on


def at_a_count(database, seat=LEARNER, **choices):
    versus = Versus.start(database, Level.GENTLE, shuffle=CODE, dealer=1 - seat, **choices)
    while not versus.count:
        play_on(versus)
    return versus


def gained(versus, before):
    return tuple(now - was for now, was in zip(versus.game.ledger.scores, before, strict=True))


@pytest.mark.parametrize("way", Way)
def test_a_count_is_made_in_any_of_the_three_ways_and_then_pegged_by_hand(database, way):
    settings.WAY.set(database, way)
    versus = at_a_count(database, calling=True)
    sitting, before = versus.count, versus.game.ledger.scores
    sitting.hint()
    assert sitting.exercise.feedback.headline == "Hint"
    question = sitting.exercise.question
    sitting.answer(question.solution)
    assert gained(versus, before) == (question.show.total, 0) > (0, 0)
    assert sitting.exercise.scene.ledger.scores == before
    sitting.next()
    assert sitting.exercise.question.points == question.show.total


def test_under_muggins_only_the_first_answer_counts(database):
    settings.WAY.set(database, Way.TOTAL)
    versus = at_a_count(database, muggins=True)
    before, (worth,) = versus.game.ledger.scores, versus.count.exercise.question.solution
    versus.count.answer((worth - 1,))
    assert gained(versus, before) == (worth - 1, 1)
    assert versus.count.exercise.settled


def test_being_shown_a_count_pegs_it_and_logs_no_claim(database):
    versus = at_a_count(database, muggins=True)
    before, worth = versus.game.ledger.scores, versus.count.exercise.question.show.total
    done = versus.game.applied
    versus.count.show_me()
    assert gained(versus, before) == (worth, 0)
    assert versus.game.callers == {LEARNER}
    assert not any(isinstance(action, Call) for action in versus.journal.actions[done:])


def test_the_learner_takes_what_a_miscounting_computer_overlooks(database):
    versus, missed = at_a_count(database, COMPUTER, muggins=True, miscounting=True), []
    while not versus.game.over:
        sitting, before = versus.count, versus.game.ledger.scores
        if sitting and not sitting.answered and sitting.title.startswith("Computer"):
            sitting.answer(solution := sitting.exercise.question.solution)
            missed += solution
            assert versus.game.over or gained(versus, before)[LEARNER] == solution[0]
        else:
            play_on(versus)
    assert 0 < sum(map(bool, missed)) < len(missed) / 2


def test_a_count_that_is_left_unanswered_is_asked_again(database):
    versus = at_a_count(database, calling=True)
    journal, question = versus.journal, versus.count.exercise.question
    versus.leave_count()
    assert (versus.count, versus.journal) == (None, journal)
    versus.prompt.options[0].choose()
    assert versus.count.exercise.question == question
