from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from cribtutor.activities.scene import Counting
from cribtutor.coach.grading import judge
from cribtutor.rules.actions import Peg
from tests.ui.hands_on import Key, answer_by_keys, click, place_of, press
from tests.versus import CODE, first_choice

ENTER = Key.Key_Return


@pytest.fixture
def play(window):
    click(window.rail.buttons["play"])
    window.screens["play"].setup.shuffle.setText(CODE)
    return window.screens["play"]


def choose(view, decision):
    cards = decision if isinstance(decision, tuple) else (decision,)
    press(*(str(place_of(view, card) + 1) for card in cards), *[ENTER] * (len(cards) - 1))


@pytest.mark.parametrize("counting", ["auto", "calling", "muggins"])
def test_a_whole_game_by_keyboard_then_its_review(play, window, qtbot, counting):
    click(play.setup.counting.buttons[counting])
    click(play.setup.start)
    view = play.game
    if counting != "auto":
        view.versus.do(Peg(0, 100))
        view.refresh()
    while view.bar.prompt.view:
        if not view.bar.prompt.from_hand:
            press("2" if view.bar.prompt.take_number else "", ENTER)
        else:
            choose(view, first_choice(view.versus))
        assert view.bar.words.property("look") != "wrong"
    assert "win" in view.tabletop.banner.text
    click(view.review)
    review = window.screens["history"].review_view
    qtbot.waitUntil(review.again.isVisible, timeout=30_000)
    click(review.every)
    review.list.choose(0)
    click(review.again)
    again = window.screens["practice"].player
    answer_by_keys(again, review.list.entry.graded.judgment.best)
    assert again.feedback.headline.plain.startswith("Right")
    press(ENTER)
    assert review.isVisible()


def test_a_hint_think_again_and_undo(play):
    click(play.setup.think_again.buttons[True])
    click(play.setup.start)
    view, dealt = play.game, play.game.versus.view
    press("h")
    assert view.advice.plain.startswith("Throw ")
    blunder = max(combinations(dealt.hand, 2), key=lambda throw: judge(dealt, throw).cost)
    choose(view, blunder)
    assert view.bar.words.text().startswith("Think again?")
    press("y")
    assert len(view.versus.view.hand) == 4
    click(view.undo)
    assert view.versus.view == dealt


def test_a_mistyped_code_is_refused(play):
    play.setup.shuffle.setText("oops")
    click(play.setup.start)
    assert "is not a code" in play.setup.outcome.text()


def test_a_count_must_be_given_and_ctrl_z_works_while_it_is_typed(play):
    click(play.setup.counting.buttons["muggins"])
    click(play.setup.start)
    view = play.game
    while not (view.bar.prompt.take_number and isinstance(view.bar.prompt.view, Counting)):
        if not view.bar.prompt.from_hand:
            press(ENTER)
        else:
            choose(view, first_choice(view.versus))
    before = view.versus.journal.done
    press(ENTER)
    assert view.bar.words.text() == "A number is missing. Count your hand."
    assert view.versus.journal.done == before
    press("4")
    press("z", modifier=Qt.KeyboardModifier.ControlModifier)
    assert view.versus.journal.done == before - 1


def test_escape_goes_back_to_the_game_if_there_is_one(play):
    press(Key.Key_Escape)
    click(play.setup.start)
    click(play.game.new_game)
    assert play.setup.isVisible()
    press(Key.Key_Escape)
    assert play.game.isVisible()
