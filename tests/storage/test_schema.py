import shutil
from contextlib import closing

import pytest

from cribtutor.activities.games.table import Table
from cribtutor.activities.groups.overview import Overview
from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.storage import schema, settings
from cribtutor.storage.attempts import attempts_of
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.files import DATABASE, connect
from cribtutor.storage.games import SavedGame
from cribtutor.storage.groups import Groups
from cribtutor.storage.history import averages, past_games, past_matches
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import portfolio_of
from cribtutor.storage.recovery import account_of, open_database
from cribtutor.storage.tournaments import nights_of
from tests.samples import DATA, find_lesson
from tests.saved_data import USED, games_by_id, opened


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_database_of_every_format_opens_whole(home, version):
    with opened(home, DATA / f"database-format-{version}.db") as database:
        finished, unfinished = past_games(database)[:2]
        assert (database.problem, account_of(database)) == ("", "")
        assert settings.MOTION.get(database) is False
        bookmarks = Bookmarks(database, People(database).called("Learner"))
        assert bookmarks.is_done(find_lesson("scratchpad"))
        assert bookmarks.step(find_lesson("twenty-nine")) == 3
        assert SavedGame.load(database, finished.id).journal.game.ledger.scores == (121, 8)
        journal = SavedGame.load(database, unfinished.id).journal
        assert (journal.game.ledger.scores, journal.can_redo) == ((51, 15), True)
        assert journal.game.agreement.names == ("a: b, c", "Zoë 李")
        assert len(attempts_of(database, People(database).current)) == (3 if version > 1 else 0)


def test_a_group_of_format_4_keeps_its_marks_and_its_tournament(home):
    with opened(home, DATA / "database-format-4.db") as database:
        (group,) = Groups(database).all
        overview = Overview(database, group)
        assert [(p.name, p.mistakes, *map(str, overview.marks_of(p))) for p in overview.pupils] == [
            ("=Ann", ["single-run"], "8 of 12"),
            ("Bob", [], "12 of 12"),
            ("Cy", [], "8 of 12, with 4 blank"),
            ("Renée", [], "absent"),
            ("Di", []),
        ]
        organizer = Organizer(database, group.id)
        organizer.open(*nights_of(database, group.id))
        leaders = Ranking.of(organizer.lineup).rows(["Name", "Game points"])[:2]
        assert leaders == [("Cy", "4"), ("=Ann", "2")]
        assert organizer.night.schedule[-1].pairings[0].scores == (85, 121)


def test_after_the_migration_each_person_has_their_own_games_and_progress(home):
    with opened(home) as database:
        people = People(database)
        assert people.names[people.current] == "Tom"
        eva, tom, gran = (portfolio_of(database, people.called(n)) for n in ("Éva", "Tom", "Gran"))
        assert [len(each.attempts) for each in (eva, tom, gran)] == [20, 40, 10]
        assert (eva.lessons, eva.sprints) == (
            {"counting-routine": (3, False), "pairs": (0, True)},
            {"hands": 7},
        )
        assert tom.lessons == {"scratchpad": (0, True), "twenty-nine": (3, False)}
        assert [(game.summary.players, game.summary.scores) for game in past_games(database)] == [
            (("Gran", "Tom"), (12, 12)),
            (("Éva", "Tom", "Gran", 'Al "#1" O’Day'), (40, 61)),
            (("Tom", "Gran", "Éva"), (40, 0, 61)),
            (("Éva", "Thomas"), (61, 40)),
            (("Éva", "Tom"), (4, 0)),
            (("Éva", "Tom"), (80, 121)),
            (("Éva", "Tom"), (121, 95)),
            (("Tom", "Computer (beginner)"), (57, 121)),
            # She was called Learner when she began it.
            (("Éva", "Computer (club)"), (8, 1)),
            (("a: b, c", "Zoë 李"), (51, 15)),
        ]
        assert (len(games_by_id(database)), account_of(database)) == (10, "")
        assert (3, (1, 2)) in [(m.games, m.summary.standing) for m in past_matches(database)]
        assert {each.name: each.games for each in averages(database)}["Éva"] == 5
        assert set(people.names.values()).isdisjoint({"éva", "Learner", "Computer (club)"})
        assert Table(database).journal.can_redo


def test_a_migration_reports_its_progress_and_keeps_the_file_as_it_was(home):
    home.mkdir()
    shutil.copy(USED, home / DATABASE)
    steps = []
    for _ in range(2):
        open_database(home, lambda done, of: steps.append(done / of)).close()
    assert steps == sorted(set(steps))
    assert len(steps) > 5
    with closing(connect(next(home.glob("backups/format-2-*")))) as kept:
        assert schema.version_of(kept) == 2
