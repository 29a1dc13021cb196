"""A simulated class, whose pupils fill in a worksheet as their mistakes dictate, and slip."""

from dataclasses import dataclass

from cribtutor.learning.counting.ways import Way
from cribtutor.learning.questions.on_the_show import count_question
from cribtutor.learning.schedule.knowledge import WORTH_MENTIONING
from cribtutor.learning.sheets.boxes import boxes_of, written_out
from cribtutor.learning.sheets.dealing import SEEDS, HandTopic
from cribtutor.learning.sheets.order import Order
from cribtutor.learning.sheets.problems import problems
from cribtutor.learning.sheets.weighing import AnswerKey
from tests.learners import SLIP_RATE, attempt, shown_by

PUPILS = 24


def key_for(order, version=0):
    return AnswerKey(list(boxes_of(map(written_out, problems(order, version)), order.kinds)))


def totals_of(key, mistakes, rng, slip_rate=SLIP_RATE, steadiness=1):
    questions = (count_question(box.hand, Way.TOTAL) for box in key.boxes)
    return tuple(
        attempt(question, mistakes if rng.random() < steadiness else (), rng, slip_rate)[0]
        for question in questions
    )


@dataclass
class Found:
    """How many pupils had a mistake or were sound, and what was said of them."""

    mistaken: int = 0
    named: int = 0
    misnamed: int = 0
    sound: int = 0
    wronged: int = 0


def mark_classes(rng, classes, topic=HandTopic.CHECK_UP, **habits):
    """Each has its own sheet. A third of the pupils are sound, and all mistakes are as common."""
    found = Found()
    for _ in range(classes):
        key = key_for(Order(topic=topic, seed=rng.randrange(SEEDS)))
        for place in range(PUPILS):
            held = (rng.choice(shown_by(Way.TOTAL)),) if place % 3 else ()
            chances = key.findings(totals_of(key, held, rng, **habits))
            named = {mistake for mistake, chance in chances.items() if chance >= WORTH_MENTIONING}
            if held:
                found.mistaken += 1
                found.named += held[0] in named
                found.misnamed += bool(named - set(held))
            else:
                found.sound += 1
                found.wronged += bool(named)
    return found
