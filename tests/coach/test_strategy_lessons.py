"""What the strategy lessons say, held against the coach's figures."""

import re
import tomllib
from functools import cache
from random import Random
from statistics import mean

import pytest

from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.coach.discards import analyze_discards
from cribtutor.coach.pegging import analyze_play
from cribtutor.coach.win_chances import win_chance
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.questions.on_strategy import BestThrowQuestion, StrategyQuestion
from cribtutor.rules.cards import DECK
from cribtutor.rules.notation import parse_cards
from tests.samples import ROOT

# By step id, the ranks that the text recommends.
ADVICE = {
    "choosing-a-keep": {
        "start-with-sure-points": ["9 K"],
        "runs-grow": ["Q Q"],
        "fives-and-ten-cards": ["2 9"],
        "two-cards-for-a-five": ["7 9"],
        "look-at-the-suits": ["9 K"],
        "the-fourth-card": ["7 K"],
        "think-of-the-play": ["8 J"],
        "on-your-own": ["2 K"],
    },
    "whose-crib": {
        "feed-your-crib": ["7 8"],
        "the-other-way-around": ["7 K"],
        "the-richest-throw": ["5 5"],
        "too-rich-to-give": ["3 9"],
        "a-hidden-five": ["2 3"],
        "break-up-the-hand": ["10 Q"],
        "pay-when-it-is-worth-it": ["7 8"],
        "on-your-own": ["3 5"],
        "and-once-more": ["3 8"],
    },
    "leads-and-replies": {
        "a-safe-lead": ["2"],
        "lead-from-a-pair": ["8"],
        "answer-a-ten-card": ["5"],
        "stay-out-of-reach": ["K"],
        "score-and-stay-safe": ["9"],
        "keep-off-21": ["9"],
        "play-for-the-go": ["9"],
        "on-your-own": ["5"],
    },
    "board-position": {
        "ahead-play-off": ["7 Q"],
        "behind-play-on": ["10 Q"],
        "stay-in-front": ["2 9"],
        "take-the-pair": ["4"],
        "leave-the-pair": ["K", "9"],
    },
    "last-street": {
        "forget-their-crib": ["5 5"],
        "hope-for-the-cut": ["5 7"],
        "keep-cards-to-peg": ["10 K"],
        "the-dealer-must-peg": ["J Q"],
        "take-the-win": ["9"],
        "give-nothing-away": ["4"],
        "refuse-a-fifteen": ["K"],
        "already-enough": ["Q"],
    },
}
CLEAR_POINTS, CLEAR_CHANCE = 0.6, 0.015


def ranks(cards):
    return tuple(sorted(card.rank for card in cards))


@cache
def decisions():
    return {
        (lesson.id, step.id): task.question
        for lesson in course()
        if lesson.part == "Strategy"
        for step, task in zip(lesson.steps, opening_tasks(lesson), strict=True)
        if isinstance(task.question, StrategyQuestion)
    }


@cache
def choices(lesson, step):
    """By their ranks: what each choice is worth for the step's aim, its cards, and its figures."""
    question = decisions()[lesson, step]
    view, to_win = question.view, question.to_win
    if isinstance(question, BestThrowQuestion):
        keeps = analyze_discards(view.hand, dealer=view.dealer, scores=view.scores)
        rows = [(each.win if to_win else each.net, each.throw, each) for each in keeps]
    else:
        rows = [
            (each.win if to_win else each.value, each.card, each) for each in analyze_play(view)
        ]
    rows.sort(key=lambda row: row[0])
    return {ranks(row[1] if isinstance(row[1], tuple) else [row[1]]): row for row in rows}


def figures(lesson, step, choice):
    return choices(lesson, step)[ranks(parse_cards(choice))][2]


def test_every_decision_is_pinned():
    assert set(decisions()) == {(lesson, step) for lesson in ADVICE for step in ADVICE[lesson]}


@pytest.mark.parametrize(
    ("lesson", "step"), [(lesson, step) for lesson in ADVICE for step in ADVICE[lesson]]
)
def test_the_advice_is_accepted_and_clearly_best(lesson, step):
    question, others = decisions()[lesson, step], dict(choices(lesson, step))
    advised = [others.pop(ranks(parse_cards(choice))) for choice in ADVICE[lesson][step]]
    margin = min(row[0] for row in advised) - max(row[0] for row in others.values())
    assert margin >= (CLEAR_CHANCE if question.to_win else CLEAR_POINTS)
    assert all(question.check(row[1]).correct for row in advised)
    assert not any(question.check(row[1]).correct for row in others.values())


@pytest.mark.parametrize(
    ("lesson", "step", "choice", "figure", "least", "most"),
    [
        ("choosing-a-keep", "start-with-sure-points", "9 K", "hand", 14.5, 15.5),
        ("choosing-a-keep", "on-your-own", "2 K", "hand", 14.5, 15),
        ("whose-crib", "feed-your-crib", "7 8", "crib", 6, 7),
        ("whose-crib", "the-richest-throw", "5 5", "crib", 8.5, 9.5),
        ("whose-crib", "a-hidden-five", "2 3", "crib", 6, 7),
        ("last-street", "hope-for-the-cut", "5 7", "win", 0.02, 0.15),
        ("last-street", "take-the-win", "9", "win", 0.999, 1),
    ],
)
def test_a_quoted_figure(lesson, step, choice, figure, least, most):
    assert least <= getattr(figures(lesson, step, choice), figure) <= most


@pytest.mark.parametrize(
    ("lesson", "step", "choice", "other", "gains"),
    [
        ("choosing-a-keep", "the-fourth-card", "7 K", "7 9", {"hand": 0, "crib": -1}),
        ("choosing-a-keep", "think-of-the-play", "8 J", "A 8", {"hand": -1, "pegging": 2}),
        ("whose-crib", "too-rich-to-give", "3 9", "5 5", {"hand": -5}),
        ("whose-crib", "break-up-the-hand", "10 Q", "2 3", {"hand": -2, "crib": -3}),
        ("whose-crib", "and-once-more", "3 8", "3 5", {"hand": -1, "crib": -2}),
        ("board-position", "ahead-play-off", "7 Q", "10 Q", {"net": -1, "crib": -1}),
        ("board-position", "stay-in-front", "2 9", "10 10", {"net": -1}),
    ],
)
def test_a_quoted_difference(lesson, step, choice, other, gains):
    ours, theirs = figures(lesson, step, choice), figures(lesson, step, other)
    assert {name: round(getattr(ours, name) - getattr(theirs, name)) for name in gains} == gains


def test_holding_two_fives_gains_in_the_crib_and_in_the_play():
    held, given = (figures("whose-crib", "too-rich-to-give", throw) for throw in ("3 9", "5 5"))
    assert given.crib - held.crib > given.hand - held.hand
    assert held.pegging > given.pegging


def test_playing_on_keeps_the_biggest_hand():
    step = "board-position", "behind-play-on"
    assert figures(*step, "10 Q").hand == max(row[2].hand for row in choices(*step).values())


def test_a_balk_can_cost_more_than_it_saves():
    step = "whose-crib", "pay-when-it-is-worth-it"
    best = figures(*step, "7 8")
    others = [row[2] for row in choices(*step).values() if row[2] is not best]
    assert all(best.hand - each.hand > best.crib - each.crib for each in others)


def test_a_five_is_the_worst_lead():
    step = "leads-and-replies", "a-safe-lead"
    assert figures(*step, "5").value == min(row[0] for row in choices(*step).values())


def test_leaving_21_is_the_worst_play():
    step = "leads-and-replies", "keep-off-21"
    assert figures(*step, "4").value == min(row[0] for row in choices(*step).values())


def test_a_thrown_pair_makes_a_bigger_crib():
    step = "board-position", "stay-in-front"
    assert figures(*step, "2 9").crib < min(figures(*step, pair).crib for pair in ("4 4", "10 10"))


def test_the_other_keeps_have_almost_no_chance():
    assert sorted(row[0] for row in choices("last-street", "hope-for-the-cut").values())[-2] < 0.02


def test_the_quoted_chances_of_winning():
    assert win_chance(98, 86, dealer=False) == pytest.approx(4 / 5, abs=0.05)
    assert win_chance(100, 100, dealer=True) == pytest.approx(3 / 4, abs=0.05)


def test_ordinary_deals_early_in_a_game():
    rng, kept, costs = Random(0), [], []
    for deal in range(200):
        keeps = analyze_discards(tuple(rng.sample(DECK, 6)), dealer=deal % 2 == 0, scores=(10, 10))
        kept.append(max(keeps, key=lambda each: each.net))
        costs.append(keeps[0].win - kept[-1].win)
    assert round(mean(each.hand for each in kept)) == 8
    assert 4 <= mean(each.crib for each in kept) <= 5
    assert mean(cost < 0.006 for cost in costs) >= 0.95


def test_every_chance_in_a_teacher_s_notes_is_that_of_one_of_the_choices():
    quoted = []
    for lesson in ("board-position", "last-street"):
        path = ROOT / "lessons" / f"{lesson}.toml"
        for step in tomllib.loads(path.read_text(encoding="utf-8"))["steps"]:
            for percent in map(int, re.findall(r"(\d+)%", str(step))):
                chances = [100 * row[0] for row in choices(lesson, step["id"]).values()]
                quoted.append((step["id"], min(abs(percent - each) for each in chances)))
    assert len(quoted) > 8
    assert [step for step, error in quoted if error > 0.6] == []
