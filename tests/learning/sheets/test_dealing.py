from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribtutor.learning.sheets.dealing import SEEDS, Dealing, Difficulty, HandTopic
from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.show import Kind, count


@given(st.integers(0, SEEDS - 1), st.sampled_from(HandTopic), st.sampled_from(Difficulty))
def test_a_code_reads_back_and_its_hands_fit_the_topic(seed, topic, difficulty):
    dealing = Dealing(seed, topic, difficulty)
    assert Dealing.from_code(dealing.code.lower().replace("0", "o")) == dealing
    show = count(dealing.hand(0))
    assert show.of(topic.kind) if topic.kind else show.total


def test_a_code_deals_the_same_hands_in_every_version():
    dealing = Dealing.from_code("KZC-1S6")
    assert [str(dealing.hand(number)) for number in range(3)] == [
        "4S TH JC JS TC",
        "AS 2C 3D QH JC",
        "6C 7C TC JC JH",
    ]


def test_harder_hands_have_more_to_find():
    sizes = [
        mean(len(count(Dealing(1, difficulty=each).hand(n)).combinations) for n in range(20))
        for each in Difficulty
    ]
    assert sizes == sorted(set(sizes))


def test_dealing_follows_the_stage():
    assert all(count(Dealing(1, kinds=(Kind.PAIR,)).hand(n)).of(Kind.PAIR) for n in range(20))


@pytest.mark.parametrize("code", ["", "ZZZ-ZZZ", "hello there", "KZC-XS6"])
def test_a_mistyped_code_is_refused(code):
    with pytest.raises(UnreadableError, match="is not a code"):
        Dealing.from_code(code)
