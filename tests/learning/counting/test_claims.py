import pytest
from hypothesis import given

from cribtutor.learning.counting.claims import Claim, Name, check_claims, claims_for
from cribtutor.learning.counting.verdict import Mark
from cribtutor.rules.show import Kind, count
from tests.samples import SEVENTEEN, hands, shown


def claims(*texts):
    """Each text is a name and the places of its cards: "double run 0123"."""
    parts = (text.rpartition(" ") for text in texts)
    return [Claim(Name(name), tuple(map(int, places))) for name, _, places in parts]


@given(hands)
def test_claiming_everything_is_right_and_one_less_misses_just_that(hand):
    show = count(hand)
    everything = claims_for(show)
    assert check_claims(show, everything).correct
    marks = [row.mark for row in check_claims(show, everything[1:]).rows]
    assert marks == [Mark.MISSED, *[Mark.FOUND] * len(everything)][: len(everything)]


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        (SEVENTEEN, ["double run 1234"]),
        (SEVENTEEN, ["double run 1234", "pair 14"]),
        (SEVENTEEN, ["run 123", "run 234", "pair 14"]),
        ("9 9 9 2 K", ["three of a kind 012"]),
        ("9 9 9 2 K", ["pair 01", "pair 02", "pair 12"]),
        ("9 9 9 9 K", ["four of a kind 0123"]),
        ("4 4 5 5 6", ["double run 01234"]),
    ],
)
def test_groups_are_accepted_whole_or_in_parts(cards, said):
    assert check_claims(shown(cards).only((Kind.PAIR, Kind.RUN)), claims(*said)).correct


def test_a_wrong_or_repeated_claim_never_spoils_a_right_one():
    check = check_claims(shown(SEVENTEEN), claims("fifteen 01", "fifteen 02", "fifteen 10"))
    assert [row.mark for row in check.rows] == [
        Mark.FOUND,
        *[Mark.MISSED] * 7,
        Mark.WRONG,
        Mark.TWICE,
    ]


@pytest.mark.parametrize(
    ("cards", "crib", "claim", "why"),
    [
        (SEVENTEEN, False, "fifteen 02", "4 + J is 14"),
        (SEVENTEEN, False, "pair 01", "The ranks differ"),
        ("9 10 J Q 2", False, "run 012", "It is inside a longer run"),
        ("Q K A 7 9", False, "run 012", "The ace is low"),
        ("2H 4H 6H 8H KS", True, "flush 0123", "A crib needs all five"),
        ("2H 4H 6H 8S KH", False, "flush 0124", "You need all four in hand"),
        ("2H 4H 6H 8S JH", False, "nobs 4", "This jack is the starter"),
        ("2H 4H 6H JS 8H", False, "nobs 3", "Not the starter’s suit"),
    ],
)
def test_a_wrong_claim_says_why(cards, crib, claim, why):
    last = check_claims(shown(cards, crib), claims(claim)).rows[-1]
    assert (last.mark, last.call) == (Mark.WRONG, why)
