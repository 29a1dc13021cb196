import re
from random import Random

from cribtutor.activities.lessons.exercise import Exercise
from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.activities.lessons.strategy_tasks import (
    card_drill,
    card_task,
    throw_task,
    view_of_play,
)
from cribtutor.coach.view import PlayerView
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.questions.on_strategy import BestCardQuestion
from cribtutor.rules.cards import labels
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.notation import parse_card, parse_cards
from cribtutor.rules.play import Play
from tests.coach.fact_checking import Said


def to_play(held, led=""):
    play = Play(turn=1).apply(parse_card(led))[0] if led else Play()
    view = view_of_play(play, parse_cards(held), parse_card("8S"), Ledger())
    return Exercise(card_task(view, play, Ledger()))


def on_the_pad(exercise):
    return labels(entry.card for entry in exercise.scene.view.play.played)


def test_lead_the_five_and_a_ten_comes_down():
    tried = to_play("2D 5H 5S 9C").submit(parse_card("5H"))
    assert (on_the_pad(tried), tried.scene.ledger.scores) == ("5♥ 10♣", (0, 2))
    assert "could play a ten-card and make fifteen for 2" in tried.feedback.detail
    assert "16 unseen cards would do it" in tried.feedback.detail


def test_points_passed_up_are_shown_only_with_the_answer():
    tried = to_play("3D 5H 9S KC", led="QH").submit(parse_card("9S"))
    assert (on_the_pad(tried), tried.scene.ledger.scores) == ("Q♥ 9♠", (0, 0))
    assert tried.feedback.detail.startswith("You passed up 2 points")
    shown = tried.show_me()
    assert (on_the_pad(shown), shown.scene.ledger.scores) == ("Q♥ 5♥", (2, 0))


def test_a_card_that_cannot_be_played_changes_nothing():
    exercise = to_play("2D 5H 5S 9C")
    assert exercise.submit(parse_card("8S")).scene == exercise.scene


def test_every_reply_shown_is_honest_and_no_first_try_gives_the_answer_away():
    rng, replies = Random(3), 0
    taught = (
        task for lesson in course() if lesson.part == "Strategy" for task in opening_tasks(lesson)
    )
    tasks = [task for task in taught if isinstance(task.question, BestCardQuestion)]
    for task in (*tasks, *(card_drill(rng, Ledger()) for _ in range(60))):
        pad, view, best = task.scene.view, task.question.view, task.question.solution
        for card in filter(pad.play.fits, view.hand):
            tried = Exercise(task).submit(card)
            if tried.solved:
                continue
            mine, *reply = tried.scene.view.play.played[len(pad.play.played) :]
            words = tried.feedback.detail
            assert (mine.card, tried.scene.view.rows) == (card, pad.rows)
            assert best.label not in words
            assert bool(reply) == ("your opponent could" in words)
            if reply:
                replies += 1
                check_reply(view, card, reply[0].card, words)
                assert tried.scene.ledger.scores[1] > task.scene.ledger.scores[1]
    assert replies > 30


def check_reply(view, card, reply, words):
    made = re.search(r" and make (.+?) for \d", words)[1]
    assert reply in Said(view).making(card, made)


def test_a_bad_throw_lies_beside_the_best_once_the_answer_is_out():
    task = throw_task(PlayerView(parse_cards("5C 6C 9C TC QH AH"), False), Ledger())
    tried = Exercise(task).submit(parse_cards("5C AH"))
    assert tried.scene == task.scene
    assert tried.feedback.detail.startswith("You broke up a flush")
    shown = tried.show_me()
    assert [
        [(pile.label, labels(pile.cards)) for pile in row] for row in shown.scene.view.rows
    ] == [
        [("You kept", "6♣ 9♣ 10♣ Q♥"), ("You threw", "A♥ 5♣")],
        [("Best keep", "5♣ 6♣ 9♣ 10♣"), ("Best throw", "A♥ Q♥")],
    ]
    assert "on average" in shown.feedback.figures
