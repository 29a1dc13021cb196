"""The log of attempts, which is only ever added to, and the figures drawn from it."""

import sqlite3
from dataclasses import dataclass
from datetime import date

import msgspec

from cribtutor.learning.schedule.knowledge import Attempt, Knowledge
from cribtutor.learning.schedule.skills import Skill
from cribtutor.storage.database import Database


@dataclass(frozen=True, slots=True)
class Day:
    """First tries only. `seconds` is the mean for a whole hand or crib, if any was timed."""

    day: date
    attempts: int
    right: int
    seconds: float | None


def knowledge_of(database: Database, learner: str) -> Knowledge:
    rows = database.read("SELECT knowledge FROM learners WHERE learner = ?", [learner])
    return msgspec.json.decode(rows[0][0], type=Knowledge) if rows else Knowledge()


def log_attempt(database: Database, learner: str, attempt: Attempt) -> None:
    """The same attempt, as when a claim is undone and redone, is logged once."""

    def write(connection: sqlite3.Connection) -> None:
        query = "SELECT knowledge FROM learners WHERE learner = ?"
        row = connection.execute(query, [learner]).fetchone()
        if row and insert_attempt(connection, learner, attempt):
            knowledge = msgspec.json.decode(row[0], type=Knowledge).after(attempt)
            connection.execute(
                "UPDATE learners SET knowledge = ? WHERE learner = ?",
                (msgspec.json.encode(knowledge).decode(), learner),
            )

    database.write_soon(("attempt", attempt.id), write)


def insert_attempt(connection: sqlite3.Connection, learner: str, attempt: Attempt) -> bool:
    whole = attempt.skill in (Skill.HANDS, Skill.CRIBS)
    row = (
        learner,
        attempt.id,
        None if attempt.repeat else attempt.time.astimezone().date().isoformat(),
        attempt.correct,
        attempt.seconds if whole else None,
        attempt.game,
        attempt.points_missed,
        msgspec.json.encode(attempt).decode(),
    )
    query = "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    return connection.execute(query, row).rowcount > 0


def attempts_of(database: Database, learner: str) -> list[Attempt]:
    decode = msgspec.json.Decoder(Attempt).decode
    query = "SELECT attempt FROM attempts WHERE learner = ? ORDER BY rowid"
    return [decode(text) for (text,) in database.read(query, [learner])]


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
