import zipfile

import pytest

from cribtutor.activities.backup_file import backup_file, restore_from
from cribtutor.activities.classroom.own_list import OwnList
from cribtutor.activities.games.table import Table
from cribtutor.learning.schedule.knowledge import Attempt
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.errors import CribbageError
from cribtutor.storage.attempts import attempts_of, log_attempt
from cribtutor.storage.history import averages, past_games, past_matches
from cribtutor.storage.people import People
from tests.learners import START
from tests.samples import DATA
from tests.saved_data import USED, all_attempts, games_by_id, opened

LESSON = (DATA / "lesson-format-1.toml").read_bytes()


@pytest.fixture
def backup(home, tmp_path):
    """Made on another computer, which had a lesson of its own."""
    with opened(tmp_path / "other") as other:
        (home / "lessons").mkdir(parents=True)
        (home / "lessons" / "mine.toml").write_bytes(LESSON)
        (tmp_path / "all.zip").write_bytes(backup_file(other))
        (home / "lessons" / "mine.toml").unlink()
        yield tmp_path / "all.zip", other


def test_everything_moves_to_another_computer(home, database, backup):
    path, other = backup
    said = restore_from(database, path)
    assert said.endswith("Added 10 games, 7 people, 70 answers and 1 lesson of your own.")
    assert (games_by_id(database), all_attempts(database)) == (
        games_by_id(other),
        all_attempts(other),
    )
    assert (People(database).names, People(database).current) == (
        People(other).names,
        People(other).current,
    )
    assert (past_matches(database), averages(database)) == (past_matches(other), averages(other))
    assert OwnList(database).hands == OwnList(other).hands != ()
    assert Table(database).saved.id == Table(other).saved.id
    assert (home / "lessons" / "mine.toml").read_bytes() == LESSON
    assert restore_from(database, path).endswith("no new games, people or answers.")


def test_merging_keeps_what_is_here(home, database, backup):
    table = Table(database)
    table.start(Agreement(("tom", "Zed")))
    table.peg(0, 5)
    log_attempt(database, table.saved.person_in(0), Attempt("here", START, "pairs", True))
    (home / "lessons" / "mine.toml").write_text("mine")
    restore_from(database, backup[0])
    assert (len(past_games(database)), len(attempts_of(database, table.saved.person_in(0)))) == (
        11,
        41,
    )
    assert Table(database).saved.id == table.saved.id
    assert sorted(path.read_bytes() for path in home.glob("lessons/*")) == sorted([b"mine", LESSON])


def test_a_game_played_on_there_is_taken_and_one_played_on_in_both_is_kept_twice(database, backup):
    path, other = backup
    restore_from(database, path)

    def peg_there_and_merge():
        Table(other).peg(0, 1)
        path.write_bytes(backup_file(other))
        for _ in range(2):
            restore_from(database, path)
        return sorted(
            g.summary.scores for g in past_games(database) if g.summary.players[0] == "Gran"
        )

    assert peg_there_and_merge() == [(13, 12)]
    Table(database).peg(1, 5)
    assert peg_there_and_merge() == [(13, 17), (14, 12)]


def test_a_bare_data_file_of_an_earlier_release_is_merged_and_left_as_it_was(database):
    before = USED.read_bytes()
    assert "Added 10 games" in restore_from(database, USED)
    assert USED.read_bytes() == before


def test_a_lesson_in_a_backup_cannot_land_outside_the_lessons_folder(home, database, backup):
    with zipfile.ZipFile(backup[0], "a") as archive:
        archive.writestr("../../lessons/far.toml", "far")
    restore_from(database, backup[0])
    assert [path.parent for path in home.parent.rglob("far.toml")] == [home / "lessons"]


@pytest.mark.parametrize(
    "data", [b"", b"hello", b"PK\x05\x06" + bytes(18), b"SQLite format 3\0" * 9]
)
def test_another_kind_of_file_is_refused(database, tmp_path, data):
    (tmp_path / "x.zip").write_bytes(data)
    with pytest.raises(CribbageError, match="not a Cribtutor backup"):
        restore_from(database, tmp_path / "x.zip")
