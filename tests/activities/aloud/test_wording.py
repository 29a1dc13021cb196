import pytest

from cribtutor.activities.aloud.wording import cards_named, count_aloud, for_the_ear, unmarked
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import count
from tests.samples import TWENTY_NINE


def counted(hand):
    return " ".join(words for words, _ in count_aloud(rows_of(count(parse_hand(hand)))))


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("2H 3C 7D 8H 8C", "Fifteen two, fifteen four, and a pair is six."),
        ("2H 2C 4D 8S QC", "A pair is two."),
        ("10S KH 3D 9C 8C", "A run of three is three."),
        ("2H 4H 8H JH QH", "A flush is five, and one for his nobs is six."),
        ("2C 4D 8S JH QH", "One for his nobs."),
        ("2C 4D 8S KH QH", ""),
    ],
)
def test_a_hand_is_counted_in_the_traditional_way(hand, said):
    assert counted(hand) == said


def test_the_best_hand_is_counted_to_the_end():
    assert counted(TWENTY_NINE).endswith("twenty-eight, and one for his nobs is twenty-nine.")


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("You play 10♥.", "You play the ten of hearts."),
        ("5♥ J♣ is no pair", "five of hearts, jack of clubs is no pair."),
        ("A + 4 + J is 15", "ace plus 4 plus jack is 15."),
        ("A skunk, with Q K A", "A skunk, with queen king ace."),
        ("A 10 is no ace, but A 2 3 is a run", "A 10 is no ace, but ace 2 3 is a run."),
        ("Spades ♠ and the jack (J)", "spades and the jack (J)."),
        ("Whose? · 121–90 · Alt+J", "Whose? 121 to 90, Alt+J."),
    ],
)
def test_signs_become_words(written, said):
    assert for_the_ear(written) == said


def test_away_from_the_game_a_letter_stays_a_letter():
    assert cards_named("Version J has 5♥") == "Version J has five of hearts"


def test_markdown_is_read_without_its_marks():
    text = "Your **back**\npeg\n\n- _one_\n- [two](x.html)"
    assert unmarked(text) == "Your back peg. one. two."
