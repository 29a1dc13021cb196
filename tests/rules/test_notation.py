import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribtutor.rules.errors import AmbiguousError, CribbageError, IllegalError, UnreadableError
from cribtutor.rules.notation import MAX_LENGTH, parse_cards, parse_hand, parse_play, read
from tests.samples import SEVENTEEN, hands

PIECES = [*"A23456789TJQKcdhs♣♢x()[]+-, \t\ufe0f", "10", "cut", "of", "go", "five", "hearts"]
FORMS = [
    str,
    lambda card: card.label.lower(),
    lambda card: card.name,
    lambda card: f"{card.suit}{card.rank.label}",
    lambda card: f"{card.rank.label} {card.suit.symbol}\ufe0f",
]


@settings(max_examples=600)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_cards_or_a_clear_error(text):
    for parse in (read, parse_hand, parse_cards, parse_play):
        try:
            outcome = parse(text)
        except CribbageError as error:
            outcome = str(error)
        assert not isinstance(outcome, str) or outcome.endswith((".", "?"))


@settings(max_examples=400)
@given(hands, st.sampled_from(FORMS), st.sampled_from([" ", ", ", "\t", ";", " – ", "+", "\xa0"]))
def test_every_way_of_writing_a_hand_reads_back(hand, form, between):
    assert parse_hand(between.join(map(form, hand.cards)), crib=hand.crib) == hand


@pytest.mark.parametrize(
    "text",
    ["jh [5h] 5d 4c 6s", "cut 5h jh 5d 4c 6s", " “JH 5D 4C 6S 5H.” ", "ＪＨ ５Ｄ 4C 6S\u200b 5H"],
)
def test_untidy_typing_reads_like_clean(text):
    assert parse_hand(text) == parse_hand(SEVENTEEN)


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("5h 5h 4c 6s jh", IllegalError, "5♥ is there twice"),
        ("55555", IllegalError, "fifth five"),
        ("5h 4c 6s jh", IllegalError, "Too few cards"),
        ("5h 4c 6s jh 2d 3d", IllegalError, "Too many cards"),
        ("5h 4c 6s jh 11d", UnreadableError, "Card 5: “11d” is no rank"),
        ("5h banana", UnreadableError, "Card 2: “banana” is not a card"),
        ("5 5 x x 4", AmbiguousError, "Card 3: the x .* Which is it"),
        ("5h c4 6s jh 2d", AmbiguousError, "other way around"),
        ("(5h) (4c) 6s jh 2d", AmbiguousError, "More than one"),
        ("5h 4c 6s jh cut", UnreadableError, "starter is missing"),
        (" " * MAX_LENGTH + SEVENTEEN, UnreadableError, "limit of 1,000"),
    ],
)
def test_refusals_name_the_card_and_the_cause(text, error, words):
    with pytest.raises(error, match=words):
        parse_hand(text)
