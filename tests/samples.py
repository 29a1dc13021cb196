"""Cards, cases and answers that several test files use."""

import json
from functools import reduce
from itertools import combinations
from pathlib import Path

from hypothesis import strategies as st

from cribtutor.learning.counting.claims import Claim, Name
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.questions.moves import ThrowQuestion, TurnQuestion, TypedCardsQuestion
from cribtutor.learning.questions.on_pegging import PegMove, PegQuestion
from cribtutor.learning.questions.on_strategy import BestCardQuestion, BestThrowQuestion
from cribtutor.learning.questions.on_the_show import ClaimsQuestion
from cribtutor.learning.questions.question import NumberQuestion, Pick, PickCards
from cribtutor.rules.cards import DECK
from cribtutor.rules.notation import parse_hand, parse_play
from cribtutor.rules.play import Play
from cribtutor.rules.show import Hand, count

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
CASES = json.loads((DATA / "cases.json").read_text(encoding="utf-8"))
SEVENTEEN = "JH 5D 4C 6S 5H"
TWENTY_NINE = "5C 5D 5H JS 5S"


def shown(text, crib=False):
    return count(parse_hand(text, crib=crib))


def played(moves, play=None):
    return reduce(lambda so_far, move: so_far.apply(move)[0], parse_play(moves), play or Play())


def cards(number):
    return st.lists(st.sampled_from(DECK), min_size=number, max_size=number, unique=True).map(tuple)


hands = st.builds(lambda five, crib: Hand(five[:4], five[4], crib), cards(5), st.booleans())


def worst(question, choices):
    """None if every choice is as good as the best."""
    return next((choice for choice in choices if not question.check(choice).correct), None)


def wrong_answer(question):
    """None where every answer is acceptable."""
    match question:
        case NumberQuestion():
            first, *rest = question.solution
            return (first - 1 if first else 2, *rest)
        case ClaimsQuestion():
            name = question.names[0]
            return (Claim(name, (4,) if name is Name.NOBS else (0,)),)
        case ThrowQuestion() | TypedCardsQuestion():
            return question.solution[1:]
        case TurnQuestion():
            return question.starter
        case BestThrowQuestion():
            return worst(question, combinations(question.view.hand, 2))
        case BestCardQuestion():
            return worst(question, question.view.hand)
        case PegQuestion():
            hole = question.solution.hole
            return PegMove(False, hole + 1 if hole < question.ledger.target else hole - 1)
        case Pick():
            return (question.solution + 1) % len(question.options)
        case PickCards():
            return tuple(card for card in question.shown if card not in question.wanted)
    return None


def find_lesson(name):
    return next(lesson for lesson in course() if lesson.id == name)
