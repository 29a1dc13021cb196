"""A drill as a task on the table."""

from dataclasses import replace
from random import Random

from cribtutor.activities.lessons.deal_tasks import counting
from cribtutor.activities.lessons.exercise import Task, pegging
from cribtutor.activities.lessons.play_tasks import Pad, calling
from cribtutor.activities.lessons.strategy_tasks import card_drill, throw_drill
from cribtutor.activities.narrator import IN_LESSONS
from cribtutor.activities.scene import OPPONENT, YOU, Counting, Pegging, Pile, Scene, Spread
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.mistakes import IN_THE_SHOW, Mistake
from cribtutor.learning.questions import drills
from cribtutor.learning.questions.moves import TypedHandQuestion
from cribtutor.learning.questions.on_the_play import running_total_question
from cribtutor.learning.questions.on_the_show import MugginsQuestion
from cribtutor.learning.schedule.skills import SKILL_OF_KIND, Skill, Subject, title_of
from cribtutor.rules.cards import DECK, Cards
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import GO, Move, Play
from cribtutor.rules.show import ALL_KINDS, Hand, Kind, count

_KIND_OF_SKILL = {skill: kind for kind, skill in SKILL_OF_KIND.items()}
_HOW_TO_COUNT = {
    Way.TOTAL: "Count it with the starter, and enter the total.",
    Way.SUBTOTALS: "Count it with the starter, and enter the points for each line.",
    Way.CARDS: "Pick the cards of each combination, and name it.",
}


def drill(
    subject: Subject,
    rng: Random,
    ledger: Ledger,
    way: Way = Way.SUBTOTALS,
    *,
    near_miss: bool = False,
    curiosity: dict[str, float] | None = None,
) -> Task:
    """A drill on a mistake does not name it, or the near misses would be no test."""
    if isinstance(subject, Mistake) and subject in IN_THE_SHOW:
        hand = drills.hand_for_mistake(rng, subject, near_miss=near_miss, curiosity=curiosity)
        task = count_drill(hand, ledger, way)
    elif subject in (Skill.HANDS, Skill.CRIBS):
        task = count_drill(drills.whole_hand(rng, crib=subject is Skill.CRIBS), ledger, way)
    elif isinstance(subject, Skill) and subject in _KIND_OF_SKILL:
        task = _one_kind(_KIND_OF_SKILL[subject], rng, ledger, way)
    elif subject is Skill.DISCARDING:
        task = throw_drill(rng, ledger)
    elif subject is Skill.PEGGING:
        task = card_drill(rng, ledger)
    elif subject is Skill.BOARD:
        task = _pegging(rng, ledger)
    elif subject is Skill.MUGGINS:
        task = _muggins(rng, ledger)
    else:
        task = _in_the_play(
            subject, drills.next_move_for(rng, subject, near_miss=near_miss), ledger
        )
    return replace(task, skill=subject)


def own_hand(rng: Random, ledger: Ledger, way: Way) -> Task:
    def typed(cards: Cards) -> Task:
        return count_drill(Hand(cards[:-1], cards[-1]), ledger, way)

    return Task(
        Scene(ledger, Spread(((Pile("Your deck", DECK[:3], face_down=True),),))),
        TypedHandQuestion(tuple(rng.sample(DECK, 5)), False, "Your cards", ()),
        follow=typed,
        title="Deal five cards",
        text="Shuffle your own deck and turn up five cards. Enter them, with the starter last.",
    )


def count_drill(hand: Hand, ledger: Ledger, way: Way) -> Task:
    title = f"Count the {'crib' if hand.crib else 'hand'}"
    return replace(
        counting(ledger, YOU, hand, way, ALL_KINDS), title=title, text=_HOW_TO_COUNT[way]
    )


def _one_kind(kind: Kind, rng: Random, ledger: Ledger, way: Way) -> Task:
    hand = drills.hand_for_kind(rng, kind)
    what = "**crib**" if hand.crib else "hand"
    task = counting(ledger, YOU, hand, way if way is Way.CARDS else Way.TOTAL, (kind,))
    text = f"What does this {what} score for {kind.heading} alone?"
    return replace(task, title=title_of(SKILL_OF_KIND[kind]), text=text)


def _pegging(rng: Random, ledger: Ledger) -> Task:
    hand = next(each for each in iter(lambda: drills.whole_hand(rng), None) if count(each).total)
    show = count(hand)
    scene = Scene(ledger, Counting(hand, IN_LESSONS.label(YOU), rows_of(show)))
    text = f"This hand scores {show.total}. Jump your **back** peg that far past your front one."
    return replace(pegging(scene, show.total), title=f"Peg your {show.total}", text=text)


def _muggins(rng: Random, ledger: Ledger) -> Task:
    hand, claim = drills.miscounted_hand(rng)
    question, view = MugginsQuestion(hand, claim), Counting(hand, IN_LESSONS.label(OPPONENT))
    return Task(
        Scene(ledger, view),
        question,
        Scene(ledger.peg(YOU, question.solution[0]), view),
        news=f"Your opponent claims {claim}.",
        title="Muggins",
        text="Count their hand, and take any points that they missed. If there are none, enter 0.",
    )


def _in_the_play(subject: Subject, upcoming: drills.NextMove, ledger: Ledger) -> Task:
    if subject is Skill.RUNNING_TOTAL:
        play = upcoming.after
        return Task(
            Scene(ledger, Pegging(play, hide_total=True)),
            running_total_question(play),
            Scene(ledger, Pegging(play)),
            title="The running total",
            text="What is the total now?",
        )
    return call_drill(upcoming.play, upcoming.move, ledger)


def call_drill(play: Play, move: Move, ledger: Ledger) -> Task:
    task = calling(Pad(play, ledger), (move,))
    assert task is not None
    if move is GO:
        text = "Neither of you can play. What does the last to play peg for that?"
        return replace(task, follow=None, title="Nobody can play", text=text)
    text = "Give the new running total, and every point that this card scores."
    last = " It is the last of the eight." if play.apply(move)[0].finished else ""
    return replace(task, follow=None, title="Call the card", text=text + last)
