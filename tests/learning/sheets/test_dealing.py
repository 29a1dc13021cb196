from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribtutor.learning.sheets.codes import write_code
from cribtutor.learning.sheets.dealing import SEEDS, Dealing, Difficulty, HandTopic
from cribtutor.learning.sheets.order import Order, PlayTopic
from cribtutor.rules.errors import IllegalError, UnreadableError
from cribtutor.rules.show import count
from tests.samples import ROOT


@given(st.integers(0, SEEDS - 1), st.sampled_from(HandTopic), st.sampled_from(Difficulty))
def test_a_code_reads_back(seed, topic, difficulty):
    dealing = Dealing(seed, topic, difficulty)
    assert Dealing.from_code(dealing.code.lower().replace("0", "o")) == dealing


def test_every_code_of_the_first_release_brings_back_exactly_its_hands():
    _, *lines = (ROOT / "tests/data/first-edition-codes.txt").read_text("utf-8").splitlines()
    assert len(lines) == 63
    for line in lines:
        code, *hands = line.split(", ")
        dealing = Dealing.from_code(code)
        assert [str(dealing.hand(number)) for number in (0, 1, 59)] == hands
        assert (dealing.code, Order.from_code(code).dealing(0)) == (code, dealing)


def test_the_presenter_says_where_the_code_of_a_pegging_sheet_goes():
    with pytest.raises(IllegalError, match="sheet on pegging"):
        Dealing.from_code(Order(topic=PlayTopic.PEGGING).code())


def test_harder_hands_have_more_to_find():
    sizes = [
        mean(len(count(Dealing(1, difficulty=each).hand(n)).combinations) for n in range(20))
        for each in Difficulty
    ]
    assert sizes == sorted(set(sizes))


@pytest.mark.parametrize(
    "code",
    [
        "",
        "ZZZ-ZZZ",
        "hello there",
        "KZC-XS6",
        "KZ00-10CM",
        "KZ00-10C",
        # Each has the right check digit, for a topic, switches or a count that cannot be.
        *map(
            write_code,
            (
                [21, 31, 0, 0, 0],
                [30, 31, 0, 0, 0, 0, 1],
                [0, 2, 0, 0, 0, 0, 1],
                [18, 0, 0, 0, 0, 0, 1],
                [0, 31, 0, 0, 0, 0, 0],
                [0, 31, 0, 0, 0, 31, 0],
            ),
        ),
    ],
)
def test_a_mistyped_code_is_refused(code):
    with pytest.raises(UnreadableError, match="is not a code"):
        Dealing.from_code(code)


@pytest.mark.parametrize("topic", HandTopic)
def test_no_four_ranks_come_twice_in_a_dozen(topic):
    hands = map(Dealing(0, topic, Difficulty.HARD).hand, range(12))
    assert len({tuple(sorted(card.rank for card in hand.cards[:4])) for hand in hands}) == 12
