"""What is under way on one screen, while another is looked at."""

from cribtutor.activities.games.game_files import import_games
from cribtutor.learning.counting.ways import Way
from cribtutor.storage import settings
from cribtutor.ui.shell.navigator import ScreenName
from tests.nights import club
from tests.samples import DATA
from tests.ui.hands_on import Key, click, press
from tests.versus import CODE


def test_the_computer_waits_behind_the_glossary(window):
    window.screens.show_screen(ScreenName.PLAY)
    play = window.screens["play"]
    play.setup.shuffle.setText(CODE)
    click(play.setup.start)
    while not play.game.bar.prompt.from_hand:
        press(Key.Key_Return)
    press("12", Key.Key_Return)
    paces = [play.game.pace.isActive()]
    for _ in range(2):
        press(Key.Key_F1)
        paces.append(play.game.pace.isActive())
    assert paces == [True, False, True]


def test_a_sprint_that_runs_out_unseen_leaves_the_keyboard_alone(window, monkeypatch):
    window.screens.show_screen(ScreenName.PRACTICE)
    practice = window.screens["practice"]
    next(iter(practice.menu.sprints.values())).click()
    window.screens.show_screen(ScreenName.CALCULATOR)
    monkeypatch.setattr(type(practice.practice), "seconds_left", 0)
    practice.ticker.timeout.emit()
    assert window.screens["calculator"].isAncestorOf(window.focusWidget())


def test_a_half_filled_form_waits(window):
    window.screens.new_game()
    press("An", Key.Key_F1, Key.Key_F1, Key.Key_End, "n")
    assert window.screens["table"].new_game.names[0].edit.text() == "Ann"


def test_a_replay_waits(window, database):
    import_games(database, DATA / "record-format-1.txt")
    window.screens.show_screen(ScreenName.HISTORY)
    click(window.screens["history"].replay)
    press(Key.Key_F1, Key.Key_F1)
    assert window.screens["history"].replay_view.isVisible()


def test_practice_counts_in_the_way_that_was_last_chosen_anywhere(window, database):
    window.screens.show_screen(ScreenName.PRACTICE)
    window.screens.show_screen(ScreenName.PLAY)
    settings.WAY.set(database, Way.CARDS)
    window.screens.show_screen(ScreenName.PRACTICE)
    assert window.screens["practice"].menu.way.value is Way.CARDS


def test_printing_a_check_up_ends_the_presentation_that_it_would_hide(window, database):
    settings.GROUP.set(database, club(database))
    window.screens.show_screen(ScreenName.CLASSROOM)
    classroom = window.screens["classroom"]
    classroom.tabs.buttons["hands"].click()
    classroom.hands.count.click()
    assert classroom.console.clock.isActive()
    window.screens.show_screen(ScreenName.GROUPS)
    window.screens["groups"].view.skills.check_up.click()
    assert not classroom.console.clock.isActive()
    assert not classroom.console.audience.isVisible()
