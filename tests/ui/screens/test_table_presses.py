"""How many presses the common things take, by pointer on the real widgets."""

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cribtutor.activities.games.prompt import ENTER
from cribtutor.activities.games.table import Help
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.notation import parse_play
from cribtutor.rules.play import GO
from cribtutor.ui.art.scratchpad_art import column_edges
from tests.ui.hands_on import Key, click, press


class Player:
    def __init__(self, window):
        window.resize(1366, 748)
        click(window.rail.buttons["table"])
        self.board, self.table = window.screens["table"].scoreboard, window.screens["table"].table
        self.presses = 0

    def tap(self, *widgets):
        for widget in widgets:
            click(widget)
            self.presses += 1

    def cards(self, text):
        bar = self.board.bar
        self.tap(
            *(bar.go if each is GO else bar.ranks.keys[each.rank] for each in parse_play(text))
        )

    def option(self, *keys):
        for key in keys:
            self.tap(self.board.bar.buttons[key])

    def taken(self):
        presses, self.presses = self.presses, 0
        return presses, self.table.game.ledger.scores


@pytest.fixture
def player(window):
    return Player(window)


def test_a_hand_takes_seven_taps_and_the_next_six(player):
    player.tap(player.board.cards[1].count)
    player.cards("J 3 5 2 3")
    player.option(ENTER)
    assert player.taken() == (7, (0, 8))
    player.tap(player.board.cards[0].count)
    player.cards("K 2 2 9")
    player.option(ENTER)
    assert player.taken() == (6, (6, 8))


def test_a_flush_with_a_jack_takes_ten_taps_at_most(player):
    player.tap(player.board.cards[1].count)
    player.cards("J 4 5 2 3")
    player.option("F", "H", ENTER)
    assert player.taken() == (9, (0, 12))


def test_a_hand_is_counted_by_keyboard_in_any_notation(player):
    press("c", "jh3h5h2h cut 3d", Key.Key_Return)
    assert player.taken()[1] == (12, 0)
    press("4", Key.Key_Return)
    assert player.taken()[1] == (16, 0)


def test_a_tapped_card_is_entered_again(player):
    player.tap(player.board.cards[1].count)
    player.cards("5 5 K 9 7")
    player.tap(player.board.tabletop.felt.cards[3])
    player.cards("K")
    player.option(ENTER)
    assert player.taken()[1] == (0, 12)


def test_a_refereed_deal_under_muggins_takes_fewer_than_forty(player):
    player.table.start(Agreement(muggins=True))
    click(player.board.toolbar.levels[Help.REFEREE])
    numbers = player.board.bar.numbers
    player.cards("6 7")
    assert not player.board.bar.prompt.claims
    player.cards("8")
    player.option("for 2")
    player.cards("8")
    player.option("M")
    player.tap(numbers.keys[2])
    player.cards("5 go K Q 4 6")
    player.option("for 1")
    # Each hand, as the play has shown it, is claimed, and its suits are ruled out.
    for claim in (5, 4):
        player.tap(numbers.keys[claim])
        player.option(ENTER)
    player.cards("2 2 4 4")
    player.tap(numbers.keys[4])
    assert (player.taken(), player.table.ahead.deal) == ((23, (14, 5)), 2)


def test_numbers_never_take_the_place_of_the_cards(player):
    player.table.start(Agreement(muggins=True))
    click(player.board.toolbar.levels[Help.REFEREE])
    bar = player.board.bar
    player.cards("6 7 8")
    place = bar.ranks.mapTo(player.board, bar.ranks.rect().center())
    player.option("F")
    QApplication.processEvents()
    assert bar.numbers.isVisible()
    assert (
        bar.ranks.isAncestorOf(player.board.childAt(place) or bar)
        or player.board.childAt(place) is bar.ranks
    )
    assert not bar.ranks.isEnabled()


@pytest.mark.parametrize("level", Help)
def test_the_pegging_buttons_stay_in_reach_at_every_level(player, level):
    player.tap(player.board.toolbar.levels[level], player.board.cards[0].count)
    player.tap(player.board.cards[1].buttons[2])
    assert (player.taken()[1], player.table.entering is not None) == ((0, 2), True)


def test_a_card_on_the_scratchpad_is_changed_in_two_taps(player):
    click(player.board.toolbar.levels[Help.REFEREE])
    player.cards("6 7 9")
    pad = player.board.tabletop.scratchpad
    click(pad, QPoint(round(column_edges(QRectF(pad.rect()), pad.view)[1]) + 20, pad.height() // 2))
    player.cards("8")
    assert player.taken()[1] == (2, 0)


def test_points_given_to_the_wrong_side_are_moved_in_two_taps(player):
    click(player.board.cards[0].buttons[12])
    player.tap(player.board.toolbar.mend)
    player.tap(player.board.toolbar.mends["The last 12 was for Player 2"])
    assert player.taken() == (2, (0, 12))


def test_the_calculator_pegs_its_result(player, window):
    click(window.rail.buttons["calculator"])
    click(window.screens["calculator"].peg)
    player.tap(player.board.cards[1].count)
    player.option(ENTER)
    assert player.taken()[1] == (0, 17)


def test_a_game_is_kept_from_the_far_view(player):
    click(player.board.toolbar.far)
    player.board.far_view.pegged.emit(1, 19)
    player.board.far_view.next_deal.emit()
    player.board.far_view.close()
    assert (player.taken()[1], player.table.game.deal) == ((0, 19), 2)


@pytest.mark.parametrize("cards", ["5 6 9 9 go 4", "5 6 9 9 4"])
def test_a_go_that_is_called_with_its_card_is_no_overcount(player, cards):
    player.table.start(Agreement(muggins=True, overcount_penalty=True))
    click(player.board.toolbar.levels[Help.REFEREE])
    player.cards(cards)
    player.option("for 1")
    assert [entry.points for entry in player.table.game.log] == [1]
    assert player.table.game.round.play.total == 0


def test_the_second_half_of_a_double_tap_presses_no_new_button(player):
    player.tap(player.board.toolbar.levels[Help.HANDS])
    player.option(ENTER)
    player.cards("5 5 K 9 7")
    player.option(ENTER)
    skip = player.board.bar.buttons["Skip this count"]
    QTest.mouseDClick(skip, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(skip, Qt.MouseButton.LeftButton)
    assert not player.table.entering.crib


def test_a_card_in_a_refereed_count_is_changed_in_two_taps(player):
    click(player.board.toolbar.levels[Help.REFEREE])
    player.cards("K 5 2 5 3 K A 4 A")
    for place, rank in ((4, "6"), (3, "2")):
        player.tap(player.board.tabletop.felt.cards[place])
        player.cards(rank)
    assert str(player.board.bar.prompt.view.hand) == "5 5 K 2 6"


def test_a_lead_that_was_taken_for_the_starter_is_mended_in_two_taps(player):
    click(player.board.toolbar.levels[Help.REFEREE])
    player.cards("K 5")
    player.taken()
    player.tap(player.board.toolbar.mend)
    player.tap(player.board.toolbar.mends["The king was the first card played"])
    assert (player.taken(), player.table.game.round.starter) == ((2, (2, 0)), None)


def test_counts_that_are_pegged_by_hand_lead_on_to_the_next_deal(player):
    player.tap(player.board.toolbar.levels[Help.HANDS])
    player.option(ENTER)
    player.tap(*(player.board.cards[side].buttons[n] for side, n in ((1, 8), (0, 4), (0, 2))))
    assert (player.taken()[1], player.table.game.deal) == ((6, 8), 2)
