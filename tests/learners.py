"""Simulated learners, who count as their mistakes dictate and sometimes slip."""

from datetime import UTC, datetime, timedelta

from cribtutor.activities.lessons.student import Student
from cribtutor.activities.practice.modes import Today
from cribtutor.learning.diagnosis.miscalls import miscall
from cribtutor.learning.diagnosis.miscounts import miscount
from cribtutor.learning.diagnosis.mistakes import IN_THE_SHOW
from cribtutor.learning.questions.on_the_play import CallQuestion
from cribtutor.learning.questions.on_the_show import CountQuestion, SubtotalsQuestion
from cribtutor.learning.schedule.skills import Skill
from cribtutor.rules.cards import DECK
from cribtutor.rules.show import Hand

START = datetime(2026, 3, 14, 12, tzinfo=UTC)
SLIP_RATE = 0.1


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


def slipped(numbers, rng):
    """One number out by 1 or 2, either way."""
    numbers, place = list(numbers), rng.randrange(len(numbers))
    numbers[place] += rng.choice([by for by in (-2, -1, 1, 2) if numbers[place] + by >= 0])
    return tuple(numbers)


def answer_of(question, mistakes):
    if isinstance(question, CountQuestion):
        show = miscount(question.hand, tuple(m for m in mistakes if m in IN_THE_SHOW))
        subtotals = tuple(map(show.subtotal, question.kinds))
        return subtotals if isinstance(question, SubtotalsQuestion) else (sum(subtotals),)
    if isinstance(question, CallQuestion):
        return question.played.total, miscall(
            question.play.apply(question.card)[0].played, mistakes
        )
    if question.skill == Skill.GO and "go-forgotten" in mistakes:
        return (0,)
    return question.solution


def settle(practice, answer):
    """Give one answer, see the right one if that was wrong, and go on."""
    question = practice.exercise.question
    practice.answer(answer)
    if practice.exercise.question is question and not practice.finished:
        if not practice.exercise.settled:
            practice.show_me()
        practice.next()


def drills_until_found_out(database, mistake, rng, mode=Today, most=400):
    """Every drill counts, whether it is a hand or a card in the play."""
    student, drills = Student(database, Clock()), 0
    while True:
        practice = mode(student, rng)
        while not practice.finished:
            answer, drills = answer_of(practice.exercise.question, (mistake,)), drills + 1
            settle(practice, slipped(answer, rng) if rng.random() < SLIP_RATE else answer)
            if mistake in student.knowledge.suspected() or drills == most:
                return drills
