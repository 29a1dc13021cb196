import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cribtutor.coach.discards import analyze_discards, why_better
from cribtutor.coach.grading import judge
from cribtutor.coach.throw_reasons import Loss, faults
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import DECK, is_run, total_value
from cribtutor.rules.notation import parse_cards
from cribtutor.rules.show import Hand, Kind, count

IN_THE_HAND = (Loss.BROKE_UP, Loss.THREW_AWAY, Loss.CANNOT_GROW, Loss.SMALLER_HAND)
IS_A = {
    Kind.FIFTEEN: lambda cards: total_value(cards) == 15,
    Kind.PAIR: lambda cards: len(cards) == 2 and cards[0].rank is cards[1].rank,
    Kind.RUN: is_run,
    Kind.FLUSH: lambda cards: len(cards) == 4 and len({card.suit for card in cards}) == 1,
}
GIFTS = {
    "a pair of fives": lambda low, high: low == high == 5,
    "a five": lambda low, high: 5 in (low, high),
    "a pair": lambda low, high: low == high,
    "a fifteen": lambda low, high: min(low, 10) + min(high, 10) == 15,
    "two cards that add up to five": lambda low, high: low + high == 5,
    "two cards in sequence": lambda low, high: high == low + 1,
    "two cards toward a run": lambda low, high: high == low + 2,
}


def how_many(kind, cards):
    """Runs are measured by their points, and only the longest count."""
    found = [
        group for size in (2, 3, 4) for group in combinations(cards, size) if IS_A[kind](group)
    ]
    if kind is Kind.RUN:
        return sum(len(run) for run in found if len(run) == len(found[-1]))
    return len(found)


def subtotal(kind, keep):
    return sum(count(Hand(keep.keep, starter)).subtotal(kind) for starter in keep.starters)


def check_words(fault, best, chosen):
    if fault.cause in IN_THE_HAND and fault.what:
        kind = next(kind for kind in Kind if kind in fault.what.replace("of a kind", "pair"))
        assert subtotal(kind, best) > subtotal(kind, chosen)
        if fault.cause is not Loss.CANNOT_GROW:
            assert how_many(kind, best.keep) > how_many(kind, chosen.keep)
        if fault.cause is Loss.THREW_AWAY:
            assert how_many(kind, chosen.throw)
    elif fault.what in GIFTS:
        assert best.dealer == (fault.cause is Loss.WITHHELD)
        gives = [GIFTS[fault.what](*(card.rank for card in k.throw)) for k in (best, chosen)]
        assert gives == [best.dealer, not best.dealer]


def test_what_is_named_is_true_and_accounts_for_the_gap():
    rng, seen = Random(1), Counter()
    for _ in range(400):
        dealer = rng.random() < 0.5
        best, *others = analyze_discards(tuple(rng.sample(DECK, 6)), dealer=dealer)
        chosen = rng.choice(others[: rng.choice((3, 14))])
        found, gap = faults(best, chosen), best.net - chosen.net
        assert bool(found) == (gap >= 0.05)
        hand, play = best.hand - chosen.hand, best.pegging - chosen.pegging
        parts = {**dict.fromkeys(IN_THE_HAND, hand), Loss.PEGS_WORSE: play}
        costs = [parts.get(fault.cause, gap - hand - play) for fault in found]
        if found:
            assert costs[0] == pytest.approx(max(hand, play, gap - hand - play))
            assert min(costs) > 0
            assert sum(costs) >= gap * 0.6
        for fault in found:
            check_words(fault, best, chosen)
            seen[fault.cause] += 1
    assert len(seen) == 8


@pytest.mark.parametrize(
    ("cards", "throw", "scores", "fault"),
    [
        ("5C 6C 9C TC QH AH", "AH 5C", (0, 0), "broke up a flush and gave your opponent a five"),
        ("4C 5D 6H 6S 9D KC", "6H KC", (0, 0), "broke up a double run"),
        ("3C 3D 3H 5H 5S 9C", "3D 9C", (109, 117), "the 12 points that you need"),
        ("AS 2D 4S 7H TH KS", "AS KS", (119, 118), "the wrong cards for the play"),
    ],
)
def test_the_reason_comes_before_the_decimals(cards, throw, scores, fault):
    found = judge(PlayerView(parse_cards(cards), False, scores), parse_cards(throw))
    assert fault in found.reason.split(". ")[0]
    assert not re.search(r"\d\.\d", found.reason)
    assert re.search(r"\d\.\d", found.figures)


def test_a_hint_does_not_say_what_to_throw():
    view = PlayerView(parse_cards("2C 3D 4H 7S 8C KD"), True)
    found = judge(view, parse_cards("7S KD"), to_win=False)
    assert "a fifteen" in found.fault
    assert found.hint == "You gave your own crib too little."


def test_a_keep_that_is_only_looked_at_is_not_blamed_on_the_reader():
    found = analyze_discards(parse_cards("4C 5D 6H 6S 9D KC"), dealer=False)
    chosen = next(each for each in found if each.throw == parse_cards("6H KC"))
    assert why_better(found[0], chosen).startswith("That breaks up a double run. Keeping")


def test_a_fifteen_thrown_to_ones_own_crib_is_not_called_broken():
    found = judge(PlayerView(parse_cards("AS 2D 5H 7S 9C QH"), True), parse_cards("5H QH"))
    assert "two fifteens" not in f"{found.reason} {found.figures}"
