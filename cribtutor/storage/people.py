"""The people on this computer. Whoever learns or plays is a person, and a name is only a label."""

import sqlite3
from collections.abc import Callable, Collection, Container, Sequence
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from cribtutor.rules.agreement import MAX_NAME, Agreement, folded, require_name, stand_in, tidy_name
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.words import quoted
from cribtutor.storage import settings
from cribtutor.storage.database import Change, Database, Write
from cribtutor.storage.schema import new_id

FIRST_NAME = "Learner"
# Each has a column `learner`, with the id of the person whose row it is.
PROGRESS_TABLES = ("lessons", "sprints", "attempts")
_STAND_INS = {folded(stand_in(seat)) for seat in range(4)}
# Everyone who has games, progress, a group, or another name that was merged into theirs.
ON_RECORD = """SELECT learner FROM lessons UNION SELECT learner FROM sprints
    UNION SELECT learner FROM attempts UNION SELECT person FROM seats WHERE person NOT NULL
    UNION SELECT person FROM members UNION SELECT same_as FROM people WHERE same_as NOT NULL"""

Undo = Callable[[], None]


class People:
    """Finds, adds and renames people. There is always at least one."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def names(self) -> dict[str, str]:
        """By id."""
        query = "SELECT person, name FROM people WHERE same_as IS NULL ORDER BY rowid"
        return dict(self._database.read(query))

    @property
    def to_offer(self) -> list[str]:
        """The names that someone might choose to play under."""
        return sorted((n for n in self.names.values() if folded(n) not in _STAND_INS), key=folded)

    @property
    def current(self) -> str:
        """The learner at the keyboard: the one last chosen or, if that one has gone, the first."""
        return self.resolved(settings.LEARNER.get(self._database)) or next(iter(self.names))

    def choose(self, person: str) -> None:
        settings.LEARNER.set(self._database, person)

    def resolved(self, person: str | None) -> str | None:
        """The id that they go by after any merging, or None if there is no such person."""
        query = "SELECT coalesce(same_as, person) FROM people WHERE person = ?"
        return next((found for (found,) in self._database.read(query, [person])), None)

    def called(self, name: str) -> str | None:
        """A name that was merged away still finds its person, unless another has taken it."""
        query = "SELECT person, name, same_as FROM people ORDER BY same_as IS NOT NULL"
        wanted = folded(name)
        for person, its, same_as in self._database.read(query):
            if folded(its) == wanted and not (same_as and wanted in _STAND_INS):
                return str(same_as or person)
        return None

    def add(self, name: str) -> str:
        person, name = new_id(), self._vacant(name)
        self._database.write(("person", person), lambda db: insert_person(db, person, name))
        return person

    def rename(self, person: str, name: str) -> Undo:
        def call(label: str) -> None:
            def write(connection: sqlite3.Connection) -> None:
                # A group that knows them by another name keeps it.
                for table in ("members", "entrants"):
                    query = f"""UPDATE {table} SET name = ?1
                        WHERE person = ?2 AND name = (SELECT name FROM people WHERE person = ?2)"""
                    connection.execute(query, (label, person))
                connection.execute("UPDATE people SET name = ? WHERE person = ?", (label, person))

            self.rewrite(write)

        was = self.names[person]
        call(self._vacant(name, person))
        return lambda: call(self.numbered(was, person))

    def numbered(self, name: str, person: str | None = None) -> str:
        """The name or, if someone else has it, the name with a number."""
        return free_name(name, {folded(its) for who, its in self.names.items() if who != person})

    def tell_apart(self, people: Collection[str]) -> None:
        """Number any of these who has come back to find their name taken."""
        names = self.names
        taken = {folded(name) for person, name in names.items() if person not in people}
        for person in people:
            if folded(names[person]) in taken:
                self.rename(person, self.numbered(names[person], person))

    def rewrite(self, write: Write) -> None:
        """Change who is who. The names last agreed for the table follow their people."""
        agreed = settings.AGREEMENT.get(self._database)
        seated = tuple(map(self.called, agreed.names))
        self._database.write(write, write)
        settings.AGREEMENT.set(self._database, self.labeled(agreed, seated))
        self._database.on_change(Change.PEOPLE | Change.LEARNER)

    def as_known(self, agreement: Agreement) -> Agreement:
        """With each name as its person has it, however it was typed."""
        names = self.names
        known = (names.get(self.called(name) or "", name) for name in agreement.names)
        return replace(agreement, names=tuple(known))

    def labeled(self, agreement: Agreement, seated: Sequence[str | None]) -> Agreement:
        """With the present names of the people in its seats, unless two would be the same."""
        names, pairs = self.names, zip(seated, agreement.names, strict=True)
        labels = tuple(names.get(self.resolved(person) or "", name) for person, name in pairs)
        with suppress(IllegalError):
            return replace(agreement, names=labels)
        return agreement

    def seat(self, agreement: Agreement) -> tuple[str | None, ...]:
        return tuple(self.for_seat(agreement, seat) for seat in range(agreement.players))

    def for_seat(self, agreement: Agreement, seat: int) -> str | None:
        """The person with that name, who is added if it is new. The computer is nobody."""
        name = agreement.names[seat]
        return None if seat and agreement.computer else self.called(name) or self.add(name)

    def _vacant(self, name: str, person: str | None = None) -> str:
        name = tidy_name(name)
        require_name(name)
        if self.numbered(name, person) != name:
            advice = " If they are one person, merge them." if person else ""
            raise IllegalError(f"There is already someone called {quoted(name)}.{advice}")
        return name


def free_name(name: str, taken: Container[str]) -> str:
    """The name or, if it is among those folded ones, the name with a number."""
    tries = (f"{name[: MAX_NAME - 6]} ({n})" if n > 1 else name for n in count(1))
    return next(each for each in tries if folded(each) not in taken)


def insert_person(
    connection: sqlite3.Connection, person: str, name: str, same_as: str | None = None
) -> None:
    """Or set the name of one who is there."""
    query = """INSERT INTO people VALUES (?, ?, '{}', ?)
        ON CONFLICT DO UPDATE SET name = excluded.name, same_as = excluded.same_as"""
    connection.execute(query, (person, name, same_as))


def leave_someone(connection: sqlite3.Connection, successor: str) -> None:
    """If the last person has just been deleted, add a new one with this id."""
    if not connection.execute("SELECT 1 FROM people").fetchone():
        insert_person(connection, successor, FIRST_NAME)


def drop_if_unused(database: Database, person: str) -> None:
    """For a name that was mistyped, or that only stood in: one with no games, progress or group."""
    query = f"""DELETE FROM people
        WHERE person = ? AND person NOT IN ({ON_RECORD} UNION SELECT person FROM entrants)"""
    if len(People(database).names) > 1:
        database.write(("unused", person), lambda connection: connection.execute(query, [person]))
