from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings

from cribtutor.rules.cards import labels
from cribtutor.rules.notation import parse_card, parse_hand
from cribtutor.rules.show import Kind, count, heels, suits_wanted
from cribtutor.rules.show_words import heels_note, reason, running_calls, suits_note
from tests.samples import SEVENTEEN, TWENTY_NINE, hands, shown


def brute_force(hand):
    """Written from the rules alone, sharing nothing with the scorer."""
    five = [(int(card.rank), card.suit) for card in hand.cards]
    groups = [sorted(r for r, _ in group) for n in range(2, 6) for group in combinations(five, n)]
    runs = Counter(len(g) for g in groups if len(g) > 2 and g == list(range(g[0], g[0] + len(g))))
    suits = [suit for _, suit in five]
    flush = 5 if len(set(suits)) == 1 else 4 * (len(set(suits[:4])) == 1 and not hand.crib)
    return [
        2 * sum(sum(min(rank, 10) for rank in group) == 15 for group in groups),
        2 * sum(len(group) == 2 and group[0] == group[1] for group in groups),
        max(runs) * runs[max(runs)] if runs else 0,
        flush,
        int((11, suits[4]) in five[:4]),
    ]


@settings(max_examples=1000)
@given(hands)
def test_agrees_with_a_brute_force_count(hand):
    assert [count(hand).subtotal(kind) for kind in Kind] == brute_force(hand)


@pytest.mark.parametrize(
    ("cards", "crib", "subtotals"),
    [
        (SEVENTEEN, False, [8, 2, 6, 0, 1]),
        (TWENTY_NINE, False, [16, 12, 0, 0, 1]),
        ("5C 5D 5H 5S JS", False, [16, 12, 0, 0, 0]),
        ("3C 3D 4H 5S 9C", False, [4, 2, 6, 0, 0]),
        ("4C 4D 5H 5S 6C", False, [8, 4, 12, 0, 0]),
        ("2C 3D 4H 5S 5C", False, [2, 2, 8, 0, 0]),
        ("7C 7D 7H 2S QC", False, [0, 6, 0, 0, 0]),
        ("QC KD AH 7S 9C", False, [0, 0, 0, 0, 0]),
        ("TC JD QH KS 2C", False, [0, 0, 4, 0, 0]),
        ("2H 4H 6H 8H KS", False, [0, 0, 0, 4, 0]),
        ("2H 4H 6H 8H KS", True, [0, 0, 0, 0, 0]),
        ("2H 4H 6H 8H KH", False, [0, 0, 0, 5, 0]),
        ("2H 4H 6H 8H KH", True, [0, 0, 0, 5, 0]),
    ],
)
def test_worked_examples(cards, crib, subtotals):
    assert [shown(cards, crib).subtotal(kind) for kind in Kind] == subtotals


def test_combinations_come_with_their_cards_in_counting_order():
    show = shown(SEVENTEEN)
    cards = [labels(found.cards) for found in show.combinations]
    assert list(zip(running_calls(show), cards, strict=True)) == [
        ("Fifteen 2", "J♥ 5♦"),
        ("Fifteen 4", "J♥ 5♥"),
        ("Fifteen 6", "5♦ 4♣ 6♠"),
        ("Fifteen 8", "4♣ 6♠ 5♥"),
        ("Pair is 10", "5♦ 5♥"),
        ("Run is 13", "5♦ 4♣ 6♠"),
        ("Run is 16", "4♣ 6♠ 5♥"),
        ("Nobs is 17", "J♥"),
    ]


def test_the_best_hand_has_fifteen_combinations():
    sizes = Counter((found.kind, len(found.cards)) for found in shown(TWENTY_NINE).combinations)
    assert sizes == {("fifteen", 2): 4, ("fifteen", 3): 4, ("pair", 2): 6, ("nobs", 1): 1}


def test_heels_is_noted_and_not_counted():
    show = shown("2C 4D 6S 8H JH")
    assert (show.total, heels(parse_card("JH")), heels(parse_card("QH"))) == (0, 2, 0)
    assert "his heels" in heels_note(show.hand)


@pytest.mark.parametrize(
    ("cards", "kind", "words"),
    [
        (SEVENTEEN, Kind.RUN, "A double run: two runs, worth 3"),
        ("44556", Kind.RUN, "double double run: four runs"),
        ("44456", Kind.RUN, "triple run: three runs"),
        ("QKA79", Kind.RUN, "ace is low"),
        ("99944", Kind.PAIR, "Three nines (three pairs) and a pair of fours"),
        ("2468K", Kind.FLUSH, "suits that you did not give"),
    ],
)
def test_reasons(cards, kind, words):
    assert words in reason(shown(cards), kind)


@pytest.mark.parametrize(
    ("cards", "wanted"),
    [
        ("4 5 5 6 10", {}),
        ("555J5", {Kind.NOBS: (3, 4)}),
        ("2 4 6 8 8", {Kind.FLUSH: (0, 1, 2, 3)}),
        ("2H 4S 6 8 K", {}),
        ("2 2 4 J J", {}),
    ],
)
def test_suits_are_wanted_only_where_they_could_score(cards, wanted):
    assert suits_wanted(parse_hand(cards)) == wanted


def test_ranks_alone_come_with_a_note():
    assert "flush and nobs were not counted" in suits_note(parse_hand("555J5"))
    assert suits_note(parse_hand(SEVENTEEN)) is None
