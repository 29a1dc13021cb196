"""Tasks around the play in a deal with a partner: the throw, the cut and the show."""

from dataclasses import replace

from cribtutor.activities.games.views import table_scene
from cribtutor.activities.lessons.exercise import Exercise, Task
from cribtutor.activities.narrator import IN_LESSONS
from cribtutor.activities.scene import YOU, Counting, Scene
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.questions.moves import ThrowQuestion
from cribtutor.learning.questions.on_pegging import PegQuestion
from cribtutor.learning.questions.on_the_show import count_question, heels_question
from cribtutor.rules.actions import Cut
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import ALL_KINDS, Hand, Kind


def throwing(game: Game, suggested: Cards, *, scripted: bool) -> Task:
    return Task(table_scene(game), ThrowQuestion(suggested, scripted, game.round.hands[YOU]))


def cutting(game: Game, starter: Card) -> Task:
    after = table_scene(game.after(Cut(starter)))
    return Task(replace(after, ledger=game.ledger), heels_question(starter), after)


def counting(
    ledger: Ledger, seat: int, hand: Hand, way: Way, kinds: tuple[Kind, ...] = ALL_KINDS
) -> Task:
    """The peg moves only after the check, and only for a whole count."""
    question = count_question(hand, way, kinds)
    view = Counting(hand, IN_LESSONS.label(seat, crib=hand.crib))
    pegged = ledger.peg(seat, question.show.total) if question.kinds == ALL_KINDS else ledger
    return Task(Scene(ledger, view), question, Scene(pegged, view))


def pegging(scene: Scene, points: int) -> Task:
    """The learner moves their own peg, beside whatever earned the points."""
    after = replace(scene, ledger=scene.ledger.peg(YOU, points))
    return Task(scene, PegQuestion(scene.ledger, YOU, points), after)


def told(task: Task) -> Task:
    """The same task, and those that follow it, with each answer given instead of asked for."""
    question, follow = task.question, task.follow

    def onward(answer: object) -> Task | None:
        following = (
            follow(question.solution if telling and question else answer) if follow else None
        )
        return following and told(following)

    telling = question is not None and not question.is_move
    if not (question and telling):
        return replace(task, follow=onward)
    shown = Exercise(task).show_me()
    news = " ".join(filter(None, (task.news, question.telling)))
    return replace(task, scene=shown.scene, question=None, after=None, news=news, follow=onward)
