import re

import msgspec
import pytest

from cribtutor.activities.lessons.steps import StepsError, opening_tasks
from cribtutor.activities.lessons.topics import TOPICS, ignored_keys
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.course.lesson_format import AskStep, Lesson
from cribtutor.learning.questions.question import Pick, PickCards
from cribtutor.rules.cards import labels
from cribtutor.rules.notation import parse_cards
from tests.samples import ROOT

CLOSE_GAME = {"hand": "4C 5D 6S KH 9C", "partner": "7D 7H 8C 8S", "scores": [113, 117]}
TWELVE = "3C 4D 5H 5S KD"


def task(about, **keys):
    step = {"kind": "ask", "title": "T", "text": "T", "about": about, **keys}
    return opening_tasks(msgspec.convert({"id": "x", "title": "X", "steps": [step]}, Lesson))[0]


def answer(question):
    match question:
        case Pick():
            return question.options[question.solution]
        case PickCards():
            return labels(question.solution)
    return question.solution[0]


@pytest.mark.parametrize(
    ("about", "keys", "right"),
    [
        ("suit", {"card": "2S"}, "Spades"),
        ("rank", {"card": "7S"}, "Seven"),
        ("value", {"cards": "A 6 Q"}, 17),
        ("to-fifteen", {"cards": "A 4"}, 10),
        ("card", {"cards": "JH JD", "card": "JD"}, "J♦"),
        ("same-suit", {"cards": "2H 3D 4H", "card": "KH"}, "2♥ 4♥"),
        ("same-rank", {"cards": "10H QD KS", "card": "QH"}, "Q♦"),
        ("ten-cards", {"cards": "9H 10D KS AC"}, "10♦ K♠"),
        ("lowest", {"cards": "KH AD 2S AC"}, "A♦ A♣"),
        ("fits", {"given": "K 9 7", "cards": "5H 6H"}, "5♥"),
        ("renege", {"given": "K 9 7", "cards": "4H 5H 6H"}, 4),
        ("next-card", {"given": "K 9 7 go go"}, "Opponent"),
        ("landing", {"scores": [117, 0], "points": 8}, "Hole 121"),
        ("back-peg", {"scores": [27, 0], "points": 7}, "Hole 27"),
        ("last-score", {"scores": [119, 0], "points": 7}, 2),
        ("gap", {"scores": [34, 43]}, 9),
        ("skunk", {"scores": [91, 100]}, "An ordinary loss"),
        ("skunk", {"scores": [100, 90]}, "A skunk"),
        ("skunk", {"scores": [100, 60]}, "A double skunk"),
        ("match-points", {"scores": [100, 90]}, 2),
        ("match-points", {"scores": [100, 90], "skunks": "club"}, 3),
        ("first-count", {"dealer": "you"}, "Opponent"),
        ("crib-owner", {"dealer": "you"}, "You"),
        ("winner", {**CLOSE_GAME, "dealer": "partner"}, "You"),
        ("winner", {**CLOSE_GAME, "dealer": "you"}, "Opponent"),
        ("winner", {**CLOSE_GAME, "dealer": "you", "scores": [0, 0]}, "Nobody yet"),
        ("muggins", {"hand": TWELVE, "claimed": 8, "called": 6}, 4),
        ("muggins", {"hand": TWELVE, "claimed": 8, "called": 2}, 2),
        ("muggins", {"hand": TWELVE, "claimed": 14}, 0),
        ("pegged", {"hand": TWELVE, "claimed": 14}, 12),
        ("cards-dealt", {"players": 3}, 5),
        ("cards-thrown", {"players": 2}, 2),
        ("cards-to-crib", {"players": 3}, 1),
        ("cards-to-crib", {"players": 4}, 0),
        ("impossible", {"numbers": [24, 25, 28]}, "25"),
        ("commonest", {"numbers": [0, 4, 8]}, "4"),
        ("average", {}, 5),
        ("how-often", {"points": 29}, "About 1 in 3,200,000"),
        ("how-often", {"points": 4}, "About 1 in 4.6"),
    ],
)
def test_the_engine_gives_the_answer(about, keys, right):
    assert answer(task(about, **keys).question) == right


def test_the_course_asks_about_every_topic_but_the_one_that_peg_steps_replace():
    steps = (step for lesson in course() for step in lesson.steps)
    asked = {step.about for step in steps if isinstance(step, AskStep)}
    assert set(TOPICS) - asked == {"landing"}


def test_the_pegs_move_only_once_the_answer_is_out():
    muggins = task("muggins", hand=TWELVE, claimed=8)
    assert (muggins.scene.ledger.scores, muggins.after.ledger.scores) == ((0, 0), (4, 8))
    assert task("winner", dealer="partner", **CLOSE_GAME).after.ledger.scores == (121, 117)


def test_a_wrong_pick_names_the_stray_card_but_not_the_missing_one():
    hint = task("ten-cards", cards="9H 10D KS").question.check(parse_cards("9H 10D")).hint
    assert "Put back 9♥." in hint
    assert "K♠" not in hint


@pytest.mark.parametrize(
    ("about", "keys", "words"),
    [
        ("landing", {}, "needs `points`"),
        ("suit", {"card": "5"}, "needs a suit"),
        ("ten-cards", {"cards": "2H 3H"}, "None of 2♥ and 3♥"),
        ("to-fifteen", {"cards": "K Q"}, "No one card"),
        ("fits", {"cards": "2H"}, "needs a play"),
        ("fits", {"given": "2H", "cards": "2H"}, "twice"),
        ("cards-dealt", {"players": 5}, "not 5"),
        ("impossible", {"numbers": [19, 25]}, "Exactly one"),
        ("how-often", {"points": 30}, "No hand scores 30"),
    ],
)
def test_a_question_without_an_answer_is_refused(about, keys, words):
    with pytest.raises(StepsError, match=words):
        task(about, **keys)


@pytest.mark.parametrize("about", TOPICS)
def test_the_manual_lists_the_keys_that_a_topic_declares(about):
    manual = (
        (ROOT / "docs" / "lesson-format.md").read_text(encoding="utf-8").partition("## Topics")[2]
    )
    rows = (line.split("|")[1:-1] for line in manual.splitlines() if line.startswith("| `"))
    keys = next(keys for topics, _, keys in rows if f"`{about}`" in topics)
    assert set(re.findall(r"`(\w+)`", keys.partition(":")[0])) == set(TOPICS[about].keys.split())


@pytest.mark.parametrize(
    ("about", "keys", "ignored"),
    [
        ("to-go", {"who": "partner", "partner": "banana"}, ["partner", "who"]),
        ("to-go", {"hand": TWELVE, "cards": "banana"}, ["cards"]),
        ("to-go", {"leader": "partner"}, ["leader"]),
        ("to-go", {"given": "K", "leader": "partner"}, []),
        ("landing", {"points": 0, "who": "partner", "card": "5H"}, []),
        ("first-count", {"dealer": "you", "card": "banana", "skunks": "off"}, ["card", "skunks"]),
    ],
)
def test_a_key_that_would_be_ignored_is_named_and_changes_nothing(about, keys, ignored):
    assert ignored_keys(AskStep(title="T", text="T", about=about, **keys)) == ignored
    heeded = {key: value for key, value in keys.items() if key not in ignored}
    assert task(about, **keys) == task(about, **heeded)


def test_each_of_two_cards_without_suits_must_be_picked():
    question = task("same-rank", cards="5 5 K", card="5").question
    assert not question.check(parse_cards("5")).correct
    assert question.check(parse_cards("5 5")).correct
