from random import Random

import pytest
from msgspec import structs

from cribtutor.activities.editor import fields
from cribtutor.activities.editor.editing import Editing
from cribtutor.activities.editor.forms import KINDS, every_field
from cribtutor.activities.editor.pages import pages_of, shown_fields
from cribtutor.activities.editor.proof import WHOLE_PAGE, proof_of
from cribtutor.activities.editor.rehearsal import Rehearsal, slides_of
from cribtutor.activities.editor.topic_names import TOPIC_NAMES
from cribtutor.activities.lessons.steps import opening_tasks, warnings_on
from cribtutor.activities.lessons.topics import TOPICS
from cribtutor.learning.course.draft_format import Answers
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.course.lesson_format import AnyStep, AskStep, Lesson, Room

# An `ask` step may leave these out, and the editor then writes what that means.
IMPLIED = {"who": "you", "leader": "you", "skunks": "on"}


def without_what_is_implied(step):
    if not isinstance(step, AskStep):
        return step
    return structs.replace(step, **{k: None for k, v in IMPLIED.items() if getattr(step, k) == v})


def add(editing, kind, **entries):
    editing.add(kind)
    for key, entry in entries.items():
        editing.enter(key, entry)
    return {key: each.words for key, each in editing.proof.problems[editing.place].items()}


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)
def test_a_lesson_of_the_course_comes_through_the_editor_whole(lesson):
    proof = proof_of(pages_of(lesson))
    assert not proof.unfinished
    before, after = (
        structs.replace(each, steps=tuple(map(without_what_is_implied, each.steps)))
        for each in (lesson, proof.lesson)
    )
    assert after == before


@pytest.mark.parametrize("struct", AnyStep.__args__)
def test_every_key_of_every_kind_of_step_has_a_field(struct):
    keys = {*struct.__struct_fields__, *(f"room.{key}" for key in Room.__struct_fields__)}
    fielded = {key for field in every_field(struct.__struct_config__.tag) for key in field.keys}
    assert keys - fielded == {"id", "teaches", "room"}


def test_every_topic_has_a_name():
    assert TOPIC_NAMES.keys() == TOPICS.keys()


@pytest.mark.parametrize(
    "kind", ["count", "ask", "peg", "scratchpad", "keep", "card", "deal", "round"]
)
def test_a_new_step_starts_as_one_that_works(editing, kind):
    assert add(editing, kind) == {}


@pytest.mark.parametrize(
    ("kind", "entries", "key", "words"),
    [
        ("count", {"hand": "5h 5h 4c 6s jh"}, "hand", "5♥ is there twice"),
        ("count", {"only": ()}, "only", "at least one"),
        ("count", {"scores": ("100", "")}, "scores", "both scores"),
        ("count", {"scores": ("121", "3")}, "scores", "from 0 to 120"),
        ("count", {"title": "  "}, "title", "heading"),
        ("peg", {"points": "30"}, "points", "from 1 to 29"),
        ("scratchpad", {"cards": "K Q 8 4"}, "cards", "makes 32"),
        ("scratchpad", {"given": "K Q 8 4", "cards": "AH"}, "given", "makes 32"),
        ("ask", {"about": "impossible", "numbers": "2, 4"}, "numbers", "one of the numbers must"),
        ("ask", {"about": "how-often", "points": "19"}, "points", "No hand scores 19"),
        ("ask", {"about": "suit"}, "card", "Type the card"),
        ("choice", {"text": "?", "options": Answers(("a", " "), 0)}, "options", "at least two"),
        ("choice", {"text": "?", "options": Answers(("a", "", "b"), 1)}, "options", "Press Right"),
        ("choice", {"text": "?", "options": Answers(("a", "a "), 0)}, "options", "answers are the"),
        ("show", {}, WHOLE_PAGE, "needs a deal"),
    ],
)
def test_a_problem_is_put_beside_its_field(editing, kind, entries, key, words):
    problems = add(editing, kind, **entries)
    assert list(problems) == [key]
    assert words in problems[key]


def test_a_card_that_was_not_dealt_is_blamed_on_the_field_that_has_it(editing):
    add(editing, "deal")
    assert list(add(editing, "throw", you="2H 3C", partner="AC KD")) == ["partner"]
    editing.enter("partner", "AC 4D")
    add(editing, "cut", starter="5S")
    assert editing.reminder.splitlines()[1] == "The opponent’s hand: 6♠ 9♣ J♦ Q♠"
    assert not editing.proof.unfinished


def test_steps_after_a_broken_deal_point_to_it(editing):
    add(editing, "deal", you="2H")
    add(editing, "throw", you="2H 3C", partner="AC 4D")
    assert "goes on from step 2" in add(editing, "cut", starter="5S")[WHOLE_PAGE]


def test_blank_answers_are_passed_over(editing):
    add(editing, "choice", text="Which?", options=Answers(("", "Two", "", "Four"), 3))
    question = opening_tasks(editing.proof.lesson)[1].question
    assert (question.options, question.solution) == (("Two", "Four"), 1)
    assert question.hint


def test_an_unfinished_step_is_sketched_with_its_cards_so_far(editing):
    add(editing, "count", text="Nearly", hand="5h 6h")
    step = editing.proof.lesson.steps[1]
    assert (step.text, step.cards, editing.proof.sketched) == ("Nearly", "5♥ 6♥", {2})


def test_what_another_topic_needed_is_remembered_but_not_written(editing):
    add(editing, "ask", cards="2H 3H", about="suit", card="QH")
    assert (editing.proof.lesson.steps[1].cards, [*warnings_on(editing.proof.lesson)]) == (None, [])
    editing.enter("about", "value")
    assert editing.proof.lesson.steps[1].cards == "2H 3H"


def test_cards_that_a_file_shows_beside_a_topic_are_kept():
    step = AskStep(title="T", text="?", about="suit", card="5H", hand="2C 3C 4C 6D 5H")
    lesson = Lesson(id="a", title="A", steps=(step,))
    assert proof_of(pages_of(lesson)).lesson == lesson


TYPED = (
    *("", " ", ".", "x", "go", "0", "2", "19", "29", "120", "121", "-1", "19 4", "4 4", "(5H)"),
    *("5H", "J", "2H 3C", "AC 4D", "K Q 9 go go 4", "4H 5D JC KS", "5 5 5 5", "4C 5D 6S JH 5H"),
    *("5 5 5 J 5", "A 2 3 4 5 6", "5H 5D 6C 7C 9S JH", "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH"),
)


def any_entry(field, rng):
    match field:
        case fields.OneOf():
            return rng.choice(list(field.options))
        case fields.SomeOf():
            return tuple(each for each in field.options if rng.random() < 0.6)
        case fields.OnOff():
            return rng.random() < 0.5
        case fields.Scores():
            return tuple(rng.choices(("", "0", "60", "119", "120"), k=2))
        case fields.AnswerList():
            return Answers(tuple(rng.choices(TYPED, k=rng.randrange(7))), rng.randrange(3))
    return rng.choice(TYPED)


@pytest.mark.parametrize("kind", KINDS)
def test_whatever_is_entered_can_be_previewed_and_no_problem_speaks_of_a_key(library, kind):
    rng, rehearsal = Random(kind), Rehearsal()
    editing = Editing.new(library)
    add(editing, "deal")
    add(editing, kind)
    for _ in range(400 if kind == "ask" else 40):
        own = [each for each in shown_fields(editing.page) if not isinstance(each, fields.Words)]
        field = rng.choice(own)
        editing.enter(field.key, any_entry(field, rng))
        proof = editing.proof
        rehearsal.sitting(proof.lesson, editing.step, rng.choice(list(fields.WhenSeen)))
        slides_of(proof.lesson, editing.step)
        shown = {WHOLE_PAGE, *(each.key for each in shown_fields(editing.page))}
        for key, problem in proof.problems[editing.place].items():
            assert key in shown
            assert "`" not in problem.words
    rehearsal.close()


def test_the_reminder_leaves_out_a_throw_that_is_named_by_its_ranks(editing):
    add(editing, "deal", you="5H 5D 7D 8H 10S KH")
    add(editing, "throw", you="5 K", partner="A 4")
    add(editing, "cut", starter="2S")
    assert editing.reminder.splitlines() == [
        "The learner’s hand: 5♦ 7♦ 8♥ 10♠",
        "The opponent’s hand: 6♠ 9♣ J♦ Q♠",
    ]
