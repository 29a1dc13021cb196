"""Screens keep up with the stored data through one signal, whoever changes it."""

from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import past_games
from cribtutor.storage.people import People
from cribtutor.ui.shell.navigator import ScreenName
from tests.samples import find_lesson
from tests.ui.hands_on import Key, press


def test_a_deleted_game_leaves_the_table(window, database):
    window.screens.show_screen(ScreenName.TABLE)
    press("8", Key.Key_Return)
    SavedGame.load(database, past_games(database)[0].id).delete()
    assert window.screens["table"].scoreboard.board.ledger.scores == (0, 0)
    assert window.screens["table"].isVisible()


def test_another_learner_has_their_own_lessons_and_the_table_stays(window, database):
    Bookmarks(database, People(database).current).mark(find_lesson("pairs"), stars=1)
    table = window.screens["table"]
    window.screens.show_screen(ScreenName.LEARN)
    assert window.screens["learn"].home.stops["pairs"].stop.stars == 1
    People(database).choose(People(database).add("Bo"))
    assert window.screens["learn"].home.stops["pairs"].stop.stars == 0
    assert window.screens["table"] is table
