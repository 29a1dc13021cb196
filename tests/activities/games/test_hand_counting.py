from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from cribtutor.activities.games.prompt import ENTER
from cribtutor.activities.games.session import Entering
from cribtutor.activities.games.table import Help, Table
from cribtutor.learning.questions.random_cards import anything, deal_hand, jack, suited
from cribtutor.rules.actions import Cut, Skip
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import Card
from cribtutor.rules.notation import parse_card
from cribtutor.rules.show import Hand, Kind, count
from cribtutor.storage.recovery import snapshot


def truthful(option, hand):
    """Whether a player who holds this hand could honestly press it. None if it is no answer."""
    suits = [card.suit for card in hand.cards]
    flush = len(set(suits if hand.crib else suits[:4])) == 1
    five, nobs = len(set(suits)) == 1, bool(count(hand).of(Kind.NOBS))
    truths = {"All four one suit": flush, "All five one suit": flush, "Nobs": nobs, "Yes": five}
    truths |= {"No flush": not flush, "No nobs": not nobs, "Neither": not (flush or nobs)}
    return (truths | {"No": not five}).get(
        option.label.partition(":")[0], option.key == ENTER or None
    )


def answer_truthfully(table, hand, rng):
    logged = len(table.game.log)
    while len(table.game.log) == logged:
        prompt = table.prompt
        if prompt.take_number:
            prompt.take(count(hand).total)
        elif prompt.text.startswith("Which suit"):
            suit = (hand.starter if "starter" in prompt.text else hand.held[0]).suit
            next(each for each in prompt.options if each.key == suit).choose()
        else:
            rng.choice([each for each in prompt.options if truthful(each, hand)]).choose()
    return table.game.log[-1].points


@pytest.mark.parametrize("level", [Help.BOARD, Help.REFEREE])
def test_every_truthful_way_of_answering_pegs_the_true_score(level):
    rng = Random(0)
    with closing(snapshot(Path("no such folder"))) as database:
        table = Table(database)
        table.set_help(level)
        for _ in range(400):
            hand = deal_hand(
                rng, rng.sample((suited, suited, jack, anything), 2), crib=rng.random() < 0.3
            )
            table.start(Agreement(dealer=0 if hand.crib else 1))
            table.set_calling(0, rng.random() < 0.3)
            # Some suits may have been given already.
            *held, starter = (
                card if rng.random() < 0.15 else Card(card.rank) for card in hand.cards
            )
            if level is Help.REFEREE:
                table.do(Cut(starter), *[Skip()] * (3 if hand.crib else 1))
            else:
                table.bring(Hand(tuple(held), starter, hand.crib))
            for card in held if level is Help.REFEREE else ():
                table.prompt.take(card)
            assert answer_truthfully(table, hand, rng) == count(hand).total, hand


@pytest.fixture
def table(database):
    table = Table(database)
    table.start(Agreement(("Ann", "Bo"), dealer=1))
    return table


def count_for(table, side, typed):
    table.count_a_hand(side)
    table.prompt.take_text(typed)
    table.prompt.options[-1].choose()


def test_the_starter_is_kept_and_the_dealers_second_count_is_the_crib_which_ends_the_deal(table):
    for side, typed in ((0, "5 5 K K 7"), (1, "8 8 2 2"), (1, "2h 4h 6h 8h")):
        count_for(table, side, typed)
    assert [(entry.source, entry.points) for entry in table.game.log] == [
        ("hand", 12),
        ("hand", 8),
        ("crib", 7),
    ]
    table.count_a_hand(1)
    assert (table.game.deal, table.entering) == (2, Entering(1, False, None))


def test_a_starter_is_not_kept_into_a_deal_that_was_never_announced(table):
    count_for(table, 0, "5 5 K K 7")
    for side in (1, 1, 0):
        table.peg(side, 2)
    table.count_a_hand(1)
    assert table.entering.starter is None


def test_with_hands_the_counts_are_led_in_order_and_one_can_be_pegged_by_hand(table):
    table.set_help(Help.HANDS)
    table.prompt.options[-1].choose()
    table.prompt.take_text("5 5 K K 7")
    table.prompt.options[-1].choose()
    assert table.prompt.text.startswith("Bo’s hand")
    table.peg(1, 4)
    assert table.prompt.text.startswith("Bo’s crib")


def test_a_hand_counted_in_the_referees_show_is_not_asked_for_again(table):
    table.set_help(Help.REFEREE)
    table.do(Cut(parse_card("7")), Skip())
    count_for(table, 0, "5 5 K K")
    assert table.prompt.text.startswith("Bo’s hand")
