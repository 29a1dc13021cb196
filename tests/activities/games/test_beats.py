from cribtutor.activities.games.computer import COMPUTER, LEARNER
from cribtutor.activities.games.seating import Seating
from cribtutor.activities.games.versus import Versus
from cribtutor.coach.discards import analyze_discards
from cribtutor.coach.grading import judge
from cribtutor.coach.levels import Level
from cribtutor.learning.questions.on_the_play import CallQuestion
from cribtutor.rules.notation import parse_card
from cribtutor.rules.play import Moved, Play
from tests.versus import CODE, first_choice, play_on


def calling(database):
    versus = Versus.start(database, Level.CLUB, shuffle=CODE, calling=True)
    versus.decide(first_choice(versus))
    return versus


def test_the_throw_and_the_cut_are_shown_in_turn_and_take_no_input_meanwhile(database):
    versus = calling(database)
    thrown = Seating.at(versus.beat)
    assert (thrown.crib, thrown.theirs, thrown.starter) == (4, 4, None)
    assert not versus.prompt.from_hand
    versus.advance()
    assert versus.news == [f"The starter is {versus.game.round.starter.label}."]


def test_each_move_of_a_whole_game_arrives_alone_and_the_computer_calls_its_own(database):
    versus, moves = calling(database), {}
    while not versus.game.over or versus.is_behind:
        play_on(versus)
        if moved := [event for event in versus.beat.events if isinstance(event, Moved)]:
            (moves[versus.beat.game.applied],) = moved
            assert bool(versus.beat.computer_says) == (moved[0].seat == COMPUTER)
    events = [event for applied in versus.journal.applied() for event in applied.events]
    assert list(moves.values()) == [event for event in events if isinstance(event, Moved)]


def test_a_lead_asks_for_no_call_and_a_slip_is_explained_before_the_reply(database):
    versus = calling(database)
    while not versus.prompt.take_number:
        play_on(versus)
    play = versus.game.round.play
    assert len(play.laid_by(LEARNER)) == 2
    assert set(versus.prompt.numbers) == set(range(1, 16)) - {10, 11}
    versus.prompt.take(9)
    assert versus.news[0].startswith("You claimed 9, but")
    assert f"is {play.total}." in versus.prompt.text
    assert versus.beat.game.round.play.played == play.played
    assert versus.is_behind


def test_a_hint_sets_the_best_throw_against_the_one_that_is_picked(database):
    versus = Versus.start(database, Level.CLUB, shuffle=CODE)
    worst = analyze_discards(versus.view.hand, dealer=False)[-1].throw
    for card in worst:
        versus.prompt.take(card)
    versus.ask_for_hint()
    assert judge(versus.view, worst).fault in versus.hint.splitlines()[1]
    assert "instead" not in versus.hint


def test_a_run_that_was_claimed_is_shown_to_have_a_gap():
    play = Play().apply(parse_card("5"))[0].apply(parse_card("7"))[0]
    question = CallQuestion(play, parse_card("4"))
    assert question.check((16, 3)).detail.endswith("4 5 7 is no run without the six.")
    assert question.check((16, 2)).detail == "12 + 4 is 16. Nothing scores."
