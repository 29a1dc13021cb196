import pytest

from cribtutor.rules.cards import Suit
from cribtutor.rules.notation import parse_cards
from tests.ui.hands_on import Key, click, press, words_on


@pytest.fixture
def calculator(window):
    click(window.rail.buttons["calculator"])
    return window.screens["calculator"]


def test_five_cards_are_counted_as_they_are_typed(calculator):
    press("jh5d4c6s")
    assert "Add 1 more card" in words_on(calculator)
    press("5h")
    words = words_on(calculator)
    assert "Read as J♥ 5♦ 4♣ 6♠ + 5♥" in words
    assert "A double run: two runs" in words
    assert (calculator.score.text(), calculator.hand_view.chart.count) == ("17 points", 8)
    assert calculator.odds.marked == 17


def test_the_crib_switch_and_his_heels(calculator):
    press("2h 4h 6h 8h js")
    assert calculator.score.text() == "4 points"
    assert "his heels" in calculator.note.text()
    click(calculator.crib)
    assert calculator.score.text() == "0 points"


def test_six_cards_rank_the_keeps(calculator):
    press("5h 5d jh 6c 7c 9s")
    assert (calculator.keeps.count, calculator.score.text()) == (15, "12.26 on average")
    press(Key.Key_Down)
    assert calculator.score.text() == "9.54 on average"
    assert len(calculator.cuts.points) == 46


def test_suits_are_asked_only_while_they_matter(calculator):
    press("45560")
    assert not calculator.suits.isVisible()
    calculator.enter()
    press("555j5")
    assert calculator.score.text() == "At least 28 points"
    click(calculator.suits.buttons[Suit.SPADES])
    click(calculator.suits.buttons[Suit.SPADES])
    assert (calculator.score.text(), calculator.suits.isVisible()) == ("29 points", False)


def test_cards_can_be_clicked_on_a_deck(calculator):
    click(calculator.field.deck)
    click(calculator.field.picker.clear)
    for card in parse_cards("5C 5D 2H") + parse_cards("2H 5H JS 5S"):
        click(calculator.field.picker.cards[card])
    assert calculator.score.text() == "29 points"
    press(Key.Key_Escape)
    assert not calculator.field.picker.isVisible()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("5h 4c 5h", "5♥ is there twice"),
        ("5h <b>", "“<b>” is not a card"),
        ("2345678", "8 is a seventh"),
        pytest.param("5" * 1001, "limit of 1,000", id="too-long"),
    ],
)
def test_bad_input_is_explained_and_stays(calculator, text, words):
    calculator.field.edit.insert(text)
    assert words in calculator.field.message.text()
    assert calculator.field.text == text
    assert not calculator.score.isVisible()


def test_whose_crib_it_is_and_the_score_change_the_ranking(calculator):
    press("5h 5d 2c 3s 9h kc")
    assert list(calculator.keeps.table.lines[0]) == ["Hand alone", "Range"]
    click(calculator.role.buttons[False])
    assert calculator.keeps.table.lines[0]["Crib"].startswith("−")
    calculator.mine.setText("95")
    calculator.theirs.setText("102")
    assert calculator.score.text().endswith("% to win")
    calculator.keeps.choose(14)
    assert "This is the best" not in calculator.note.text()
    calculator.theirs.setText("121")
    assert "cannot start from a score of 121" in calculator.outcome.text()
