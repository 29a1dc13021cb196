"""Checking the rows that screens read in bulk, so that a bad one costs no more than itself.

Journals, attempts, knowledge and the states of tournaments are too much to read at every start.
Each is checked as it is read.
"""

import re
from collections import Counter
from contextlib import suppress
from operator import methodcaller

from cribtutor.rules.agreement import require_name, tidy_name
from cribtutor.rules.errors import CribbageError
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.history import read_start, read_summary
from cribtutor.storage.people import FIRST_NAME, People
from cribtutor.storage.schema import new_id

RECOVERED = "Recovered learner"
_ID = re.compile("[0-9a-f]{32}")


def _counts(*columns: str) -> str:
    return " AND ".join(f"typeof({c}) = 'integer' AND {c} BETWEEN 0 AND 1e9" for c in columns)


# For each table of progress, what a row is called and what holds of a sound one.
_PROGRESS = {
    "lessons": ("bookmark", f"typeof(lesson) = 'text' AND {_counts('step', 'done')}"),
    "sprints": ("sprint score", f"typeof(skill) = 'text' AND {_counts('best')}"),
    "attempts": (
        "answer",
        f"""{_counts("points_missed")} AND correct IN (0, 1)
        AND (day IS NULL OR day = date(day, '+0 days') AND day > '0001')
        AND (hand_seconds IS NULL OR hand_seconds BETWEEN 0 AND 1e9)""",
    ),
}
_A_PERSON = "person IN (SELECT person FROM people WHERE same_as IS NULL)"
_A_GROUP = "group_id IN (SELECT group_id FROM groups)"
# Likewise for groups. Each table comes after those that its rows depend on.
_GROUPS = {
    "members": (
        "group member",
        f"{_A_GROUP} AND {_A_PERSON} AND typeof(name) = 'text' AND {_counts('place', 'known')}",
    ),
    "markings": (
        "marked worksheet",
        f"{_A_GROUP} AND marking = iif(json_valid(sheet), json_extract(sheet, '$.id'), 0)",
    ),
    "papers": (
        "paper",
        f"""marking IN (SELECT marking FROM markings) AND {_A_PERSON}
        AND logged IN (0, 1) AND (mark IS NULL OR {_counts("mark")})""",
    ),
    "nights": ("tournament", f"{_A_GROUP} AND typeof(night) = 'text' AND {_counts('season')}"),
}
_SOUND_SEAT = f"""typeof(name) = 'text' AND typeof(person) IN ('text', 'null')
    AND coalesce(won, 0) IN (0, 1) AND skunked IN (0, 1)
    AND {_counts("seat", "play_points", "plays", "hand_points", "hands", "crib_points", "cribs")}"""


def mend(database: Database) -> None:
    _mend_people(database)
    for table, (what, sound) in _PROGRESS.items():
        unsound = f"({sound}) IS NOT 1 OR learner NOT IN (SELECT person FROM people)"
        _drop(database, table, what, _numbers(database, table, unsound))
    _mend_groups(database)
    _mend_entrants(database)
    stored = database.read("SELECT rowid, name, value FROM settings")
    known = (
        (number, settings.ALL[name], text) for number, name, text in stored if name in settings.ALL
    )
    _drop(
        database, "settings", "setting", [n for n, each, text in known if each.read(text) is None]
    )
    _mend_games(database)


def _mend_people(database: Database) -> None:
    """Progress whose person has gone gets one again, named from their group or their games."""
    rows = database.read("SELECT rowid, person, name, same_as FROM people")
    whole = {person for _, person, name, same_as in rows if same_as is None and _is_name(name)}
    damaged = [
        number
        for number, person, name, same_as in rows
        if not (_is_id(person) and _is_name(name) and (same_as is None or same_as in whole))
    ]
    _drop(database, "people", "name", damaged)
    owners = " UNION ".join(f"SELECT DISTINCT learner FROM {table}" for table in _PROGRESS)
    owners += " UNION SELECT person FROM members"
    query = f"""SELECT learner, (SELECT name FROM members WHERE person = learner
            UNION ALL SELECT name FROM seats WHERE person = learner)
        FROM ({owners}) WHERE learner NOT IN (SELECT person FROM people)"""
    people = People(database)
    for person, name in database.read(query):
        if _is_id(person):
            # Knowledge that cannot be read is worked out again when it is wanted.
            row = (person, people.numbered(name if _is_name(name) else RECOVERED))
            add = "INSERT INTO people VALUES (?, ?, '', NULL)"
            database.rework(methodcaller("execute", add, row))
    if not people.names:
        people.add(FIRST_NAME)


def _mend_groups(database: Database) -> None:
    """People whose group has gone get one again, so that a bad name does not cost their marks."""
    rows = database.read("SELECT rowid, group_id, name FROM groups")
    damaged = [number for number, group, name in rows if not (_is_id(group) and _is_name(name))]
    _drop(database, "groups", "name", damaged)
    for (group,) in database.read(f"SELECT DISTINCT group_id FROM members WHERE NOT {_A_GROUP}"):
        if _is_id(group):
            add = "INSERT INTO groups VALUES (?, 'Recovered group', 0)"
            database.rework(methodcaller("execute", add, [group]))
    for table, (what, sound) in _GROUPS.items():
        _drop(database, table, what, _numbers(database, table, f"({sound}) IS NOT 1"))


def _mend_entrants(database: Database) -> None:
    """An entrant who is lost takes their night along, so a bad name or id is only replaced."""
    stray = "FROM entrants WHERE (night IN (SELECT night FROM nights)) IS NOT 1"
    if database.read(f"SELECT 1 {stray} LIMIT 1"):
        database.rework(methodcaller("execute", f"DELETE {stray}"))
    query = """SELECT DISTINCT person, entrants.name, people.name
        FROM entrants LEFT JOIN people USING (person)"""
    for person, name, own in database.read(query):
        if not (_is_id(person) and _is_name(name)):
            sound = (person if _is_id(person) else new_id(), name if _is_name(name) else own)
            mended = """UPDATE entrants SET person = ?, name = coalesce(?, 'Recovered player')
                WHERE person IS ? AND name IS ?"""
            database.rework(methodcaller("execute", mended, (*sound, person, name)))


def _mend_games(database: Database) -> None:
    journals = database.read("SELECT rowid, game FROM journals")
    _drop(database, "journals", "game", [number for number, game in journals if not _is_id(game)])
    bare = _numbers(database, "games", "game IS NULL OR game NOT IN (SELECT game FROM journals)")
    _drop(database, "games", "game", bare)
    unsound = (
        f"FROM seats WHERE ({_SOUND_SEAT}) IS NOT 1 OR game NOT IN (SELECT game FROM journals)"
    )
    if database.read(f"SELECT 1 {unsound} LIMIT 1"):
        database.rework(methodcaller("execute", f"DELETE {unsound}"))
    query = """SELECT game, started, summary, seats, finished
        FROM journals LEFT JOIN games USING (game)
        LEFT JOIN (SELECT game, iif(count(*) = max(seat) + 1, count(*), 0) AS seats,
            count(won) AS finished FROM seats GROUP BY game) USING (game)"""
    for game, started, text, seats, finished in database.read(query):
        summary = read_summary(text)
        all_seated = summary and seats == len(summary.players) and finished in (0, seats)
        if not (all_seated and read_start(started)):
            _rework(database, game)


def _rework(database: Database, game: str) -> None:
    # Replaying needs all of the rules, which most starts do without.
    from cribtutor.storage.games import SavedGame

    if saved := SavedGame.load(database, game):
        saved.rework()


def _numbers(database: Database, table: str, condition: str) -> list[int]:
    return [number for (number,) in database.read(f"SELECT rowid FROM {table} WHERE {condition}")]


def _drop(database: Database, table: str, what: str, numbers: list[int]) -> None:
    if numbers:
        query, rows = f"DELETE FROM {table} WHERE rowid = ?", [[number] for number in numbers]
        database.set_aside(Counter({what: len(rows)}), methodcaller("executemany", query, rows))


def _is_id(cell: object) -> bool:
    return isinstance(cell, str) and _ID.fullmatch(cell) is not None


def _is_name(cell: object) -> bool:
    with suppress(CribbageError):
        if isinstance(cell, str):
            require_name(tidy_name(cell))
            return True
    return False
