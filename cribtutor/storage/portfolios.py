"""All of one person's progress as a whole: to export, restore, merge or delete."""

import sqlite3
from typing import TypeVar

import msgspec
from msgspec import structs

from cribtutor.learning.schedule.knowledge import Attempt, Knowledge
from cribtutor.learning.schedule.spacing import Natural
from cribtutor.rules.agreement import require_name, tidy_name
from cribtutor.rules.errors import IllegalError
from cribtutor.storage.attempts import (
    attempts_of,
    best_sprints,
    insert_attempt,
    knowledge_of,
    set_knowledge,
)
from cribtutor.storage.database import Database
from cribtutor.storage.history import have_shared_a_game
from cribtutor.storage.people import (
    PROGRESS_TABLES,
    People,
    Undo,
    drop_if_unused,
    insert_person,
    leave_someone,
)
from cribtutor.storage.rows import handing_over, rows_in_groups
from cribtutor.storage.schema import new_id
from cribtutor.storage.tournaments import have_shared_a_night

FORMAT = 2
V = TypeVar("V")


class Portfolio(msgspec.Struct, kw_only=True):
    """`lessons` gives, for each id, the step reached and the stars. Format 1 had true for one."""

    format: int = FORMAT
    name: str
    lessons: dict[str, tuple[Natural, Natural | bool]] = {}
    sprints: dict[str, Natural] = {}
    knowledge: Knowledge = Knowledge()
    attempts: list[Attempt] = []

    def joined(self, other: "Portfolio") -> "Portfolio":
        """The further place and more stars in each lesson, the better sprint, each attempt once."""
        lessons = dict(self.lessons)
        for lesson, (step, done) in other.lessons.items():
            own_step, own_done = lessons.get(lesson, (0, 0))
            lessons[lesson] = (max(step, own_step), max(done, own_done))
        better = {
            name: best for name, best in other.sprints.items() if best > self.sprints.get(name, -1)
        }
        own = {attempt.id for attempt in self.attempts}
        attempts = self.attempts + [each for each in other.attempts if each.id not in own]
        whole = next((each for each in (self, other) if len(each.attempts) == len(attempts)), None)
        return Portfolio(
            name=self.name,
            lessons=lessons,
            sprints=self.sprints | better,
            knowledge=whole.knowledge if whole else Knowledge.of(attempts),
            attempts=attempts,
        )


def portfolio_of(database: Database, person: str) -> Portfolio:
    rows = database.read("SELECT lesson, step, done FROM lessons WHERE learner = ?", [person])
    return Portfolio(
        name=People(database).names[person],
        lessons={lesson: (step, done) for lesson, step, done in rows},
        sprints=best_sprints(database, person),
        attempts=attempts_of(database, person),
        knowledge=knowledge_of(database, person),
    )


def store(connection: sqlite3.Connection, person: str, portfolio: Portfolio) -> None:
    """In place of all that the person had."""
    _clear(connection, person)
    insert_person(connection, person, portfolio.name)
    set_knowledge(connection, person, portfolio.knowledge)
    lessons = ((person, lesson, *mark) for lesson, mark in portfolio.lessons.items())
    connection.executemany("INSERT INTO lessons VALUES (?, ?, ?, ?)", lessons)
    sprints = ((person, *best) for best in portfolio.sprints.items())
    connection.executemany("INSERT INTO sprints VALUES (?, ?, ?)", sprints)
    for attempt in portfolio.attempts:
        insert_attempt(connection, person, attempt)


def add_portfolio(database: Database, portfolio: Portfolio) -> str:
    """Always as a person of its own, so that nobody's progress is overwritten."""
    name, person = tidy_name(portfolio.name), new_id()
    require_name(name)
    own = structs.replace(portfolio, name=People(database).numbered(name))
    database.write(("person", person), lambda connection: store(connection, person, own))
    return person


def delete_person(database: Database, person: str) -> Undo:
    """Their games stay, with the names that were used at the time."""
    people, portfolio, successor = People(database), portfolio_of(database, person), new_id()
    merged, in_groups = _merged_into(database, person), rows_in_groups(database, person)

    def delete(connection: sqlite3.Connection) -> None:
        in_groups.remove(connection)
        _clear(connection, person)
        connection.execute("DELETE FROM people WHERE ? IN (person, same_as)", [person])
        leave_someone(connection, successor)

    def undo() -> None:
        def restore(connection: sqlite3.Connection) -> None:
            store(connection, person, portfolio)
            _point(connection, merged, person)
            in_groups.put_back(connection)

        people.rewrite(restore)
        drop_if_unused(database, successor)
        people.tell_apart([person])

    people.rewrite(delete)
    return undo


def merge_people(database: Database, person: str, into: str) -> Undo:
    """The games and progress of both go on under the name of the second."""
    people, merged = People(database), _merged_into(database, person)
    theirs, ours = portfolio_of(database, person), portfolio_of(database, into)
    if person == into:
        raise IllegalError("Choose two different people to merge.")
    if have_shared_a_game(database, person, into):
        raise IllegalError(
            f"{theirs.name} and {ours.name} sat in the same game, so they cannot be one person."
        )
    if have_shared_a_night(database, person, into):
        raise IllegalError(
            f"{theirs.name} and {ours.name} were in the same tournament, so they are two people."
        )
    both, (hand_over, hand_back) = ours.joined(theirs), handing_over(database, person, into)

    def merge(connection: sqlite3.Connection) -> None:
        hand_over(connection)
        _clear(connection, person)
        _point(connection, merged | {person: theirs.name}, into)
        store(connection, into, both)

    def undo() -> None:
        left = _parted(portfolio_of(database, into), ours, both)
        back = structs.replace(theirs, name=people.numbered(theirs.name))

        def part(connection: sqlite3.Connection) -> None:
            store(connection, into, left)
            store(connection, person, back)
            hand_back(connection)
            _point(connection, merged, person)

        people.rewrite(part)

    people.rewrite(merge)
    return undo


def _parted(now: Portfolio, own: Portfolio, both: Portfolio) -> Portfolio:
    """What was someone's `own` before a merge made it `both`, and all they have done since."""

    def reverted(latest: dict[str, V], before: dict[str, V], joined: dict[str, V]) -> dict[str, V]:
        return before | {key: value for key, value in latest.items() if value != joined.get(key)}

    moved = {attempt.id for attempt in both.attempts[len(own.attempts) :]}
    attempts = [attempt for attempt in now.attempts if attempt.id not in moved]
    return Portfolio(
        name=now.name,
        lessons=reverted(now.lessons, own.lessons, both.lessons),
        sprints=reverted(now.sprints, own.sprints, both.sprints),
        knowledge=own.knowledge if attempts == own.attempts else Knowledge.of(attempts),
        attempts=attempts,
    )


def _merged_into(database: Database, person: str) -> dict[str, str]:
    return dict(database.read("SELECT person, name FROM people WHERE same_as = ?", [person]))


def _point(connection: sqlite3.Connection, merged: dict[str, str], at: str) -> None:
    for person, name in merged.items():
        insert_person(connection, person, name, at)


def _clear(connection: sqlite3.Connection, person: str) -> None:
    for table in PROGRESS_TABLES:
        connection.execute(f"DELETE FROM {table} WHERE learner = ?", [person])
