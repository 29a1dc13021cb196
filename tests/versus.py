"""A thoughtless learner, who makes the first legal choice and claims nothing."""

from cribtutor.activities.games.versus import Versus
from cribtutor.coach.levels import Level
from cribtutor.learning.sheets.codes import write_code

CODE = write_code([1, 2, 3, 4, 5])


def first_choice(versus):
    play = versus.game.round.play
    return play.playable[0] if play else versus.view.hand[2:4]


def play_on(versus):
    prompt = versus.prompt
    if count := versus.count:
        if count.answered:
            versus.leave_count()
        else:
            count.answer((0,) * len(count.exercise.question.solution))
    elif versus.is_behind:
        versus.advance()
    elif prompt.from_hand:
        versus.decide(first_choice(versus))
    elif prompt.take_number:
        prompt.take(0)
    else:
        prompt.options[0].choose()


def played_out(database, deals=2, muggins=True):
    """A game against the beginner, which is left once these deals are over."""
    versus = Versus.start(database, Level.BEGINNER, shuffle=CODE, muggins=muggins)
    while versus.game.deal <= deals and not versus.game.over:
        play_on(versus)
    return versus
