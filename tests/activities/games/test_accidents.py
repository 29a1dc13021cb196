import pytest

from cribtutor.activities.games.accidents import mends
from cribtutor.activities.games.table import Help, Table
from cribtutor.rules.actions import NextDeal, Peg
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.corrections import cards_entered, with_points
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import parse_play


@pytest.fixture
def table(database):
    table = Table(database)
    table.start(Agreement(("Ann", "Bo"), dealer=1))
    table.set_help(Help.REFEREE)
    return table


def enter(table, cards):
    for given in parse_play(cards):
        table.prompt.take(given)


def choose(options, words):
    next(each for each in options if each.label.startswith(words)).choose()


def laid(table):
    return [(each.seat, str(each.card), each.total) for each in table.game.round.play.played]


def test_a_forgotten_card_is_put_in_and_the_go_moves_with_it(table):
    enter(table, "6 K 8 7")
    table.prompt.tap(1)
    choose(table.prompt.options, "One came before")
    enter(table, "Q")
    assert laid(table) == [(0, "K", 10), (1, "Q", 20), (0, "8", 28), (1, "7", 7)]
    table.prompt.tap(1)
    choose(table.prompt.options, "Remove")
    assert (laid(table), table.game.ledger.scores) == (
        [(0, "K", 10), (1, "8", 18), (0, "7", 25)],
        (0, 0),
    )
    table.undo()
    assert table.game.ledger.scores == (1, 0)


def test_the_starter_can_be_given_after_the_play(table):
    choose(table.prompt.options, "Give it later")
    enter(table, "7 8")
    choose(table.prompt.options, "On to the counts")
    enter(table, "J")
    assert (table.game.ledger.scores, table.prompt.text.endswith("enter 3 more cards.")) == (
        (0, 4),
        True,
    )


def test_a_misdeal_takes_back_its_own_points_and_keeps_the_dealer(table):
    table.do(Peg(0, 9), NextDeal())
    enter(table, "J 7 8")
    choose(mends(table), "Misdeal: take back 2 scores")
    assert (table.game.ledger.scores, table.game.round.dealer, table.game.deal) == ((9, 0), 0, 2)
    assert cards_entered(table.journal, 2) == []


def test_the_wrong_dealer_is_mended_with_the_cards_already_played(table):
    enter(table, "J 7 8")
    choose(mends(table), "It is Ann’s deal")
    assert table.game.ledger.scores == (4, 0)


def test_points_go_to_the_other_side_and_a_penalty_stops_at_the_start(table):
    table.peg(0, 8)
    choose(mends(table), "The last 8 was for Bo")
    choose(mends(table), "Penalty: Bo")
    table.prompt.take(10)
    assert [(entry.seat, entry.total) for entry in table.game.log] == [(1, 8), (1, 0)]


def test_taking_back_cards_leaves_corrections_and_pegs_alone(table):
    table.do(Peg(0, 9), NextDeal())
    table.change(with_points(table.journal, table.game.log[0], 6))
    enter(table, "4 7 8")
    table.peg(1, 1)
    for _ in range(3):
        table.take_back_a_card()
    with pytest.raises(CribbageError, match="no card to take back"):
        table.take_back_a_card()
    assert (table.game.ledger.scores, table.game.round.starter) == ((6, 1), None)


def test_cards_withdrawn_by_a_renege_are_not_offered_for_change(table):
    enter(table, "6 K Q 8 go go 2")
    choose(table.prompt.options, "1 card")
    enter(table, "2")
    assert [str(each.card) for each in cards_entered(table.journal, 1)] == ["6", "K", "Q", "8", "2"]
