"""Using a data folder as the app does, and seeing what it then holds."""

import shutil
from contextlib import closing

from cribtutor.activities.games.table import Table
from cribtutor.storage.attempts import attempts_of
from cribtutor.storage.files import DATABASE
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import past_games
from cribtutor.storage.people import People
from cribtutor.storage.recovery import open_database, snapshot
from tests.samples import DATA


def peg_and_close(home, points):
    with closing(open_database(home)) as database:
        Table(database).peg(0, points)


def scores_on_disk(home):
    with closing(snapshot(home)) as database:
        return [game.summary.scores for game in past_games(database)]


USED = DATA / "database-format-2-used.db"


def opened(home, fixture=USED):
    home.mkdir(exist_ok=True)
    shutil.copy(fixture, home / DATABASE)
    return closing(open_database(home))


def games_by_id(database):
    """The moves and scores of each game that can be loaded."""
    saved = (SavedGame.load(database, game.id) for game in past_games(database))
    return {each.id: (each.journal.edits, each.journal.game.ledger) for each in saved if each}


def all_attempts(database):
    return {
        each.id: each for person in People(database).names for each in attempts_of(database, person)
    }
