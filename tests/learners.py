"""Simulated learners, who count as their mistakes dictate and sometimes slip."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import islice

from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.modes import Today
from cribtutor.learning.counting.verdict import Row
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.diagnosis.beliefs import revised
from cribtutor.learning.diagnosis.causes import Diagnosis
from cribtutor.learning.diagnosis.miscalls import miscall, mistotal
from cribtutor.learning.diagnosis.miscounts import Miscounter
from cribtutor.learning.diagnosis.mistakes import IN_THE_SHOW, Mistake
from cribtutor.learning.questions.on_the_play import CallQuestion
from cribtutor.learning.questions.on_the_show import CountQuestion, count_question
from cribtutor.learning.questions.question import NumberQuestion
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.cards import DECK
from cribtutor.rules.show import Hand

START = datetime(2026, 3, 14, 12, tzinfo=UTC)
SLIP_RATE = 0.1
FAR_FETCHED = {Mistake.FIFTEENS_AS_ONE, Mistake.FACE_VALUES, Mistake.STARTER_IGNORED}


class Clock:
    def __init__(self):
        self.now = START

    def __call__(self):
        return self.now

    def move(self, **span):
        self.now += timedelta(**span)


def random_hand(rng):
    """One count in three is a crib, as in a game."""
    five = rng.sample(DECK, 5)
    return Hand(tuple(five[:4]), five[4], rng.random() < 1 / 3)


def random_hands(rng, number=None):
    return islice(iter(lambda: random_hand(rng), None), number)


def misadded(numbers, rng):
    """One number out by 1 or 2, either way."""
    numbers, place = list(numbers), rng.randrange(len(numbers))
    numbers[place] += rng.choice([by for by in (-2, -1, 1, 2) if numbers[place] + by >= 0])
    return tuple(numbers)


def slipped(question, mistakes, rng):
    """Four slips in five drop one to three combinations, and the rest are in the adding.

    Any combination is as easily dropped as another, which is not what the diagnosis assumes.
    """
    answer = answer_of(question, mistakes)
    if not isinstance(question, CountQuestion):
        return misadded(answer, rng)
    found = Miscounter(question.hand, question.kinds).combinations(mistakes)
    if not found or rng.random() < 0.2:
        return misadded(answer, rng)
    lines = list(answer)
    for lost in rng.sample(found, min(len(found), *rng.choices((1, 2, 3), (75, 20, 5)))):
        line = question.kinds.index(lost.kind) if question.adds_up else 0
        lines[line] = max(0, lines[line] - lost.points)
    return tuple(lines)


def answer_of(question, mistakes):
    if isinstance(question, CountQuestion):
        counter = Miscounter(question.hand, question.kinds)
        return counter.subtotals(mistakes) if question.adds_up else (counter.total(mistakes),)
    if isinstance(question, CallQuestion):
        played = question.play.apply(question.card)[0].played
        total = mistotal(played) if Mistake.POINTS_IN_TOTAL in mistakes else played[-1].total
        return total, miscall(played, mistakes)
    if question.skill == Skill.GO and Mistake.GO_FORGOTTEN in mistakes:
        return (0,)
    return question.solution


def attempt(question, mistakes, rng, slip_rate=SLIP_RATE):
    slips = isinstance(question, NumberQuestion) and rng.random() < slip_rate
    return slipped(question, mistakes, rng) if slips else answer_of(question, mistakes)


@dataclass(frozen=True)
class WrongCount:
    """`mistaken` says that a mistake changed the answer, whether or not a slip did too."""

    diagnosis: Diagnosis
    rows: tuple[Row, ...]
    short: bool
    mistaken: bool

    @property
    def far_fetched(self):
        """Whether the window puts such a cause first."""
        return self.diagnosis.mistake in FAR_FETCHED

    @property
    def far_fetched_in_list(self):
        """`check` lists no slip for a count that is over, so its first can be another cause."""
        return next(iter(self.diagnosis.by_id), None) in FAR_FETCHED

    def place_of(self, mistake):
        """Its place among the mistakes that `check` lists, from 0."""
        named = [name for name in self.diagnosis.by_id if name != "overlooked"]
        return named.index(mistake) if mistake in named else len(Mistake)


def wrong_counts(way, mistakes, rng, hands, *, slip_rate=SLIP_RATE, remembered=True):
    """One learner counts these hands, each diagnosed in the light of those before, or afresh."""
    beliefs = {}
    for hand in hands:
        question = count_question(hand, way)
        answer = attempt(question, mistakes, rng, slip_rate)
        if answer == question.solution and not remembered:
            continue
        verdict, diagnosis = question.check(answer), question.diagnose(answer, beliefs)
        if remembered:
            beliefs = revised(
                beliefs, diagnosis.exposed, diagnosis.chances, correct=verdict.correct
            )
        if not verdict.correct:
            short = sum(answer) < question.show.total
            mistaken = answer_of(question, mistakes) != question.solution
            yield WrongCount(diagnosis, diagnosis.marked(verdict.rows), short, mistaken)


def first_slips(way, rng, number):
    """Slips by learners of whom nothing is known."""
    return list(
        wrong_counts(way, (), rng, random_hands(rng, number), slip_rate=1, remembered=False)
    )


def places_of(mistake, way, rng, hands, number):
    """Where the mistake is listed, for each of so many wrong counts that it alone caused."""
    counts = wrong_counts(way, (mistake,), rng, hands, slip_rate=0, remembered=False)
    return [wrong.place_of(mistake) for wrong in islice(counts, number)]


def counts_until_told(mistake, way, rng, hands):
    """How many counts the mistake spoils, up to the one that puts it first."""
    spoiled = 0
    for wrong in wrong_counts(way, (mistake,), rng, hands):
        spoiled += wrong.mistaken
        if wrong.mistaken and wrong.diagnosis.mistake is mistake:
            return spoiled
    raise AssertionError(f"{mistake} was never put first")


def shown_by(way):
    """The mistakes that can show in this way of counting."""
    return [m for m in IN_THE_SHOW if way is Way.SUBTOTALS or m is not Mistake.COUNT_SO_FAR]


def settle(practice, answer):
    """Give one answer, see the right one if that was wrong, and go on."""
    question = practice.exercise.question
    practice.answer(answer)
    if practice.exercise.question is question and not practice.finished:
        if not practice.exercise.settled:
            practice.show_me()
        practice.next()


def practicing(student, mistake, rng, mode=Today):
    """The first try at each drill, without end, by a learner who has the mistake and slips."""
    while True:
        practice = mode(student, rng)
        while not practice.finished:
            exercise, beliefs = practice.exercise, student.knowledge.beliefs
            answer = attempt(exercise.question, (mistake,), rng)
            settle(practice, answer)
            yield exercise.submit(answer, beliefs)


def drills_until_found_out(database, mistake, rng, mode=Today, most=400):
    """Every drill counts, whether it is a hand or a card in the play."""
    student = Student(database, Clock())
    drills = enumerate(practicing(student, mistake, rng, mode), 1)
    return next(n for n, _ in drills if mistake in student.knowledge.suspected() or n == most)


def misses_until_told(database, mistake, rng):
    """Every wrong answer in today's practice, slips too, up to the one that puts it first."""
    tries = practicing(Student(database, Clock()), mistake, rng)
    misses = enumerate((tried for tried in tries if tried.missed), 1)
    return next(n for n, tried in misses if tried.diagnosis.mistake is mistake)
