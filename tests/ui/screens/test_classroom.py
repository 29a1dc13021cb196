import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from cribtutor.activities.classroom.own_list import OwnList
from cribtutor.activities.classroom.plans import plans
from cribtutor.activities.classroom.slides import Tally
from cribtutor.activities.games.game_files import import_games
from cribtutor.activities.lessons.shelf import lessons_folder, shelf
from cribtutor.rules.notation import parse_card, parse_hand
from cribtutor.rules.show import Kind, count
from cribtutor.ui.shell.navigator import ScreenName
from tests.samples import DATA, SEVENTEEN, TWENTY_NINE
from tests.ui.hands_on import Key, choose_file, click, press

ENTER = Key.Key_Return


@pytest.fixture
def classroom(window):
    click(window.rail.buttons["classroom"])
    yield window.screens["classroom"]
    window.screens["classroom"].console.audience.close()


def present(classroom, cards, button="count"):
    click(classroom.tabs.buttons["hands"])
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
    assert console.notes.answer.plain.startswith("17 points")
    for key in (Key.Key_PageDown, Key.Key_Right, Key.Key_Down, Key.Key_Space) * 2:
        press(key)
        seen.append(console.audience.slide)
    assert [slide.count for slide in seen[1:]] == [2, 4, 6, 8, 10, 13, 16, 17]
    press("b")
    assert console.audience.slide is None
    press(Key.Key_PageDown)
    for key in (Key.Key_PageUp, Key.Key_Left, Key.Key_Up, Key.Key_PageUp) * 2:
        assert console.audience.slide == console.preview.slide == seen.pop()
        press(key)
    assert database.read("SELECT * FROM attempts") == database.read("SELECT * FROM lessons") == []


def test_escape_gives_up_the_native_window_which_macos_would_leave_black(classroom):
    audience = present(classroom, SEVENTEEN).audience
    assert audience.internalWinId()
    press(Key.Key_Escape)
    assert not audience.internalWinId()
    press(Key.Key_F5)
    assert (audience.isVisible(), audience.isFullScreen()) == (True, True)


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
    assert console.notes.answer.plain.startswith("28 points")
    assert console.audience.slide.count is None
    click(classroom.switches.switches[Kind.PAIR])
    assert console.notes.answer.plain.startswith("16 points")


def test_a_code_brings_back_the_hands_and_the_stage(classroom):
    click(classroom.tabs.buttons["hands"])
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


def test_a_poll_is_tallied_by_key_and_by_pointer(classroom):
    console = present(classroom, SEVENTEEN)
    press("3x17", ENTER, "5", ENTER, Key.Key_Backspace)
    assert console.audience.slide.words == "3 answers so far."
    press(Key.Key_Escape)
    console.pad.pupils.setCurrentText("9 said…")
    click(console.pad.keys[13])
    assert console.pad.words.text() == "9 said 13 · 3 said 17"
    press(Key.Key_PageDown)
    assert console.audience.slide.tally == Tally(((13, 9), (17, 3)))
    press("a", Key.Key_PageDown)
    assert console.audience.slide.words == "The answer is 17, and 3 of 12 had it right."
    click(console.end)
    assert "Go over finding every fifteen" in classroom.outcome.text()


def test_named_teams_play_and_have_a_rematch_with_new_hands(classroom):
    click(classroom.tabs.buttons["hands"])
    classroom.hands.team_names.setText("Owls, <b>Foxes, Bees")
    click(classroom.hands.teams)
    console = classroom.console
    press(Key.Key_PageDown)
    first = console.presentation.hand
    press("29", ENTER, str(count(first).total), ENTER, Key.Key_End)
    assert console.audience.slide.words == "The game goes to <b>Foxes!"
    press("r", Key.Key_PageDown)
    assert console.presentation.hand not in (first, None)


@pytest.mark.parametrize("plan", plans(), ids=lambda plan: plan.id)
def test_one_click_and_the_clicker_carry_a_plan_through(classroom, plan):
    click(classroom.plans.starts[plan.id])
    console, titles = classroom.console, []
    assert classroom.switches.kinds() == plan.kinds
    while console.forward.isEnabled():
        titles.append(console.audience.slide.title)
        press(Key.Key_PageDown)
    press(Key.Key_PageDown)
    assert {"With your decks", "Your game"} & set(titles)
    assert (console.audience.isVisible(), console.audience.slide.title) == (True, "What we learned")


def test_the_outline_jumps_and_the_next_slide_is_pictured(classroom):
    click(classroom.plans.starts["whole-count"])
    console = classroom.console
    press(Key.Key_Escape)
    outline = console.outline
    click(outline.viewport(), outline.visualRect(outline.model().index(2, 0)).center())
    assert console.audience.slide.title == "Example 2"
    upcoming = console.notes.next_slide.slide
    press(Key.Key_PageDown)
    assert (console.audience.slide, outline.currentIndex().row()) == (upcoming, 2)


def test_the_place_and_the_choices_survive_a_restart(launch):
    def classroom_of(window):
        window.screens.show_screen(ScreenName.CLASSROOM)
        return window.screens["classroom"]

    first = classroom_of(window := launch())
    first.tabs.buttons["hands"].click()
    for choice in (
        first.switches.switches[Kind.NOBS],
        first.hands.timer.buttons[40],
        first.hands.count,
    ):
        choice.click()
    first.console.text_size.activated.emit(2)
    first.console.skip.click()
    first.console.forward.click()
    first.console.audience.close()
    window.close()
    second = classroom_of(launch())
    assert (second.hands.code.text(), second.hands.timer.value) == (first.hands.code.text(), 40)
    second.carry_on.click()
    second.console.audience.close()
    assert second.console.audience.slide == first.console.audience.slide
    assert (second.console.audience.text_percent, second.switches.kinds()) == (
        150,
        first.switches.kinds(),
    )


def test_an_illegal_play_is_refused_before_it_is_shown(classroom):
    click(classroom.tabs.buttons["shows"])
    classroom.shows.play.edit.setText("K Q 8 4")
    click(classroom.shows.present_play)
    assert "passes 31" in classroom.outcome.text()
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
    click(classroom.tabs.buttons["hands"])
    own = classroom.hands.own
    click(classroom.hands.source.buttons[False])
    for cards in (SEVENTEEN, "555J5"):
        own.field.edit.setText(cards)
        click(own.add)
    click(own.save)
    choose_file(own, lessons_folder() / "Zoë’s &amp; hands.toml")
    (lessons_folder() / "broken.toml").write_text("title = “Oops”", encoding="utf-8")
    lesson = shelf().lessons[-1]
    assert (lesson.title, len(lesson.steps)) == ("Zoë’s &amp; hands", 2)
    click(window.rail.buttons["learn"])
    assert "broken.toml: line 1 has curly quotes" in window.screens["learn"].home.problems.text()
    click(window.screens["learn"].home.stops[lesson.id])
    assert window.screens["learn"].player.sitting.exercise.task.question.solution == (8, 2, 6, 0, 1)


def test_the_teachers_list_is_kept_and_clearing_it_can_be_undone(classroom, database):
    click(classroom.tabs.buttons["hands"])
    page = classroom.hands
    click(page.source.buttons[False])
    hands = (parse_hand(SEVENTEEN), parse_hand("5 5 J Q K", crib=True))
    page.own.append(list(hands))
    assert OwnList(database).hands == hands
    click(page.own.clear)
    assert OwnList(database).hands == ()
    click(page.own.clear)
    assert OwnList(database).hands == hands
