import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cribtutor.activities.lessons.free_round import OWN_DECK, SHUFFLE, STOP
from cribtutor.activities.lessons.steps import opening_tasks
from cribtutor.learning.counting.verdict import Mark
from cribtutor.learning.course.lesson_files import course
from cribtutor.learning.questions.moves import Choice
from cribtutor.learning.questions.question import Pick, PickCards
from cribtutor.rules.ledger import Pegs
from cribtutor.storage import settings
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.people import People
from cribtutor.storage.settings import Appearance
from cribtutor.ui.shell.navigator import ScreenName
from tests.samples import find_lesson, wrong_answer
from tests.ui.hands_on import (
    Key,
    answer_by_keys,
    answer_by_pointer,
    click,
    hole_at,
    open_at,
    press,
    row_middle,
    words_on,
)

every_lesson = pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)


@every_lesson
def test_right_answers_by_keyboard(window, lesson):
    click(window.screens["learn"].home.stops[lesson.id])
    view, choices = window.screens["learn"].player, iter([SHUFFLE, STOP])
    while view.isVisible():
        exercise = view.sitting.exercise
        if exercise.settled:
            assert exercise.task.question is None or exercise.solved
            press(Key.Key_Return)
        else:
            question = exercise.task.question
            answer_by_keys(
                view, next(choices) if isinstance(question, Choice) else question.solution
            )
        assert not view.isVisible() or view.sitting.exercise != exercise
    assert f"LESSON FINISHED {lesson.title}" in words_on(window)
    press(Key.Key_Escape)
    assert window.screens["learn"].home.stops[lesson.id].stop.stars == 3


@every_lesson
def test_wrong_answers_by_pointer(window, lesson):
    click(window.screens["learn"].home.stops[lesson.id])
    view, choices = window.screens["learn"].player, iter([OWN_DECK, STOP])
    while view.isVisible():
        exercise = view.sitting.exercise
        if isinstance(exercise.task.question, Choice):
            answer_by_pointer(view, next(choices))
            continue
        if not exercise.settled:
            answer_by_pointer(view, wrong_answer(exercise.task.question))
            assert view.feedback.headline.plain == "Not yet. Try again."
            # Only what comes of a bad card may move a peg.
            assert exercise.task.consequence or view.board.ledger == exercise.scene.ledger
            click(view.hint)
            assert view.feedback.headline.plain == "Hint"
            click(view.peg_for_me if view.peg_for_me.isVisible() else view.show_me)
            assert view.sitting.exercise.settled
            assert not view.sitting.exercise.solved
        click(view.main)
    click(window.screens["learn"].sittings.recap.leave)
    assert window.screens["learn"].home.stops[lesson.id].stop.stars == 1


def test_missed_combinations_are_shown_and_the_arrows_lift_them(window):
    view = open_at(window, "counting-routine", "count-it-yourself")
    chart, felt = view.tabletop.hand_view.chart, view.tabletop.felt
    answer_by_keys(view, (4, 2, 6, 0, 1))
    assert chart.rows == ()
    press(Key.Key_Return)
    assert [row.mark for row in chart.rows].count(Mark.LIKELY_MISSED) == 2
    assert view.form.marked.lines[0].remark == "4 short"
    assert (felt.lifted, view.board.ledger.scores) == ((0, 1, 2), (17, 0))
    press(Key.Key_Down)
    assert felt.lifted == (0, 2, 4)


def test_words_that_outgrow_their_column_keep_their_width(window):
    view = open_at(window, "counting-routine", "count-it-yourself")
    press(Key.Key_Shift)
    bar, width = view.scroller.verticalScrollBar(), view.prose.width()
    assert not bar.isEnabled()
    answer_by_keys(view, (4, 2, 6, 0, 1))
    window.resize(window.width(), 600)
    press(Key.Key_Return)
    assert (bar.isEnabled(), view.prose.width()) == (True, width)


def test_retry_and_back(window):
    view = open_at(window, "counting-routine", "count-it-yourself")
    click(view.show_me)
    click(view.retry)
    assert (view.tabletop.hand_view.chart.rows, view.board.ledger.scores) == ((), (0, 0))
    answer_by_keys(view, (8, 2, 6, 0, 1))
    click(view.main)
    click(view.back)
    assert view.feedback.headline.plain == "Right: 17 points"


def test_text_that_is_no_number_stays_and_costs_no_try(window):
    view = open_at(window, "counting-routine", "in-your-head")
    press("lots", Key.Key_Return)
    assert view.form.error.text() == "“lots” is not a number like 0, 2 or 15."
    assert (view.form.fields[0].text(), view.sitting.exercise.misses) == ("lots", 0)


def test_a_claim_can_be_taken_back(window):
    view = open_at(window, "counting-routine", "fifteens-first")
    press("12f", "45f", Key.Key_Home, "134f", Key.Key_Backspace)
    assert [row.places for row in view.tabletop.hand_view.chart.rows] == [(0, 1), (3, 4)]


def test_a_closed_lesson_goes_on_from_the_same_card(window):
    lesson = find_lesson("scratchpad")
    Bookmarks(window.database, People(window.database).current).mark(
        lesson, lesson.place_of("points-stay-apart")
    )
    window.screens.open_lesson(lesson)
    view = window.screens["learn"].player
    answer_by_keys(view, (24, 0))
    press(Key.Key_Return, Key.Key_Escape)
    click(window.screens["learn"].home.stops["scratchpad"])
    assert view.news.plain == "You play 5♣."


@pytest.mark.parametrize("size", [(1280, 800), (1024, 700)])
def test_the_29_hand_fits_without_scrolling(window, size):
    window.resize(*size)
    view = open_at(window, "twenty-nine", "all-together")
    click(view.show_me)
    chart = view.tabletop.hand_view.chart
    assert chart.count == 15
    assert chart.visibleRegion().boundingRect() == chart.rect()
    assert chart.verticalScrollBar().maximum() == 0


def test_a_wrong_pick_is_marked_and_the_arrows_move_on_from_it(window):
    view = open_at(window, "the-deck", "name-the-suit")
    press(Key.Key_Down, Key.Key_Return)
    assert view.form.buttons[2].text() == "✗ Hearts"
    press(Key.Key_Up, Key.Key_Return)
    assert view.feedback.headline.plain == "Right: Clubs"


def test_show_me_lifts_the_cards_that_were_wanted(window):
    view = open_at(window, "the-deck", "find-the-hearts")
    press("2")
    click(view.show_me)
    assert view.tabletop.felt.lifted == (0, 3, 5)


@pytest.mark.parametrize(
    ("door", "path"),
    [
        ("new_to_cards", ["the-deck", "first-deal", "the-board"]),
        ("new_to_cribbage", ["first-deal", "the-board"]),
    ],
)
def test_the_welcome_starts_where_one_needs_and_next_goes_on_from_there(window, door, path):
    window.screens.show_screen(ScreenName.WELCOME)
    click(getattr(window.screens["welcome"], door))
    learn, taken = window.screens["learn"], []
    for _ in path:
        taken.append(learn.player.sitting.lesson.id)
        answer_to_the_end(learn.player)
        click(learn.sittings.recap.onward)
    assert taken == path


def answer_to_the_end(view):
    while view.isVisible():
        if view.sitting.exercise.settled:
            press(Key.Key_Return)
        else:
            answer_by_keys(view, view.sitting.exercise.question.solution)


def test_next_does_not_go_back_to_a_lesson_that_was_skipped(window):
    learn = window.screens["learn"]
    click(learn.home.stops["pairs"])
    answer_to_the_end(learn.player)
    assert learn.sittings.recap.onward.text() == "Next: Runs"
    click(learn.sittings.recap.leave)
    assert [learn.home.stops[name].stop.state for name in ("fifteens", "runs")] == [
        "skipped",
        "you are here",
    ]


def test_what_was_missed_is_tried_again_for_the_third_star(window):
    view = open_at(window, "counting-routine", "count-it-yourself")
    click(view.show_me)
    answer_to_the_end(view)
    recap = window.screens["learn"].sittings.recap
    assert (recap.recap.stars, len(recap.recap.missed)) == (2, 1)
    click(recap.again)
    assert view.title.text() == "Count it yourself"
    answer_to_the_end(view)
    assert (recap.recap.stars, recap.again.isVisible()) == (3, False)
    assert view.sitting.student.bookmarks.stars(find_lesson("counting-routine")) == 3


def test_saying_which_one_had_makes_the_guess_exact(window):
    view = open_at(window, "counting-routine", "count-it-yourself")
    answer_by_keys(view, (4, 2, 6, 0, 1))
    press(Key.Key_Return)
    guessed = view.sitting.student.knowledge.beliefs["long-fifteens"]
    click(view.feedback.which)
    chart = view.tabletop.hand_view.chart
    for row in (0, 5, 3):
        click(chart.viewport(), row_middle(chart, row))
    assert [row.mark for row in chart.rows[:5]] == ["missed", "found", "found", "missed", "found"]
    assert not view.feedback.which.isVisible()
    # A fifteen of two cards was missed, and a longer one found.
    assert view.sitting.student.knowledge.beliefs["long-fifteens"] < 0.2 < guessed


@pytest.fixture
def pegging(window):
    """A count has just been checked."""
    view = open_at(window, "counting-routine", "in-your-head")
    before = view.board.ledger
    answer_by_keys(view, view.sitting.exercise.question.solution)
    assert (view.board.ledger, view.main.text()) == (before, "Peg it")
    click(view.main)
    return view


def drag(view, start, end):
    QTest.mousePress(view.track, Qt.MouseButton.LeftButton, pos=hole_at(view, start))
    QTest.mouseMove(view.track, hole_at(view, end))
    QTest.mouseRelease(view.track, Qt.MouseButton.LeftButton, pos=hole_at(view, end))


def test_the_front_peg_is_caught_and_the_back_one_is_dragged_home(pegging):
    question = pegging.sitting.exercise.question
    drag(pegging, question.pegs.front, question.solution.hole)
    assert "You moved your front peg" in words_on(pegging.feedback)
    assert pegging.board.ledger == question.ledger
    drag(pegging, question.pegs.back, question.solution.hole)
    assert pegging.board.ledger.pegs[0] == Pegs(question.solution.hole, question.pegs.front)


def test_peg_for_me_is_remembered_and_is_no_miss(pegging, window):
    landing = pegging.sitting.exercise.question.solution.hole
    click(pegging.peg_for_me)
    assert pegging.board.ledger.scores[0] == landing
    assert all(each.right for each in pegging.sitting.results)
    view = open_at(window, "counting-routine", "in-your-head")
    answer_by_keys(view, view.sitting.exercise.question.solution)
    assert (view.board.ledger.scores[0], view.main.text()) == (landing, "Finish")


def test_enter_goes_through_the_flagged_lines_before_the_second_try(window):
    view = open_at(window, "counting-routine", "count-it-yourself")
    answer_by_keys(view, (4, 2, 3, 0, 0))
    press("8", Key.Key_Return, "6", Key.Key_Return, "1", Key.Key_Return)
    assert view.feedback.headline.plain == "Right: 17 points"


def test_enter_with_nothing_new_costs_no_try(window):
    for step, opening in enumerate(opening_tasks(find_lesson("the-deck"))):
        if isinstance(opening.question, PickCards):
            view = open_at(window, "the-deck", step)
            press(Key.Key_Return)
            assert view.sitting.exercise.misses == 0
        elif isinstance(opening.question, Pick):
            view = open_at(window, "the-deck", step)
            answer_by_keys(view, int(not opening.question.solution))
            press(Key.Key_Return)
            assert view.sitting.exercise.misses == 1


def test_with_large_text_the_next_field_and_the_latest_claim_are_in_sight(window, database, qtbot):
    settings.APPEARANCE.set(database, Appearance(text_percent=200))
    window.resize(1024, 700)
    view = open_at(window, "counting-routine", "count-it-yourself")
    answer_by_keys(view, (4, 2, 6, 0, 1))
    qtbot.wait(20)
    field = view.form.fields[0]
    assert field.visibleRegion().boundingRect() == field.rect()
    assert not view.feedback.visibleRegion().isEmpty()
    chart = open_at(window, "counting-routine", "fifteens-first").tabletop.hand_view.chart
    press("12f", "13f", "14f", "15f", "23f", "24f")
    qtbot.wait(20)
    assert chart.viewport().visibleRegion().contains(row_middle(chart, 5))


def test_a_lesson_with_a_key_that_does_nothing_opens_with_a_warning(window, tmp_path):
    step = 'kind = "ask"\ntitle = "T"\ntext = "T"\nabout = "to-go"\npartner = "banana"'
    (tmp_path / "mine.toml").write_text(
        f'id = "x"\ntitle = "X"\n[[steps]]\n{step}', encoding="utf-8"
    )
    window.screens.open_file(tmp_path / "mine.toml")
    assert window.screens["learn"].player.sitting.exercise.question.solution == (121,)
    assert "mine.toml: step 1: warning: `partner` is ignored" in words_on(window.warning)
