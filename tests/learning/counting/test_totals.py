import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribtutor.learning.counting.totals import check_subtotals, check_total
from cribtutor.learning.counting.verdict import Mark
from cribtutor.rules.show import count
from tests.samples import SEVENTEEN, hands, shown


def marked(check, mark):
    return [row.call for row in check.rows if row.mark is mark]


@given(hands, st.integers(0, 31))
def test_every_combination_is_shown(hand, total):
    show = count(hand)
    check = check_total(show, total)
    assert check.correct == (total == show.total or (total, show.total) == (19, 0))
    assert len(check.rows) == len(show.combinations)


@pytest.mark.parametrize(
    "check", [check_total(shown(SEVENTEEN), 13), check_subtotals(shown(SEVENTEEN), [4, 2, 6, 0, 1])]
)
def test_numbers_only_tell_what_was_likely_missed(check):
    assert marked(check, Mark.LIKELY_MISSED) == ["Fifteen 6", "Fifteen 8"]
    assert marked(check, Mark.MISSED) == []


def test_a_subtotal_of_nothing_is_a_certain_miss():
    assert marked(check_subtotals(shown(SEVENTEEN), [8, 2, 6, 0, 0]), Mark.MISSED) == ["Nobs is 17"]


def test_slips_that_cancel_are_wrong():
    check = check_subtotals(shown(SEVENTEEN), [6, 4, 6, 0, 1])
    assert not check.correct
    assert "canceled" in check.headline
    assert marked(check, Mark.WRONG) == ["Pairs: 2 too many"]


def test_nineteen_means_nothing():
    check = check_total(shown("2C 4D 8S QH KC"), 19)
    assert check.correct
    assert "No hand can score 19" in check.detail


def test_nineteen_for_a_big_hand_is_a_miscount():
    assert check_total(shown(SEVENTEEN), 19).headline == "You counted 19. It is 17."


@pytest.mark.parametrize(
    ("cards", "total", "detail"),
    [
        ("2C QD 4H 4S 9S", 4, "You likely missed a fifteen: 2 + 4 + 9."),
        ("9C TD JS 2H KC", 0, "You missed a run of three: 3 points."),
        ("2C QD 4H 4S 9S", 8, "These cards score only for two fifteens and a pair."),
    ],
)
def test_a_wrong_total_is_told_about_these_cards(cards, total, detail):
    assert check_total(shown(cards), total).detail == detail


def test_nothing_is_said_to_be_missed_that_would_not_make_up_the_gap():
    show = shown("2C QD 4H 4S 9S")
    for check in (check_total(show, 5), check_subtotals(show, [3, 2, 0, 0, 0])):
        assert "missed" not in check.detail
        assert "two fifteens" in check.detail.lower()
