import re

import pytest

from cribtutor.activities.aloud.bulletin import Sound
from cribtutor.activities.aloud.wording import for_the_ear, unmarked
from cribtutor.activities.lessons.shelf import shelf
from cribtutor.activities.lessons.sitting import LessonSitting
from cribtutor.activities.scene import Counting, Pegging
from cribtutor.storage.settings import Speech
from tests.samples import find_lesson


def opened(student, lesson, title):
    lesson = find_lesson(lesson)
    sitting = LessonSitting(student, lesson, [step.title for step in lesson.steps].index(title))
    return sitting, sitting.reporter()


def voice(bulletin, speech=Speech.LESSONS):
    return " ".join(phrase.words for phrase in bulletin.spoken(speech))


def cards_in_view(view):
    if isinstance(view, Counting):
        return view.hand.cards
    piles = [card for row in view.rows for pile in row if not pile.face_down for card in pile.cards]
    laid = (*view.play.series, view.pending) if isinstance(view, Pegging) else ()
    return [*piles, *filter(None, laid)]


def test_a_screen_reader_gets_every_title_text_card_and_verdict_of_the_course(student):
    for lesson in shelf().lessons:
        sitting = LessonSitting(student, lesson, looking=True)
        reporter, step, heard = sitting.reporter(), None, ""
        while not sitting.finished:
            exercise, new = sitting.exercise, reporter.news().for_a_screen_reader
            step, heard = sitting.step, f"{heard} {new}" if sitting.step == step else new
            wanted = [for_the_ear(sitting.title), unmarked(sitting.text)]
            wanted += [card.name for card in cards_in_view(exercise.scene.view)]
            assert [words for words in wanted if words not in heard] == [], lesson.id
            assert not re.search("[♣♦♥♠*·]", new)
            if exercise.feedback:
                assert for_the_ear(exercise.feedback.headline) in new
            if exercise.settled:
                sitting.next()
            else:
                sitting.answer(exercise.question.solution)


def test_a_count_is_held_back_until_the_answer_is_out(student):
    sitting, reporter = opened(student, "fifteens", "Two points each")
    reporter.news()
    sitting.answer((6,))
    for bulletin in (reporter.news(), reporter.whole()):
        assert "Not yet" in bulletin.for_a_screen_reader
        assert not re.search(
            "fifteen eight|8 points", voice(bulletin) + bulletin.for_a_screen_reader
        )
        assert not bulletin.sounds
    sitting.answer((8,))
    bulletin = reporter.news()
    assert voice(bulletin, Speech.CALLS) == (
        "Right: 8 points. Fifteen two, fifteen four, fifteen six, fifteen eight."
    )
    rows = [phrase.row for phrase in bulletin.spoken(Speech.CALLS)[1:]]
    assert rows == list(sitting.exercise.scene.view.chart)
    assert bulletin.sounds == (Sound.RIGHT,)
    assert (voice(bulletin, Speech.OFF), reporter.news().phrases) == ("", ())


def test_what_was_missed_is_told_with_its_cards(student):
    sitting, reporter = opened(student, "fifteens", "Use the starter")
    reporter.news()
    sitting.answer(())
    sitting.answer(())
    heard = reporter.news().for_a_screen_reader
    assert "Missed: Fifteen, seven of hearts and eight of spades." in heard


def test_the_voice_reads_a_step_but_does_not_name_the_card_that_it_asks_about(student):
    bulletin = opened(student, "the-deck", "Name the rank")[1].news()
    assert "What do you call it? Choose: Ace, Jack, Queen or King." in voice(bulletin)
    assert "queen of hearts" not in voice(bulletin)
    assert "queen of hearts" in bulletin.for_a_screen_reader
    assert voice(bulletin, Speech.CALLS) == ""


@pytest.mark.parametrize(
    ("title", "secret"), [("A card that scores", "making 15"), ("After the reset", "total is 0")]
)
def test_a_total_that_is_asked_for_is_not_told(student, title, secret):
    heard = opened(student, "scratchpad", title)[1].news().for_a_screen_reader
    assert "eight of clubs, making 11" in heard
    assert secret not in heard


def test_a_question_about_the_board_comes_with_the_back_pegs(student):
    heard = opened(student, "the-board", "Why two pegs?")[1].news().for_a_screen_reader
    assert "Opponent: front peg on 16, back peg on 10." in heard


def test_a_hand_is_not_counted_again_when_it_is_pegged(student):
    sitting, reporter = opened(student, "first-deal", "Count your hand")
    assert "and a pair is six" in voice(reporter.news(), Speech.CALLS)
    sitting.next()
    assert voice(reporter.news(), Speech.CALLS) == ""
    sitting.answer(sitting.exercise.question.solution)
    assert reporter.news().sounds == (Sound.RIGHT, Sound.PEG)
