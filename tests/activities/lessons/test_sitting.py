import sqlite3
from contextlib import closing

import msgspec
import pytest

from cribtutor.activities.lessons.free_round import OWN_DECK, SHUFFLE
from cribtutor.activities.lessons.sitting import LessonSitting
from cribtutor.activities.lessons.steps import check_lesson_file, opening_tasks
from cribtutor.activities.scene import Pegging
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.learning.questions.moves import Choice
from cribtutor.learning.questions.on_the_play import CallQuestion
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import parse_card, parse_cards
from cribtutor.rules.play import Play
from tests.samples import DATA, find_lesson, played

HEAD = 'id = "x"\ntitle = "X"\n[[steps]]\ntitle = "One"\ntext = "Words."\n'

NAMED_STEP = '\n[[steps]]\nkind = "read"\nid = "a"\ntitle = "T"\ntext = "T"'


def walk(sitting, choice=None):
    """The sitting at every point on the way to the end, answering rightly."""
    while not sitting.finished:
        yield sitting
        if sitting.exercise.settled:
            sitting.next()
        elif choice is not None and isinstance(sitting.exercise.question, Choice):
            sitting.answer(choice)
        else:
            sitting.answer(sitting.exercise.question.solution)


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)
def test_steps_are_short_and_most_ask_for_something(lesson):
    assert max(len(text.split()) for step in lesson.steps for text in (step.text, step.then)) <= 60
    assert len(lesson.steps) >= 8
    asking = [task for task in opening_tasks(lesson) if task.question]
    assert len(asking) > len(lesson.steps) / 2


def test_the_practice_round_shows_every_score_of_the_play_and_ends_at_121(student):
    sitting = LessonSitting(student, find_lesson("practice-round"))
    scenes = [each.exercise.scene for each in walk(sitting)]
    plays = [scene.view.play for scene in scenes if isinstance(scene.view, Pegging)]
    reasons = {str(reason) for play in plays for e in play.played for reason in e.reasons}
    assert reasons >= {"fifteen", "pair", "three of a kind", "run of 3", "go", "thirty-one"}
    assert "last card" in reasons
    assert (121, 119) in [scene.ledger.scores for scene in scenes]


@pytest.mark.parametrize("choice", [SHUFFLE, OWN_DECK])
@pytest.mark.parametrize("seed", range(4))
def test_unscripted_rounds_go_on_to_the_end_of_a_game(student, choice, seed):
    lesson = find_lesson("practice-round")
    *_, last = walk(LessonSitting(student, lesson, len(lesson.steps) - 1, seed), choice)
    assert (last.title, max(last.exercise.scene.ledger.scores)) == ("Game over", 121)


def test_a_wrong_answer_gets_another_try_and_the_peg_waits(student):
    lesson = find_lesson("counting-routine")
    sitting = LessonSitting(student, lesson, lesson.place_of("count-it-yourself"))
    sitting.answer((4, 2, 6, 0, 1))
    once = sitting.exercise
    assert (once.scene.ledger.scores, once.scene.view.chart) == ((0, 0), ())
    sitting.next()
    assert sitting.exercise == once
    sitting.answer((6, 2, 6, 0, 1))
    twice = sitting.exercise
    assert (twice.missed, twice.scene.ledger.scores, len(twice.scene.view.chart)) == (
        True,
        (17, 0),
        8,
    )
    sitting.next()
    assert student.bookmarks.step(lesson) == lesson.place_of("count-it-yourself") + 1
    sitting.back()
    assert sitting.exercise == twice


def test_a_lesson_of_format_1_still_plays(student):
    lesson = check_lesson_file(DATA / "lesson-format-1.toml")
    assert {each.step for each in walk(LessonSitting(student, lesson))} == set(range(12))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD + 'kind = "count"\nhand = "5h 5h 4c 6s jh"', "step 1: 5♥ is there twice"),
        (HEAD + 'kind = "read"\nanswer = 4', "step 1: there is no such key as `answer`"),
        (HEAD + 'kind = "dance"', "step 1: there is no such choice as 'dance'"),
        (HEAD + 'kind = "scratchpad"\ncards = "K Q 8 4"', "step 1: 4 on 28 makes 32"),
        (
            HEAD + 'kind = "ask"\nabout = "luck"',
            "step 1: there is no such choice as 'luck', in `about`",
        ),
        (
            HEAD + 'kind = "read"' + 2 * NAMED_STEP,
            "step 3: An earlier step has the id “a”",
        ),
        (HEAD + 'kind = "show"', "step 1: This step needs a deal"),
        ("format = 99", "needs a newer Cribtutor"),
        ("id = ", "not valid TOML"),
    ],
)
def test_a_broken_lesson_is_refused_with_its_step_and_cause(tmp_path, text, words):
    path = tmp_path / "mine.toml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(CribbageError, match=f"mine.toml: .*{words}"):
        check_lesson_file(path)


def test_a_go_that_is_certain_is_called_with_its_card():
    hands = (parse_cards("2S 7D 8H 9H"), parse_cards("KS KH KD QS"))
    play = played("9H KS 8H go", Play(hands=hands))
    assert CallQuestion(play, hands[0][0]).solution == (29, 1)


@pytest.mark.parametrize("subtotals", [(8, 2, 6, 0, 1), (4, 2, 6, 0, 1)], ids=["right", "wrong"])
def test_a_verdict_does_not_wait_for_the_disk(student, subtotals):
    lesson = find_lesson("counting-routine")
    step = lesson.place_of("count-it-yourself")
    sitting = LessonSitting(student, lesson, step)
    student.database.flush_soon = lambda: None
    with closing(sqlite3.connect(student.database.path)) as disk:
        before = list(disk.iterdump())
        sitting.answer(subtotals)
        assert list(disk.iterdump()) == before
    assert "whole-hands" in student.knowledge.skills
    assert student.bookmarks.missed(lesson) == (() if subtotals[0] == 8 else (step,))


def test_a_recap_shows_the_growth_of_the_skills_that_were_tested(student):
    def growth():
        *_, sitting = walk(LessonSitting(student, find_lesson("fifteens")))
        return sitting.recap().growth

    (first,), (second,) = growth(), growth()
    assert (first.skill, first.before, second.before) == ("fifteens", None, first.now)


SUITED_DEAL = {"you": "5H 5D 5S 8H TS KH", "partner": "AC 4D 6S 9C JD QS"}
UNSUITED_DEAL = {"you": "5 5 5 8 T K", "partner": "A 4 6 9 J Q"}


def scripted_deal(hands, throw, starter, play):
    steps = [
        {"kind": "deal", "dealer": "partner", **hands},
        {"kind": "throw", "you": throw, "partner": "A 9"},
        {"kind": "cut", "starter": starter},
        {"kind": "play", "cards": play},
    ]
    worded = [{"title": "T", "text": "T", **step} for step in steps]
    return opening_tasks(msgspec.convert({"id": "x", "title": "X", "steps": worded}, Lesson))


@pytest.mark.parametrize(
    ("hands", "throw", "play", "thrown", "kept", "led"),
    [
        (SUITED_DEAL, "T K", "8 6", "TS KH", "5♥ 5♦ 5♠ 8♥", "8H"),
        (UNSUITED_DEAL, "TS KH", "8H 6S", "T K", "5 5 5 8", "8"),
        (UNSUITED_DEAL, "5 K", "8 6", "5 K", "5 5 8 10", "8"),
    ],
)
def test_a_scripted_move_takes_the_cards_that_were_dealt_however_it_names_them(
    hands, throw, play, thrown, kept, led
):
    _, throwing, _, playing = scripted_deal(hands, throw, "2C", play)
    assert throwing.question.check(parse_cards(thrown)).correct
    assert throwing.question.explain().detail == f"That leaves you {kept}."
    assert playing.question.solution == parse_card(led)
    assert playing.question.check(parse_card(led)).correct


def test_without_suits_a_card_is_not_mistaken_for_the_starter_or_for_its_twin():
    *_, playing = scripted_deal(UNSUITED_DEAL, "T K", "5", "5 6")
    five = parse_card("5")
    assert playing.question.check(five).correct
    (hand, *_), *_ = playing.follow(five).scene.view.rows
    assert hand.cards == parse_cards("5 5 8")
