"""A lesson's question as it is put to a class, and its answer as the class is shown it."""

from typing import Any

from msgspec.structs import replace

from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.scene import Pegging, Pile, Scene, Spread
from cribtutor.learning.counting.verdict import Verdict
from cribtutor.learning.questions.on_pegging import PegQuestion
from cribtutor.learning.questions.on_strategy import BestCardQuestion, BestThrowQuestion
from cribtutor.learning.questions.on_the_play import CallQuestion
from cribtutor.learning.questions.on_the_show import CountQuestion
from cribtutor.learning.questions.question import NumberQuestion, Question
from cribtutor.rules.cards import Card, without
from cribtutor.rules.show import ALL_KINDS
from cribtutor.rules.show_words import reason
from cribtutor.rules.words import counted, listed

_SCORE = "What does it score?"
_SCORE_FOR = "What does it score for {kinds}?"
_CALL = "Say the new total. How many points does it score?"
_PEG = "Which hole does the peg go in, after {points}?"
_THROW_AS_DEALER = "Which two cards do you throw to your own crib?"
_THROW_AS_PONE = "Which two cards do you throw to your opponent’s crib?"
_CARD = "Which card do you play?"
_NUMBER = "{label}?"
_WHICH = "Which is right?"


def prompt_for(question: Question[Any]) -> str:
    """The question in words, for a slide whose own words do not ask it."""
    match question:
        case CountQuestion(kinds=kinds):
            headings = listed(kind.heading for kind in kinds)
            return _SCORE if kinds == ALL_KINDS else _SCORE_FOR.format(kinds=headings)
        case CallQuestion():
            return _CALL
        case PegQuestion(points=points):
            return _PEG.format(points=counted(points, "point"))
        case BestThrowQuestion(view):
            return _THROW_AS_DEALER if view.dealer else _THROW_AS_PONE
        case BestCardQuestion():
            return _CARD
        case NumberQuestion():
            return _NUMBER.format(label=question.labels[0])
    return _WHICH


def answer_to(question: Question[Any]) -> Verdict:
    """A count of only some kinds says why for each, since others may score in the same hand."""
    verdict = question.explain()
    if isinstance(question, CountQuestion) and question.kinds != ALL_KINDS:
        reasons = (reason(question.show, kind) for kind in question.kinds)
        return replace(verdict, detail=" ".join(reasons))
    return verdict


def answered_scene(task: Task) -> Scene:
    """The table once the answer is out. The coach's choice is made, and moves no peg."""
    question, scene = task.question, task.after or task.scene
    match question, question and question.solution, scene.view:
        case BestThrowQuestion(view), tuple(thrown), _:
            piles = Pile("Keep", without(view.hand, thrown)), Pile("Throw", thrown)
            return replace(scene, view=Spread((piles,)))
        case BestCardQuestion(), Card() as card, Pegging(play, ((hand, *others),)) as pad:
            held = replace(hand, cards=without(hand.cards, (card,)))
            laid = replace(pad, play=play.apply(card)[0], rows=((held, *others),))
            return replace(scene, view=laid)
    return scene
