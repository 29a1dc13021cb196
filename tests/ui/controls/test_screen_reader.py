"""What Orca speaks: the name and description of the focused control."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from cribtutor.activities.games.table import Help
from cribtutor.rules.actions import Peg
from cribtutor.ui.shell import notices
from cribtutor.ui.shell.navigator import ScreenName
from tests.samples import find_lesson
from tests.ui.hands_on import Key, answer_by_keys, click, open_at, press
from tests.versus import CODE, first_choice

ENTER, CONTROL = Key.Key_Return, Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def screen_reader(monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)


def heard(*keys, **modifier):
    press(*keys, **modifier)
    QApplication.processEvents()
    focus = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    return f"{focus.text(QAccessible.Text.Name)}. {focus.text(QAccessible.Text.Description)}"


def test_a_lesson_has_every_question_card_and_verdict(window):
    window.screens.open_lesson(lesson := find_lesson("fifteens"))
    view = window.screens["learn"].player
    for step in lesson.steps:
        exercise, said = view.sitting.exercise, heard()
        assert step.title in said
        assert " ".join(step.text.split()[-3:]).replace("*", "") in said
        assert all(button.card.name in said for button in view.tabletop.felt.cards)
        if not exercise.settled:
            answer_by_keys(view, exercise.question.solution)
            assert view.feedback.headline.plain in heard()
        press(ENTER)
    assert "Lesson finished. Fifteens. 3 of 3 stars." in heard()
    assert heard(Key.Key_Tab) == "All lessons. "


def test_claims_refusals_and_the_chart_are_heard(window):
    open_at(window, "fifteens", 4)
    assert "Pick cards with 1 to 5" in heard()
    assert "1 of 11" not in heard()
    first, second = heard("f"), heard("f")
    assert "Pick the cards first" in first
    assert second != first == second.rstrip()
    assert "Claimed fifteen: jack of diamonds and five of clubs." in heard("25f")
    assert "Took back fifteen" in heard(Key.Key_Backspace)
    assert "Not yet" in heard("25f", ENTER)
    assert "Missed: Fifteen, queen of hearts and five of clubs." in heard(ENTER)
    assert "6 so far, king of spades, five of clubs, missed" in heard(Key.Key_Down)
    assert "Claim every fifteen here" in heard("r", modifier=CONTROL)


def test_a_peg_is_moved_by_ear(window):
    open_at(window, "the-board", 2)
    assert "front peg on 4, back peg on 0" in heard()
    assert heard(*[Key.Key_Right] * 8) == "Your pegs. Hole 12"
    assert "Right: you are on 12" in heard(ENTER)


def test_a_table_game_has_every_side_card_refusal_and_score(window):
    window.screens.show_screen(ScreenName.TABLE)
    table = window.screens["table"].table
    assert "Points go to Player 2" in heard(Key.Key_Right)
    assert "8 for Player 2: press Enter" in heard("8")
    assert "Player 2 pegs 8. Player 1 on 0, Player 2 on 8." in heard(ENTER)
    window.screens["table"].scoreboard.toolbar.acted.emit(lambda: table.set_help(Help.REFEREE))
    assert "What is the starter?" in heard()
    assert "Player 1 plays king, making 15. Fifteen for 2. Player 1 on 2" in heard("55k")
    assert "That would be a fifth five" in heard("555")
    table.do(Peg(0, 121))
    window.screens["table"].scoreboard.refresh()
    assert "Player 1 wins 121 to" in heard()


def test_a_deal_in_play_has_every_card_total_and_count(window):
    window.screens.show_screen(ScreenName.PLAY)
    play = window.screens["play"]
    play.setup.shuffle.setText(CODE)
    click(play.setup.start)
    versus, said = play.game.versus, []
    assert all(card.name in heard() for card in versus.view.hand)
    while versus.beat.game.deal == 1:
        cards = versus.beat.game.round
        if not versus.prompt.from_hand:
            said.append(heard(ENTER))
        elif cards.play:
            assert f"running total is {cards.play.total}" in heard()
            said.append(heard(str(play.game.table.seating.mine.index(first_choice(versus)) + 1)))
        else:
            said.append(heard("34", ENTER))
    while versus.is_behind:
        said.append(heard(ENTER))
    whole = " ".join(said)
    assert all(f"the {e.card.name}, making {e.total}" in whole for e in cards.play.played)
    assert all(words in whole for words in ("Your hand is", "crib is", cards.starter.name))
    assert "You on {}, the computer on {}".format(*versus.game.ledger.scores) in whole


def test_a_control_gets_its_own_description_back(window):
    start = QApplication.focusWidget()
    own = start.accessibleDescription()
    window.screens.warn("Something happened.")
    assert heard() == "Start. Something happened."
    heard(Key.Key_Tab)
    assert start.accessibleDescription() == own != ""


def test_a_storage_notice_is_heard(window, monkeypatch):
    monkeypatch.setattr(notices, "_ANNOUNCED_AFTER_MILLISECONDS", 0)
    monkeypatch.setattr(notices, "account_of", lambda _: "Your data was damaged.")
    window.notice.refresh()
    QApplication.processEvents()
    assert "Your data was damaged." in heard()


def test_a_screen_of_words_can_be_read(window):
    window.screens.show_screen(ScreenName.SHORTCUTS)
    assert "Backspace. Take back a claim." in heard("r", modifier=CONTROL)
