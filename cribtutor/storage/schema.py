"""The tables. A released migration is never edited: a change is a new one at the end."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from itertools import chain

from cribtutor.rules.agreement import folded

Step = str | Callable[[sqlite3.Connection], None]

_ATTEMPTS_STAND = """CREATE TRIGGER attempts_stand BEFORE UPDATE ON attempts
    BEGIN SELECT raise(ABORT, 'attempts are never changed'); END"""


def new_id() -> str:
    return os.urandom(16).hex()


def _give_the_first_learner_an_id(connection: sqlite3.Connection) -> None:
    """With the empty id, the first learners of two computers would be taken for one person."""
    person = new_id()
    connection.execute("UPDATE people SET person = ? WHERE person = ''", [person])
    for table in ("lessons", "sprints", "attempts"):
        connection.execute(f"UPDATE {table} SET learner = ? WHERE learner = ''", [person])
    connection.execute(
        """UPDATE settings SET value = ? WHERE name = 'learner' AND value = '""'""", [f'"{person}"']
    )


def _seat_people(connection: sqlite3.Connection) -> None:
    """Seats held only names. Each goes to the learner of that name, or to a new person.

    A game against the computer goes to the learner who made its first decision, since they may
    have been renamed after it.
    """
    run = connection.execute
    known = {folded(str(name)): person for person, name in run("SELECT person, name FROM people")}
    first = """SELECT game, learner FROM journals
        LEFT JOIN (SELECT substr(id, 1, 32) AS game, learner, min(rowid) FROM attempts
            WHERE substr(id, 33, 1) = ':' GROUP BY 1) USING (game)
        WHERE NOT instr(journal, '"computer":""') AND instr(journal, '"computer":"')"""
    against_computer = dict(run(first))
    seats = "SELECT game, seat, named_seats.name FROM named_seats LEFT JOIN games USING (game)"
    for game, seat, name in run(f"{seats} ORDER BY started").fetchall():
        if game in against_computer and (seat or against_computer[game]):
            person = None if seat else against_computer[game]
        elif (person := known.get(folded(str(name)))) is None:
            person = known[folded(str(name))] = new_id()
            run("INSERT INTO people VALUES (?, ?, '{}', NULL)", (person, name))
        run("UPDATE seats SET person = ? WHERE game = ? AND seat = ?", (person, game, seat))


MIGRATIONS: tuple[Sequence[Step], ...] = (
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
        _ATTEMPTS_STAND,
        """CREATE TABLE sprints (
            learner TEXT NOT NULL, skill TEXT NOT NULL, best INTEGER NOT NULL,
            PRIMARY KEY (learner, skill))""",
    ),
    (
        # Knowledge is worked out from the attempts. Someone who was merged is `same_as` another.
        """CREATE TABLE people (
            person TEXT PRIMARY KEY, name TEXT NOT NULL, knowledge TEXT NOT NULL, same_as TEXT)""",
        "INSERT INTO people SELECT *, NULL FROM learners ORDER BY rowid",
        "DROP TABLE learners",
        "DROP TRIGGER attempts_stand",
        _give_the_first_learner_an_id,
        _ATTEMPTS_STAND,
        "CREATE TABLE named_seats AS SELECT * FROM seats",
        "DROP TABLE seats",
        # The computer is no person. The name shows only if the person has been deleted.
        """CREATE TABLE seats (
            game TEXT NOT NULL, seat INTEGER NOT NULL, person TEXT, name TEXT NOT NULL,
            won INTEGER, skunked INTEGER NOT NULL,
            play_points INTEGER NOT NULL, plays INTEGER NOT NULL,
            hand_points INTEGER NOT NULL, hands INTEGER NOT NULL,
            crib_points INTEGER NOT NULL, cribs INTEGER NOT NULL,
            PRIMARY KEY (game, seat)) WITHOUT ROWID""",
        """INSERT INTO seats SELECT game, seat, NULL, name, won, skunked, play_points, plays,
            hand_points, hands, crib_points, cribs FROM named_seats""",
        _seat_people,
        "DROP TABLE named_seats",
    ),
    (
        """CREATE TABLE groups (
            group_id TEXT PRIMARY KEY, name TEXT NOT NULL, archived INTEGER NOT NULL)""",
        # Someone who was `known` before they joined is not deleted with the group.
        """CREATE TABLE members (
            group_id TEXT NOT NULL, person TEXT NOT NULL, name TEXT NOT NULL,
            place INTEGER NOT NULL, known INTEGER NOT NULL, UNIQUE (group_id, person))""",
        """CREATE TABLE markings (
            marking TEXT PRIMARY KEY, group_id TEXT NOT NULL, sheet TEXT NOT NULL)""",
        # The mark is worked out from the paper, when its answers are logged as attempts.
        """CREATE TABLE papers (
            marking TEXT NOT NULL, person TEXT NOT NULL, paper TEXT NOT NULL,
            mark INTEGER, logged INTEGER NOT NULL, UNIQUE (marking, person))""",
        "CREATE INDEX papers_to_log ON papers (marking) WHERE NOT logged",
        # The state is the whole of a tournament. It knows each entrant only as a player's number.
        """CREATE TABLE nights (
            night TEXT PRIMARY KEY, group_id TEXT NOT NULL, season INTEGER NOT NULL,
            started TEXT NOT NULL, state TEXT NOT NULL)""",
        """CREATE TABLE entrants (
            night TEXT NOT NULL, player INTEGER NOT NULL, person TEXT NOT NULL, name TEXT NOT NULL,
            UNIQUE (night, player))""",
    ),
)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_newer(connection: sqlite3.Connection) -> bool:
    return version_of(connection) > len(MIGRATIONS)


def migrate(
    connection: sqlite3.Connection,
    version: int | None = None,
    on_progress: Callable[[int, int], object] = lambda done, of: None,
) -> None:
    """All the way or not at all. The `version` is the present one, unless it is given."""
    version = len(MIGRATIONS) if version is None else version
    if version_of(connection) == version:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another copy of the app may have got there first.
        steps = list(chain.from_iterable(MIGRATIONS[version_of(connection) : version]))
        for done, step in enumerate(steps):
            on_progress(done, len(steps))
            if isinstance(step, str):
                connection.execute(step)
            else:
                step(connection)
        connection.execute(f"PRAGMA user_version = {version}")


def layout_of(connection: sqlite3.Connection) -> set[tuple[str, str, str]]:
    """The type, name and definition of each table, index and trigger."""
    query = (
        "SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL AND name NOT LIKE 'sqlite%'"
    )
    return {
        (kind, name, " ".join(str(sql).split())) for kind, name, sql in connection.execute(query)
    }
