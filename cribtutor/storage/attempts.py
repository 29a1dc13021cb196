"""The log of attempts, and the figures drawn from it."""

import sqlite3
from collections import Counter
from datetime import date
from functools import partial

import msgspec
from msgspec import Struct

from cribtutor.learning.schedule.knowledge import Attempt, Knowledge
from cribtutor.learning.schedule.skills import Skill
from cribtutor.learning.schedule.spacing import local_day
from cribtutor.storage.database import Database


class Day(Struct, frozen=True):
    """First tries only. `seconds` is the mean for a whole hand or crib, if any was timed."""

    day: date
    attempts: int
    right: int
    seconds: float | None


def knowledge_of(database: Database, learner: str) -> Knowledge:
    """If it is damaged, or was scheduled by an earlier release, it is worked out again."""
    for (text,) in database.read("SELECT knowledge FROM people WHERE person = ?", [learner]):
        try:
            knowledge = msgspec.json.decode(text, type=Knowledge)
        except (ValueError, TypeError):
            knowledge = Knowledge.of(attempts_of(database, learner))
            database.rework(partial(set_knowledge, learner=learner, knowledge=knowledge))
        if knowledge.is_outdated:
            knowledge = knowledge.rescheduled(attempts_of(database, learner))
            write = partial(set_knowledge, learner=learner, knowledge=knowledge)
            database.write(write, write)
        return knowledge
    return Knowledge()


def set_knowledge(connection: sqlite3.Connection, learner: str, knowledge: Knowledge) -> None:
    row = (msgspec.json.encode(knowledge).decode(), learner)
    connection.execute("UPDATE people SET knowledge = ? WHERE person = ?", row)


def log_attempt(database: Database, learner: str, attempt: Attempt) -> None:
    """The same attempt, as when a claim is undone and redone, is logged once."""
    before = knowledge_of(database, learner)

    def write(connection: sqlite3.Connection) -> None:
        there = connection.execute("SELECT 1 FROM people WHERE person = ?", [learner]).fetchone()
        if there and insert_attempt(connection, learner, attempt):
            set_knowledge(connection, learner, before.after(attempt))

    database.write_soon(("attempt", learner, attempt.id), write)


def replace_latest(
    database: Database, learner: str, before: Knowledge, old: Attempt, new: Attempt
) -> None:
    """Only if nothing has counted since the old one, which found the learner as `before`."""

    def write(connection: sqlite3.Connection) -> None:
        query = "DELETE FROM attempts WHERE learner = ? AND id = ?"
        if connection.execute(query, (learner, old.id)).rowcount:
            insert_attempt(connection, learner, new)
            set_knowledge(connection, learner, before.after(new))

    if knowledge_of(database, learner) == before.after(old):
        database.write(write, write)


def insert_attempt(connection: sqlite3.Connection, learner: str, attempt: Attempt) -> bool:
    whole = attempt.skill in (Skill.HANDS, Skill.CRIBS)
    row = (
        learner,
        attempt.id,
        None if attempt.repeat else local_day(attempt.time).isoformat(),
        attempt.correct,
        attempt.seconds if whole else None,
        attempt.game,
        attempt.points_missed,
        msgspec.json.encode(attempt).decode(),
    )
    query = "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    return connection.execute(query, row).rowcount > 0


def attempts_of(database: Database, learner: str) -> list[Attempt]:
    """Any that cannot be read is set aside."""
    decode, attempts, damaged = msgspec.json.Decoder(Attempt).decode, [], []
    query = "SELECT rowid, id, attempt FROM attempts WHERE learner = ? ORDER BY rowid"
    for number, name, text in database.read(query, [learner]):
        try:
            attempts.append(decode(text))
        except (ValueError, TypeError):
            damaged.append((number, name, text))
    if damaged:
        numbers, sound = [row[:1] for row in damaged], "id = ? AND attempt != ?"
        database.set_aside(
            Counter(answer=len(damaged)),
            lambda db: db.executemany("DELETE FROM attempts WHERE rowid = ?", numbers),
            lambda db: db.execute(
                f"SELECT 1 FROM attempts WHERE {sound}", damaged[0][1:]
            ).fetchone(),
        )
    return attempts


def days_of(database: Database, learner: str) -> list[Day]:
    query = """SELECT day, count(*), sum(correct), avg(hand_seconds) FROM attempts
        WHERE learner = ? AND day IS NOT NULL GROUP BY day ORDER BY day"""
    return [Day(date.fromisoformat(day), *rest) for day, *rest in database.read(query, [learner])]


def points_given_away(database: Database, learner: str) -> float | None:
    """Points a game left unclaimed, over the games in which the learner made their own claims."""
    query = """SELECT 1.0 * sum(points_missed) / count(DISTINCT game)
        FROM attempts INDEXED BY attempts_in_games WHERE learner = ? AND game IS NOT NULL"""
    points: float | None = database.read(query, [learner])[0][0]
    return points


def best_sprints(database: Database, learner: str) -> dict[str, int]:
    return dict(database.read("SELECT skill, best FROM sprints WHERE learner = ?", [learner]))


def log_sprint(database: Database, learner: str, skill: str, score: int) -> None:
    query = """INSERT INTO sprints VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET best = max(best, excluded.best)"""
    row = (learner, str(skill), score)
    database.write(("sprint", *row), lambda connection: connection.execute(query, row))
