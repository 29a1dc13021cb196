"""The tables. A released migration is never edited: a change is a new one at the end."""

import sqlite3
from collections.abc import Sequence

MIGRATIONS: tuple[Sequence[str], ...] = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE lessons (
            learner TEXT NOT NULL, lesson TEXT NOT NULL, step INTEGER NOT NULL,
            done INTEGER NOT NULL, PRIMARY KEY (learner, lesson))""",
        # A journal is the whole truth of a game. `games` and `seats` are worked out from it.
        """CREATE TABLE journals (
            game TEXT PRIMARY KEY, stamp TEXT NOT NULL, journal TEXT NOT NULL)""",
        """CREATE TABLE games (
            game TEXT PRIMARY KEY, started TEXT NOT NULL, match TEXT, summary TEXT NOT NULL)""",
        "CREATE INDEX games_by_start ON games (started)",
        """CREATE TABLE seats (
            game TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, side TEXT NOT NULL,
            rivals TEXT NOT NULL, won INTEGER, skunked INTEGER NOT NULL,
            play_points INTEGER NOT NULL, plays INTEGER NOT NULL,
            hand_points INTEGER NOT NULL, hands INTEGER NOT NULL,
            crib_points INTEGER NOT NULL, cribs INTEGER NOT NULL,
            PRIMARY KEY (game, seat)) WITHOUT ROWID""",
    ),
    (
        """CREATE TABLE learners (
            learner TEXT PRIMARY KEY, name TEXT NOT NULL, knowledge TEXT NOT NULL)""",
        # Lessons taken before there were learners were saved under the empty id.
        "INSERT INTO learners VALUES ('', 'Learner', '{}')",
        """CREATE TABLE attempts (
            learner TEXT NOT NULL, id TEXT NOT NULL, day TEXT, correct INTEGER NOT NULL,
            hand_seconds REAL, game TEXT, points_missed INTEGER NOT NULL, attempt TEXT NOT NULL,
            UNIQUE (learner, id))""",
        "CREATE INDEX attempts_by_day ON attempts (learner, day, correct, hand_seconds)",
        """CREATE INDEX attempts_in_games ON attempts (learner, game, points_missed)
            WHERE game IS NOT NULL""",
        """CREATE TRIGGER attempts_stand BEFORE UPDATE ON attempts
            BEGIN SELECT raise(ABORT, 'attempts are never changed'); END""",
        """CREATE TABLE sprints (
            learner TEXT NOT NULL, skill TEXT NOT NULL, best INTEGER NOT NULL,
            PRIMARY KEY (learner, skill))""",
    ),
)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_newer(connection: sqlite3.Connection) -> bool:
    return version_of(connection) > len(MIGRATIONS)


def migrate(connection: sqlite3.Connection) -> None:
    """All the way or not at all."""
    if version_of(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another copy of the app may have got there first.
        for statements in MIGRATIONS[version_of(connection) :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
