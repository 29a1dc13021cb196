import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from cribtutor.activities.games.table import Help, Table
from cribtutor.activities.narrator import reason_for
from cribtutor.activities.scene import columns_of
from cribtutor.learning.counting.verdict import Mark
from cribtutor.rules.actions import Call
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import Rank
from cribtutor.storage.people import People
from tests.games import ODD_NAMES
from tests.ui.hands_on import Key, click, press, row_middle, words_on

ENTER = Key.Key_Return
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def board(window):
    click(window.rail.buttons["table"])
    return window.screens["table"].scoreboard


@pytest.fixture
def referee(board):
    click(board.toolbar.levels[Help.REFEREE])
    return board


def scores(board):
    return [int(card.score.text) for card in board.cards]


def open_entry(board, line):
    log = board.log
    click(log.viewport(), row_middle(log, line))
    return board.correction


def test_pegging_by_pointer_and_by_keyboard(board, database):
    click(board.cards[0].buttons[6])
    click(board.cards[1].more)
    click(board.cards[1].pad.keys[24])
    press(Key.Key_Left, "12", ENTER, Key.Key_Right, "3", ENTER)
    assert scores(board) == [18, 27]
    press("z", modifier=CONTROL)
    assert scores(board) == [18, 24]
    press("y", modifier=CONTROL)
    press("n")
    assert board.cards[1].status.text == "94 to go · has the crib"
    assert Table(database).game.ledger.scores == (18, 27)


@pytest.mark.parametrize("points", [19, 25, 26, 27, 30])
def test_an_impossible_hand_is_queried(board, points):
    press(str(points), ENTER)
    assert board.bar.words.text().startswith(f"No hand scores {points}")
    press("n")
    assert scores(board) == [0, 0]
    press(str(points), ENTER, ENTER)
    assert scores(board) == [points, 0]


def test_the_win_names_the_skunk_and_can_be_undone(board):
    press(*["29", ENTER] * 5)
    assert board.tabletop.banner.text == (
        "Player 1 wins 121–0: a double skunk. "
        "Game points: Player 1 (3) and Player 2 (0). Player 2 deals next."
    )
    click(board.toolbar.undo)
    assert scores(board) == [116, 0]
    press("5", ENTER, "n")
    assert board.bar.words.text().startswith("Deal 1: Player 2 has the crib.")


def test_a_deal_with_two_gos_and_nobs_takes_at_most_25_keys(referee, window):
    """The players type each card or go when they can, and answer whatever else they are asked."""
    table, laid, presses = window.screens["table"].table, list("6kq98j7g892358"), 0
    while table.game.deal == 1 and presses < 50:
        keys = {option.label: option.key for option in referee.bar.prompt.options}
        answer = keys.get("Nobs") or keys.get("♥ Hearts") or ENTER
        press(laid.pop(0) if referee.bar.ranks.isEnabled() else answer)
        presses += 1
    assert presses <= 25
    assert [(reason_for(entry), entry.points) for entry in table.game.log] == [
        ("Go", 1),
        ("Go", 1),
        ("Last card", 1),
        ("Hand", 3),
        ("Hand", 8),
        ("Crib", 2),
    ]


def test_an_impossible_card_is_refused(referee):
    press("5555")
    click(referee.bar.ranks.keys[Rank.FIVE])
    assert "fifth five" in referee.bar.words.text()
    assert len(columns_of(referee.tabletop.scratchpad.view)) == 3


def test_a_renege_is_noticed_and_ruled_on(referee):
    press("6kq8gg4")
    assert scores(referee) == [0, 1]
    press("52")
    assert referee.bar.words.text().startswith("A renege: Player 1 said go on 28, but held 2.")
    click(referee.bar.why)
    assert "2 for each card" in referee.bar.rule.text()
    press("r")
    assert scores(referee) == [0, 2]
    assert [entry.total for entry in columns_of(referee.tabletop.scratchpad.view)] == [
        "10",
        "20",
        "28",
    ]


def test_under_muggins_nothing_shows_until_the_opponent_has_called(referee, window):
    window.screens["table"].table.start(Agreement(dealer=1, muggins=True))
    click(referee.toolbar.who_counts)
    click(referee.toolbar.counting[1].buttons[False])
    press(Key.Key_Escape, "5xj546", "12", ENTER, "nh")
    chart = referee.tabletop.hand_view.chart
    assert (scores(referee), chart.rows) == ([12, 0], ())
    assert "17" not in referee.bar.words.text()
    click(referee.bar.buttons["M"])
    click(referee.bar.numbers.keys[4])
    assert scores(referee) == [12, 4]
    assert Mark.LIKELY_MISSED in [row.mark for row in chart.rows]
    assert referee.bar.words.text().endswith("claimed 12, but it is 17 points. Player 2 takes 4.")


def test_correcting_a_peg_works_the_rest_out_again(board):
    press("4", ENTER, "8", ENTER)
    correction = open_entry(board, 2)
    click(correction.side.buttons[1])
    correction.points.setText("6")
    click(correction.save)
    assert scores(board) == [8, 6]
    press("z", modifier=CONTROL)
    assert scores(board) == [12, 0]


def test_correcting_a_card(referee):
    press("6k49")
    click(list(open_entry(referee, 0).cards.values())[2])
    press("5")
    assert scores(referee) == [2, 0]
    press("4")
    correction = open_entry(referee, 0)
    click(list(correction.cards.values())[2])
    press("1")
    assert correction.outcome.text() == "Type 0 for a ten, or A for an ace."
    press("k")
    # The four no longer fits, so there must have been a go.
    assert [entry.total for entry in columns_of(referee.tabletop.scratchpad.view)][-1] == "4"


def test_a_new_game_is_agreed_and_remembered_with_names_as_plain_text(board, window, database):
    click(board.toolbar.new_game)
    form = window.screens["table"].new_game
    click(form.players.buttons[4])
    for field in form.names:
        field.edit.setText("same")
    click(form.start)
    assert form.outcome.text() == "Two players are called “same”."
    for field, name in zip(form.names, ODD_NAMES, strict=False):
        field.edit.setText(name)
    assert form.dealer.buttons[1].text() == "A && B"
    click(form.target.buttons[61])
    click(form.start)
    assert board.cards[0].name.text == "<b>x</b> & =1+1"
    assert Table(database).game.agreement == Agreement(ODD_NAMES[:4], target=61)
    press("2", ENTER)
    open_entry(board, 1)
    naming = [label for label in window.findChildren(QLabel) if "<b>x" in label.text()]
    assert {label.textFormat() for label in naming} == {Qt.TextFormat.PlainText}


def test_the_window_says_when_nothing_is_saved(board, window, database):
    database._disk.execute("PRAGMA query_only = 1")
    press("2", ENTER)
    assert scores(board) == [2, 0]
    assert window.notice.isVisible()
    assert window.notice.words.text().startswith("Nothing is being saved")


def test_a_card_typed_over_a_question_is_not_dropped_in_silence(referee):
    press("6kqjt9")
    assert referee.bar.words.text().startswith("9 was not entered. First: 10 on 30")


def test_the_whole_rule_fits_in_its_box(referee):
    press("6k?")
    rule = referee.bar.rule
    assert rule.height() >= rule.heightForWidth(rule.width())


def test_a_corrected_game_carries_its_match_score_forward(board, window):
    table = window.screens["table"].table
    table.start(Agreement(start=(120, 120), match=3))
    press("1", ENTER, "n")
    press("z", modifier=CONTROL)
    first = table.saved
    assert table.game.over
    press("n", "7", ENTER)
    table.resume(first)
    press("z", modifier=CONTROL)
    press(Key.Key_Right, "1", ENTER, "n")
    assert (scores(board), table.game.agreement.standing) == ([7, 0], (0, 1))


def test_a_number_typed_at_the_query_takes_the_place_of_the_doubted_one(board):
    press("25", ENTER, "12", ENTER)
    assert scores(board) == [12, 0]
    press("25", ENTER, Key.Key_Escape, ENTER)
    assert scores(board) == [12, 0]


def test_a_claim_that_no_card_can_score_is_refused(window, referee):
    window.screens["table"].table.start(Agreement(muggins=True, overcount_penalty=True))
    referee.refresh()
    press("978", "f", "8")
    assert referee.bar.buttons["Enter"].text().startswith("Enter 8")
    press("2", ENTER)
    assert (referee.bar.words.text()[:18], scores(referee)) == ("No card scores 82:", [0, 0])


def test_ten_typed_in_full_is_one_card_and_a_suit_letter_skips_nothing(window, referee):
    press("10", "s", "5h")
    cards = window.screens["table"].table.game.round
    assert (cards.starter.rank, [e.card.rank for e in cards.play.played]) == (Rank.TEN, [Rank.FIVE])


def test_an_entry_shows_its_cards_and_says_when_it_was_corrected(window, referee):
    press("9", "78")
    correction = open_entry(referee, 1)
    assert "7 8. The total is 15. Fifteen for 2." in words_on(correction)
    press("3", ENTER)
    assert reason_for(window.screens["table"].table.game.log[-1]) == "Fifteen, as corrected"


def test_the_deal_can_pass_while_muggins_is_still_open(window, referee):
    window.screens["table"].table.start(Agreement(muggins=True))
    referee.refresh()
    press("978")
    click(referee.bar.buttons["for 2"])
    click(referee.toolbar.levels[Help.BOARD])
    press("n")
    assert window.screens["table"].table.game.deal == 2


def test_a_stray_card_does_not_wipe_a_claim_that_is_being_typed(referee, window):
    window.screens["table"].table.set_calling(0, True)
    press("6k5f3q", ENTER)
    assert window.screens["table"].table.journal.counted[-1] == Call(3)


def test_known_people_are_offered_and_a_new_name_is_not_completed_into_one(board, window, database):
    People(database).add("Anna")
    click(board.toolbar.new_game)
    form = window.screens["table"].new_game
    assert [form.names[1].itemText(n) for n in range(2)] == ["Anna", "Learner"]
    QTest.keyClicks(form.names[0], "Ann")
    form.names[0].completer().popup().hide()
    click(form.rename)
    assert board.cards[0].name.text == "Ann"
