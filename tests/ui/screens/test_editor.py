import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cribtutor.activities.classroom.lesson_slides import sections_by_step
from cribtutor.activities.editor.pages import pages_of
from cribtutor.activities.lessons.shelf import open_lesson_file, shelf
from cribtutor.rules.cards import Suit
from cribtutor.ui.shell.app import open_on
from tests.samples import find_lesson
from tests.ui.hands_on import Key, answer_by_pointer, choose_file, click, press, words_on

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def editor(window):
    window.resize(1366, 730)
    window.menus.actions["Write a lesson"].trigger()
    return window.screens["editor"]


@pytest.fixture
def desk(editor):
    """A new lesson with a title, at its first step."""
    click(editor.lessons.new)
    press("Mine")
    editor.desk.outline.choose(1)
    return editor.desk


def fill(desk, **texts):
    for key, text in texts.items():
        desk.form.boxes[key].setFocus()
        press(Key.Key_A, modifier=CONTROL)
        press(text)


def add(desk, kind, **texts):
    click(desk.add)
    desk.menu.buttons[kind].click()
    fill(desk, **texts)


def previews_of(desk, qtbot):
    qtbot.waitUntil(lambda: not desk.previews.pause.isActive())
    return desk.previews


def test_a_lesson_of_five_steps_is_written_and_then_taken_in_learn(window, desk):
    fill(desk, title="Fifteen", text="Look.", cards="7h 8c")
    add(desk, "choice", text="What goes with a king?")
    press(Key.Key_Tab, "A two", Key.Key_Tab, Key.Key_Tab, "A five", Key.Key_Tab, " ")
    add(desk, "count", hand="2d 3c 8h ks 5s")
    click(desk.form.tabs.buttons[True])
    fill(desk, **{"room.ask": "Who has four?"})
    add(desk, "ask")
    add(desk, "peg", points="4")
    click(desk.main)
    lesson = shelf().find("mine")
    assert lesson.steps[2].room.ask == "Who has four?"
    assert all(sections_by_step(lesson))
    click(desk.main)
    player = window.screens["learn"].player
    click(player.main)
    assert [button.text() for button in player.form.buttons] == ["A two", "A five"]
    click(player.form.buttons[1])
    assert player.sitting.exercise.solved
    click(player.leave)
    assert "mine" in window.screens["learn"].home.stops


def test_both_previews_follow_the_typing_and_leave_the_focus_alone(desk, qtbot):
    add(desk, "count", title="Try this", then="Well done")
    previews = previews_of(desk, qtbot)
    assert previews.learner.player.title.text() == previews.projector.slide.title == "Try this"
    assert "Well done" in previews.learner.player.prose.text()
    assert QApplication.focusWidget() is desk.form.boxes["then"].edit


def test_a_problem_shows_under_its_field_until_it_is_fixed(desk):
    add(desk, "count", hand="5h 5d 4c 6s")
    assert "Too few cards" in words_on(desk.form.boxes["hand"])
    press(" jh")
    assert "starter J♥" in words_on(desk.form.boxes["hand"])
    assert not desk.form.boxes["hand"].problem.isVisible()


def test_saving_too_soon_goes_to_the_field_that_is_missing(desk):
    fill(desk, title="Only a heading")
    add(desk, "peg")
    click(desk.main)
    assert desk.outcome.failed
    assert QApplication.focusWidget() is desk.form.boxes["text"].edit
    assert desk.editing.place == 1


def test_undo_from_inside_a_field_brings_back_a_deleted_step(desk):
    add(desk, "peg")
    click(desk.delete)
    fill(desk, title="Typed")
    press(Key.Key_Z, modifier=CONTROL)
    assert desk.form.boxes["title"].entry == ""
    press(Key.Key_Z, modifier=CONTROL)
    assert desk.form.boxes["title"].entry == "Peg it"


def test_suits_and_bold_are_typed_by_button(desk):
    fill(desk, text="Lead the 7")
    click(desk.form.keys.suits[Suit.HEARTS])
    press(" now")
    click(desk.form.keys.bold)
    assert desk.editing.proof.lesson.steps[0].text == "Lead the 7♥ **now**"
    press(*[Key.Key_Left] * 3)
    click(desk.form.keys.bold)
    assert desk.editing.proof.lesson.steps[0].text == "Lead the 7♥ now"


def test_trying_a_lesson_records_nothing(window, editor, database):
    def stored():
        tables = ("attempts", "lessons", "settings")
        return [database.read(f"SELECT * FROM {table}") for table in tables]

    lesson = find_lesson("counting-routine")
    window.screens.edit_lesson(lesson)
    editor.desk.outline.choose(lesson.place_of("in-your-head") + 1)
    before = stored()
    click(editor.desk.previews.try_it)
    player = editor.trial.player
    answer_by_pointer(player, player.sitting.exercise.question.solution)
    assert player.sitting.exercise.solved
    click(player.main)
    click(player.peg_for_me)
    click(player.leave)
    assert editor.desk.isVisible()
    assert stored() == before


def test_after_a_crash_the_editor_opens_at_the_unfinished_step(desk, database, launch):
    add(desk, "count", hand="5h 5")
    database.flush()
    again = launch()
    open_on(again, None, None, None)
    box = again.screens["editor"].desk.form.boxes["hand"]
    assert (box.entry, box.isVisible()) == ("5h 5", True)


def test_a_copy_is_saved_reopened_shared_removed_and_brought_back(window, editor, tmp_path):
    window.screens.edit_lesson(find_lesson("pairs"))
    click(editor.desk.main)
    mine = shelf().lessons[-1]
    assert mine.steps == find_lesson("pairs").steps
    window.screens.edit_lesson(mine)
    assert editor.desk.editing.is_saved
    click(editor.desk.leave)
    click(editor.lessons.rows[0].buttons["Share…"])
    choose_file(editor, tmp_path / "shared.toml")
    assert open_lesson_file(tmp_path / "shared.toml") == (mine, [])
    click(editor.lessons.rows[0].buttons["Remove"])
    assert mine not in shelf().lessons
    window.menus.actions["Undo"].trigger()
    assert mine in shelf().lessons


def test_six_long_answers_fit_the_learners_column(editor, desk):
    add(desk, "choice", text="Which?")
    answers = desk.form.boxes["options"]
    for number, edit in enumerate(answers.edits):
        assert edit.isVisible()
        edit.setText(f"{number} The dealer always counts the crib after both of the hands")
    answers.marks[0].click()
    click(desk.previews.try_it)
    QApplication.processEvents()
    assert len(editor.trial.player.form.buttons) == 6
    assert editor.trial.player.scroller.horizontalScrollBar().maximum() == 0


def test_a_saved_lesson_is_presented_in_one_click_and_can_clear_the_table(window, desk):
    fill(desk, title="Fifteen", text="Look.", cards="7h 8c")
    add(desk, "read", title="Tidy up", text="Cards away.")
    desk.editing.enter("showing", "none")
    click(desk.main)
    assert pages_of(desk.editing.lesson)[2].entries["showing"] == "none"
    click(desk.present)
    classroom = window.screens["classroom"]
    press(Key.Key_PageDown)
    assert classroom.console.presentation.slide.title == "Tidy up"
    assert classroom.console.presentation.slide.view is None
    assert not classroom.switches.isVisible()
