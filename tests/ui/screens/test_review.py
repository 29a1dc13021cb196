import pytest

from cribtutor.activities.games.debrief import ClaimEntry
from cribtutor.activities.games.table import Table
from cribtutor.rules.agreement import Agreement
from tests.ui.hands_on import Key, answer_by_keys, click, press, words_on
from tests.versus import played_out


def reviewed(window, qtbot, saved):
    window.screens.open_review(saved)
    view = window.screens["history"].review_view
    qtbot.waitUntil(lambda: not view.working.isActive(), timeout=30_000)
    return view


@pytest.fixture
def review(window, database, qtbot):
    return reviewed(window, qtbot, played_out(database, deals=3).saved)


def test_it_opens_on_the_costliest_moment_and_the_arrows_walk_the_rest(review):
    assert review.list.entries == review.debrief.costliest
    assert len(review.chart.badges) == review.list.count
    for entry in review.list.entries:
        assert review.headline.plain == entry.telling().headline
        assert review.comparison.isVisible() != isinstance(entry, ClaimEntry)
        assert review.chart.marked in review.chart.badges
        press(Key.Key_Down)


def test_a_miscounted_hand_is_counted_again_and_the_review_comes_back(review, window):
    entries = review.list.entries
    place = next(n for n, each in enumerate(entries) if each.what.startswith("counting"))
    review.list.choose(place)
    assert review.again.text() == "Count it again"
    click(review.again)
    again = window.screens["practice"].player
    question = again.sitting.exercise.question
    assert question.hand == entries[place].claim.earned.hand
    answer_by_keys(again, question.solution)
    assert again.feedback.headline.plain.startswith("Right")
    press(Key.Key_Return)
    assert (review.isVisible(), review.list.current) == (True, place)


def test_every_decision_of_either_player_can_be_opened(review):
    chosen = review.list.entry
    click(review.every)
    assert review.list.entry is chosen
    for seat in (0, 1):
        assert review.list.count == len(review.review.in_order(seat)) > 8
        for place, entry in enumerate(review.list.entries):
            review.list.choose(place)
            assert review.headline.plain == entry.telling().headline
            review.repaint()
        click(review.change_seat)


def test_a_game_without_cards_says_why_there_is_nothing_to_review(window, database, qtbot):
    table = Table(database)
    table.start(Agreement(("<b>Ann</b>", "Bob")))
    table.peg(0, 5)
    view = reviewed(window, qtbot, table.saved)
    assert "nothing to review" in words_on(view)
    assert "<B>ANN</B> AGAINST BOB" in words_on(view)
    assert not view.again.isVisible()


def test_a_poor_choice_is_tried_again(review, window):
    entries = review.list.entries
    review.list.choose(next(n for n, each in enumerate(entries) if each.grade))
    press(Key.Key_Return)
    again = window.screens["practice"].player
    answer_by_keys(again, review.list.entry.graded.judgment.best)
    assert again.feedback.headline.plain.startswith("Right")
