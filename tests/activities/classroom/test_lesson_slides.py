import re
from functools import cache

import pytest
from msgspec import structs

from cribtutor.activities.classroom.lesson_slides import lesson_sections
from cribtutor.activities.classroom.pages import pages_of
from cribtutor.activities.classroom.plans import plans
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.slides import Ballot
from cribtutor.activities.scene import Counting, Pegging
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.course.lesson_format import ChoiceStep, ReadStep, Room
from cribtutor.ui.art.markdown import plain_text
from tests.samples import find_lesson
from tests.slides import slides_of

every_lesson = pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)


@cache
def slides_in(lesson):
    return [slide for part in lesson_sections(lesson) for slide in part.slides]


def face_up(view):
    if isinstance(view, Counting):
        return view.hand.cards
    piles = (pile for row in (view.rows if view else ()) for pile in row if not pile.face_down)
    cards = [card for pile in piles for card in pile.cards]
    if isinstance(view, Pegging):
        cards += filter(None, (view.pending, *(entry.card for entry in view.play.played)))
    return cards


@pytest.mark.parametrize("taught", [*course(), *plans()], ids=lambda each: each.title)
def test_a_slide_is_spoken_to_a_class_about_cards_that_it_shows(taught):
    sections = taught.sections(0, ("A", "B")) if taught in plans() else lesson_sections(taught)
    for slide in slides_of(Presentation(sections)):
        words = " ".join((slide.words, *(slide.ballot.options if slide.ballot else ())))
        assert not re.search(r"\b(click|type|drag|press|tap)\b", words, re.IGNORECASE)
        named = set(re.findall(r"(?:10|[2-9AJQK])[♠♥♣♦]", words))
        assert named <= {card.label for card in face_up(slide.view)}, words


@every_lesson
def test_each_question_is_asked_once_with_a_ballot_and_notes(lesson):
    asked = [slide for slide in slides_in(lesson)[:-1] if "?" in slide.words]
    assert asked == [slide for slide in slides_in(lesson) if slide.ballot]
    assert len({(slide.words, slide.view) for slide in asked}) == len(asked)
    for slide in asked:
        assert all((slide.say, slide.answer, slide.watch, slide.ballot.right))
        assert len(slide.ballot.options) <= 6


@every_lesson
def test_slides_are_few_and_short_and_end_on_the_takeaways(lesson):
    *slides, last = slides_in(lesson)
    assert len(slides) <= 5 * len(lesson.steps)
    assert [slide.words for slide in slides if len(slide.words.split()) > 40] == []
    assert all(line in last.words for line in lesson.takeaways)


@every_lesson
def test_without_words_for_a_room_the_same_questions_are_asked(lesson):
    steps = (structs.replace(step, room=Room(skip=step.room.skip)) for step in lesson.steps)
    plain = [each for each in slides_in(structs.replace(lesson, steps=tuple(steps))) if each.ballot]
    assert [each.ballot for each in plain] == [s.ballot for s in slides_in(lesson) if s.ballot]
    assert all("?" in each.words for each in plain)


def test_a_combination_is_counted_once_and_a_hand_that_is_only_shown_never():
    assert sum(slide.lifting for slide in slides_in(find_lesson("twenty-nine"))) == 15
    slides = slides_in(find_lesson("practice-round"))
    assert [slide.count for slide in slides if slide.title == "The game stops"] == [None]


def test_a_list_is_never_divided_among_slides():
    steps = "Do this:\n\n" + "\n\n".join(f"{n}. **Bold** {'word ' * 20}end" for n in (1, 2, 3))
    assert pages_of(f"First.\n\n{steps}\n\nWhy?") == ["First.", steps, "Why?"]


def own_lesson(*steps):
    return slides_in(structs.replace(find_lesson("fifteens"), steps=steps))


def test_answers_that_are_numbers_are_held_up_as_they_are():
    kings = ChoiceStep(title="Kings", text="How many pairs?", options=("3", "1", "2"), right=1)
    asked = own_lesson(kings)[0]
    assert asked.ballot == Ballot((3,))
    assert asked.words.endswith("Is it **3, 1** or **2**?")


def test_a_step_can_clear_the_table():
    steps = (ReadStep(title="T", text="Look.", cards=cards) for cards in ("5H", None, "none"))
    assert [slide.view is None for slide in own_lesson(*steps)[:3]] == [False, False, True]


@pytest.mark.parametrize(
    "plain", ["2*3*4", "_low_", "[a](b)", "`x` ~~y~~ &amp;", "# 1", "- 2", "15. Or 31", r"a\*b"]
)
def test_an_authors_answer_and_reason_reach_the_projector_as_typed(qapp, plain):
    step = ChoiceStep(title="T", text="Which?", options=(plain, "No"), right=1, why=plain)
    _, answer, _ = slides_in(structs.replace(course()[0], steps=(step,)))
    assert plain_text(answer.words) == f"The answer: {plain}.\n{plain}"
