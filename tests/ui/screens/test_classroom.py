import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from cribtutor.activities.classroom.own_list import OwnList
from cribtutor.activities.classroom.slides import Tally
from cribtutor.activities.games.game_files import import_games
from cribtutor.activities.lessons.shelf import lessons_folder, shelf
from cribtutor.rules.notation import parse_card, parse_hand
from cribtutor.rules.show import Kind
from tests.samples import DATA, SEVENTEEN, TWENTY_NINE
from tests.ui.hands_on import Key, choose_file, click, press

ENTER = Key.Key_Return


@pytest.fixture
def classroom(window):
    click(window.rail.buttons["classroom"])
    yield window.screens["classroom"]
    window.screens["classroom"].console.audience.hide()


def present(classroom, cards, button="count"):
    page = classroom.hands
    click(page.source.buttons[False])
    page.own.field.edit.setText(cards)
    click(getattr(page, button))
    console = classroom.console
    assert console.audience.isFullScreen()
    assert QApplication.focusWidget() is console.audience
    return console


@pytest.mark.parametrize("teachers_window", [False, True])
def test_clicker_keys_go_forward_and_back_in_both_windows(classroom, database, teachers_window):
    console = present(classroom, SEVENTEEN)
    if teachers_window:
        press(Key.Key_Escape)
        assert QApplication.focusWidget() is console
    seen = [console.audience.slide]
    assert (seen[0].view.chart, seen[0].count, seen[0].ledger.scores) == ((), None, (0, 0))
    assert console.notes.answer.text().startswith("17 points")
    for key in (Key.Key_PageDown, Key.Key_Right, Key.Key_Down, Key.Key_Space) * 2:
        press(key)
        seen.append(console.audience.slide)
    assert [slide.count for slide in seen[1:]] == [2, 4, 6, 8, 10, 13, 16, 17]
    assert [slide.ledger.scores[0] for slide in seen[1:]] == [slide.count for slide in seen[1:]]
    press("b")
    assert console.audience.slide is None
    press(Key.Key_PageDown)
    for key in (Key.Key_PageUp, Key.Key_Left, Key.Key_Up, Key.Key_PageUp) * 2:
        assert console.audience.slide == console.preview.slide == seen.pop()
        press(key)
    assert database.read("SELECT * FROM attempts") == database.read("SELECT * FROM lessons") == []


def test_unplugging_the_projector_keeps_the_place(classroom):
    console = present(classroom, SEVENTEEN)
    press(Key.Key_Space)
    QGuiApplication.instance().screenRemoved.emit(console.audience.display)
    assert not console.audience.isVisible()
    assert "unplugged" in console.outcome.text()
    click(console.show_class)
    assert (console.audience.isVisible(), console.audience.slide.count) == (True, 2)


def test_swapping_a_card_and_switching_stages(classroom):
    console = present(classroom, TWENTY_NINE)
    press(Key.Key_Space, Key.Key_Escape)
    click(console.swapper.cards[4])
    click(console.swapper.picker.cards[parse_card("JS")])
    assert console.notes.answer.text().startswith("28 points")
    assert console.audience.slide.count is None
    click(classroom.switches.switches[Kind.PAIR])
    assert console.notes.answer.text().startswith("16 points")


def test_a_code_brings_back_the_hands_and_the_stage(classroom):
    page = classroom.hands
    click(classroom.switches.switches[Kind.RUN])
    code = page.code.text()
    click(page.count)
    first = classroom.console.presentation.hand
    press(Key.Key_Escape, Key.Key_Escape)
    click(classroom.switches.switches[Kind.RUN])
    click(page.shuffle)
    page.code.setText(code.lower().replace("-", " "))
    click(page.count)
    assert classroom.console.presentation.hand == first
    assert Kind.RUN not in classroom.switches.kinds()


def test_asking_the_class(classroom):
    click(classroom.hands.timer.buttons[20])
    console = present(classroom, SEVENTEEN, "ask")
    console.tick()
    press(*["17", ENTER] * 3, *["13", ENTER] * 2, "5", ENTER, Key.Key_Backspace)
    assert 10 < console.audience.seconds_left < 20
    press(Key.Key_PageDown)
    assert console.audience.slide.view == Tally(((13, 2), (17, 3)))
    press(*[Key.Key_PageDown] * 10)
    assert console.audience.slide.words == "It is 17: 3 of 5 had it right."
    press(Key.Key_PageDown)
    assert console.audience.slide.title == "Why 13?"
    assert "4 + 5 + 6 makes 15" in console.audience.slide.words


def test_a_team_steals_what_the_other_missed(classroom):
    console = present(classroom, SEVENTEEN, "teams")
    press(Key.Key_PageDown)
    assert console.presentation.at_start
    press("13", ENTER, "6", ENTER, *[Key.Key_PageDown] * 9)
    assert console.audience.slide.ledger.scores == (13, 4)


def test_an_illegal_play_is_refused_before_it_is_shown(classroom):
    click(classroom.tabs.buttons["shows"])
    classroom.shows.play.edit.setText("K Q 8 4")
    click(classroom.shows.present_play)
    assert "passes 31" in classroom.shows.outcome.text()
    assert not classroom.console.audience.isVisible()


@pytest.mark.parametrize("what", ["lesson", "play", "deal", "game"])
def test_everything_can_be_presented_to_its_end_and_back(classroom, database, what):
    import_games(database, DATA / "record-format-1.txt")[0]
    click(classroom.tabs.buttons["shows"])
    click(getattr(classroom.shows, f"present_{what}"))
    console, seen = classroom.console, []
    while console.forward.isEnabled():
        seen.append(console.audience.slide)
        press(Key.Key_PageDown)
    assert len(seen) > 10
    while seen:
        press(Key.Key_PageUp)
        assert console.audience.slide == seen.pop()


def test_a_list_of_hands_becomes_a_lesson_that_plays(classroom, window):
    own = classroom.hands.own
    click(classroom.hands.source.buttons[False])
    for cards in (SEVENTEEN, "555J5"):
        own.field.edit.setText(cards)
        click(own.add)
    click(own.save)
    choose_file(own, lessons_folder() / "Zoë’s <b> hands.toml")
    (lessons_folder() / "broken.toml").write_text("title = “Oops”")
    lesson = shelf().lessons[-1]
    assert (lesson.title, len(lesson.steps)) == ("Zoë’s <b> hands", 2)
    click(window.rail.buttons["learn"])
    assert "broken.toml: line 1 has curly quotes" in window.screens["learn"].home.problems.text()
    click(window.screens["learn"].home.stops[lesson.id])
    assert window.screens["learn"].player.sitting.exercise.task.question.solution == (8, 2, 6, 0, 1)


def test_the_teachers_list_is_kept_and_clearing_it_can_be_undone(classroom, database):
    page = classroom.hands
    click(page.source.buttons[False])
    hands = (parse_hand(SEVENTEEN), parse_hand("5 5 J Q K", crib=True))
    page.own.append(list(hands))
    assert OwnList(database).hands == hands
    click(page.own.clear)
    assert OwnList(database).hands == ()
    click(page.own.clear)
    assert OwnList(database).hands == hands
