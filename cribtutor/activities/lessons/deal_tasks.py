"""Tasks around the play in a deal with a partner: the throw, the cut and the show."""

from dataclasses import replace

from msgspec import structs

from cribtutor.activities.games.views import table_scene
from cribtutor.activities.lessons.exercise import Exercise, Task
from cribtutor.activities.narrator import IN_LESSONS
from cribtutor.activities.scene import YOU, Counting, Scene
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.questions.moves import ThrowQuestion
from cribtutor.learning.questions.on_the_show import count_question, heels_question
from cribtutor.rules.actions import Cut
from cribtutor.rules.cards import Card, Cards
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import ALL_KINDS, Hand, Kind, count


def throwing(game: Game, suggested: Cards, *, scripted: bool) -> Task:
    return Task(table_scene(game), ThrowQuestion(suggested, scripted, game.round.hands[YOU]))


def cutting(game: Game, starter: Card) -> Task:
    after = table_scene(game.after(Cut(starter)))
    return Task(structs.replace(after, ledger=game.ledger), heels_question(starter), after)


def counting(
    ledger: Ledger, seat: int, hand: Hand, way: Way, kinds: tuple[Kind, ...] = ALL_KINDS
) -> Task:
    """The peg moves only after the check, and only for a whole count."""
    question = count_question(hand, way, kinds)
    view = Counting(hand, IN_LESSONS.label(seat, crib=hand.crib))
    pegged = ledger.peg(seat, question.show.total) if question.kinds == ALL_KINDS else ledger
    return Task(Scene(ledger, view), question, Scene(pegged, view))


def told(task: Task) -> Task:
    """The same task, and those that follow it, with each answer given instead of asked for."""
    question = task.question if task.question and not task.question.is_move else None

    def onward(answer: object) -> Task | None:
        following = task.follow and task.follow(question.solution if question else answer)
        return following and told(following)

    if question is None:
        return replace(task, follow=onward)
    news = f"{task.news} {question.telling}".strip()
    return replace(
        task, question=None, after=Exercise(task).show_me().scene, news=news, follow=onward
    )


def pegged_by_hand(task: Task) -> Task:
    """If it moves the learner's peg, they do that themselves."""
    view = task.scene.view
    moves = task.after and task.after.ledger.scores[YOU] != task.scene.ledger.scores[YOU]
    return (
        replace(task, to_peg=count(view.hand).total)
        if moves and isinstance(view, Counting)
        else task
    )
