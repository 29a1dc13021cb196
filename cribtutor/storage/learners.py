"""The learners on this computer, and everything of theirs as one exportable whole."""

import sqlite3
from itertools import count

import msgspec

from cribtutor.learning.schedule.knowledge import Attempt, Knowledge, Natural
from cribtutor.rules.agreement import MAX_NAME, require_name, tidy_name
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.words import quoted
from cribtutor.storage import settings
from cribtutor.storage.attempts import attempts_of, best_sprints, insert_attempt, knowledge_of
from cribtutor.storage.database import Change, Database
from cribtutor.storage.games import new_id

FORMAT = 1
FIRST_NAME = "Learner"


class Portfolio(msgspec.Struct, kw_only=True):
    """`lessons` gives, for each id, the step reached and whether it has ever been finished."""

    format: int = FORMAT
    name: str
    lessons: dict[str, tuple[Natural, bool]] = {}
    sprints: dict[str, Natural] = {}
    knowledge: Knowledge = Knowledge()
    attempts: list[Attempt] = []


class Learners:
    """There is always at least one."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def names(self) -> dict[str, str]:
        """By id."""
        return dict(self._database.read("SELECT learner, name FROM learners ORDER BY rowid"))

    @property
    def current(self) -> str:
        return settings.current_learner(self._database)

    def choose(self, learner: str) -> None:
        settings.LEARNER.set(self._database, learner)

    def called(self, name: str) -> str | None:
        folded = tidy_name(name).casefold()
        return next((each for each, its in self.names.items() if its.casefold() == folded), None)

    def add(self, name: str) -> str:
        return self.restore(Portfolio(name=self._free(name)))

    def rename(self, learner: str, name: str) -> None:
        row = (tidy_name(name) if self.called(name) == learner else self._free(name), learner)
        query = "UPDATE learners SET name = ? WHERE learner = ?"
        self._database.write(("name", learner), lambda connection: connection.execute(query, row))

    def portfolio(self, learner: str) -> Portfolio:
        database = self._database
        rows = database.read("SELECT lesson, step, done FROM lessons WHERE learner = ?", [learner])
        return Portfolio(
            name=self.names[learner],
            lessons={lesson: (step, bool(done)) for lesson, step, done in rows},
            sprints=best_sprints(database, learner),
            knowledge=knowledge_of(database, learner),
            attempts=attempts_of(database, learner),
        )

    def restore(self, portfolio: Portfolio) -> str:
        """Always as a learner of its own, so that nobody's progress is overwritten."""
        wanted, learner = tidy_name(portfolio.name), new_id()
        require_name(wanted)
        numbered = (f"{wanted[: MAX_NAME - 6]} ({n})" if n > 1 else wanted for n in count(1))
        name = next(each for each in numbered if self.called(each) is None)

        def write(connection: sqlite3.Connection) -> None:
            knowledge = msgspec.json.encode(portfolio.knowledge).decode()
            connection.execute("INSERT INTO learners VALUES (?, ?, ?)", (learner, name, knowledge))
            lessons = ((learner, lesson, *mark) for lesson, mark in portfolio.lessons.items())
            connection.executemany("INSERT INTO lessons VALUES (?, ?, ?, ?)", lessons)
            sprints = ((learner, *best) for best in portfolio.sprints.items())
            connection.executemany("INSERT INTO sprints VALUES (?, ?, ?)", sprints)
            for attempt in portfolio.attempts:
                insert_attempt(connection, learner, attempt)

        self._database.write(("learner", learner), write)
        return learner

    def delete(self, learner: str) -> None:
        blank = (new_id(), FIRST_NAME)

        def write(connection: sqlite3.Connection) -> None:
            for table in ("learners", "lessons", "sprints", "attempts"):
                connection.execute(f"DELETE FROM {table} WHERE learner = ?", [learner])
            connection.execute(
                "INSERT INTO learners SELECT ?, ?, '{}' WHERE NOT EXISTS (SELECT 1 FROM learners)",
                blank,
            )

        self._database.write(("delete", learner), write)
        self._database.on_change(Change.LEARNER)

    def _free(self, name: str) -> str:
        name = tidy_name(name)
        require_name(name)
        if self.called(name) is not None:
            raise IllegalError(f"There is already a learner called {quoted(name)}.")
        return name
