from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from cribtutor.coach.grading import judge
from cribtutor.rules.actions import Peg
from tests.ui.hands_on import Key, answer_by_keys, click, press
from tests.versus import CODE, first_choice

ENTER = Key.Key_Return


@pytest.fixture
def play(window):
    click(window.rail.buttons["play"])
    window.screens["play"].setup.shuffle.setText(CODE)
    return window.screens["play"]


def choose(view, decision):
    cards, held = decision if isinstance(decision, tuple) else (decision,), view.table.seating.mine
    press(*(str(held.index(card) + 1) for card in cards), *[ENTER] * (len(cards) - 1))


def step(view):
    if (sitting := view.versus.count) and not sitting.exercise.settled:
        answer_by_keys(view.counter, sitting.exercise.question.solution)
    elif view.bar.prompt.from_hand and not sitting:
        choose(view, first_choice(view.versus))
    else:
        press("2" if view.bar.prompt.take_number and not sitting else "", ENTER)
    assert view.bar.words.property("look") != "wrong"


@pytest.mark.parametrize("counting", ["auto", "calling", "miscounts"])
def test_a_whole_game_by_keyboard_then_its_review(play, window, qtbot, counting):
    click(play.setup.counting.buttons[counting])
    click(play.setup.start)
    view = play.game
    if counting != "auto":
        view.versus.do(Peg(0, 95))
        view.refresh()
    while not view.to_review.isVisible():
        step(view)
    assert "win" in view.bar.words.text()
    click(view.to_review)
    assert window.screens["history"].review_view.isVisible()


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


def test_a_card_and_its_call_take_two_clicks_and_the_pad_covers_no_card(play):
    click(play.setup.counting.buttons["calling"])
    click(play.setup.start)
    view = play.game
    while not (view.bar.prompt.from_hand and view.versus.view.played):
        step(view)
    done = view.versus.journal.done
    click(view.table.cards[0])
    click(view.bar.numbers.more)
    pad = view.bar.numbers.pad
    covered = QRect(pad.mapTo(view.window(), QPoint()), pad.size())
    for card in view.table.cards:
        assert not covered.intersects(QRect(card.mapTo(view.window(), QPoint()), card.size()))
    press(Key.Key_Escape)
    click(view.bar.numbers.keys[2])
    assert view.versus.journal.done == done + 2


def test_the_computer_moves_by_itself_after_a_pause(play, qtbot):
    click(play.setup.start)
    view = play.game
    choose(view, first_choice(view.versus))
    assert view.table.seating.starter is None
    view.pace.setInterval(1)
    qtbot.waitUntil(lambda: view.bar.prompt.from_hand)
    assert view.table.seating.starter == view.versus.game.round.starter


def test_ctrl_z_takes_a_move_back_while_a_count_is_asked_for(play):
    click(play.setup.counting.buttons["muggins"])
    click(play.setup.start)
    view = play.game
    while not view.versus.count:
        step(view)
    before = view.versus.journal.done
    press("z", modifier=Qt.KeyboardModifier.ControlModifier)
    assert view.versus.journal.done == before - 1
    assert view.table.isVisible()


def test_escape_goes_back_to_the_game_if_there_is_one(play):
    press(Key.Key_Escape)
    click(play.setup.start)
    click(play.game.new_game)
    assert play.setup.isVisible()
    press(Key.Key_Escape)
    assert play.game.isVisible()
