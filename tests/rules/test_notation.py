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


@pytest.mark.parametrize(
    "text",
    [
        "5 5 J Q with a K cut",
        "5 5 J Q cut a K",
        "5 5 J Q, the cut is a K",
        "5 5 J Q and a cut of K",
        "5 5 J Q WITH K AS CUT",
        "5 5 J Q (K cut)",
        "5 5 J Q K (cut)",
        "K cut, 5 5 J Q",
        "5 5, K cut, J Q",
        "5 5 cut K J Q",
        "with a K as the starter: 5 5 J Q",
        "hand: 5 5 J Q, starter card = K",
    ],
)
def test_the_starter_among_small_words(text):
    assert parse_hand(text) == parse_hand("55JQK")


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("5 5 J Q with A cut", "55JQA"),
        ("cut A 5 5 J Q", "55JQA"),
        ("2 3 4 a k cut", "234AK"),
        ("starter is K; hand is A 2 3 4", "A234K"),
        ("2h 3h 4h as cut 5h", "2h 3h 4h as 5h"),
        ("2h 3h 4h 5h with as as the cut", "2h 3h 4h 5h as"),
    ],
)
def test_an_ace_is_not_taken_for_a_small_word(text, plain):
    assert parse_hand(text) == parse_hand(plain)


@pytest.mark.parametrize("text", ["5 5 J with a K cut", "5 5 J Q A K cut"])
def test_a_small_word_does_not_make_up_the_number(text):
    with pytest.raises(CribbageError):
        parse_hand(text)
