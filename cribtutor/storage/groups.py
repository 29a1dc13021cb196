"""Groups: named lists of people, such as a class or a club.

A member is an ordinary person, under the name that the group knows them by. Two classes can each
have a Sam, though only one person on the computer is called just that.
"""

import sqlite3
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from cribtutor.rules.agreement import MAX_NAME, folded, require_name, tidy_name
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.words import quoted, shortened
from cribtutor.storage.database import Database, together
from cribtutor.storage.markings import unlogging
from cribtutor.storage.people import (
    ON_RECORD,
    PROGRESS_TABLES,
    People,
    Undo,
    free_name,
    insert_person,
    leave_someone,
)
from cribtutor.storage.rows import AMONG, KeptRows, listing
from cribtutor.storage.schema import new_id

MOST_MEMBERS = 500
_ITS_NIGHTS = "night IN (SELECT night FROM nights WHERE group_id = ?1)"
_ITS_MARKINGS = "marking IN (SELECT marking FROM markings WHERE group_id = ?)"


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    name: str
    archived: bool = False


@dataclass(frozen=True, slots=True)
class Newcomer:
    """Someone to add. With a `person`, they are on this computer already."""

    name: str
    person: str | None = None


def require_room(people: int) -> None:
    if people > MOST_MEMBERS:
        raise IllegalError(
            f"A group holds up to {MOST_MEMBERS} people, and this would make more. "
            "Split the list into smaller groups."
        )


class Groups:
    def __init__(self, database: Database) -> None:
        self._database, self._people = database, People(database)

    @property
    def all(self) -> list[Group]:
        """By name, and those that are archived last."""
        rows = self._database.read("SELECT group_id, name, archived FROM groups")
        groups = (Group(group, name, bool(archived)) for group, name, archived in rows)
        return sorted(groups, key=lambda group: (group.archived, folded(group.name)))

    def members(self, group: str) -> dict[str, str]:
        """Each person's id with their name in the group, in the order of the list."""
        query = "SELECT person, name FROM members WHERE group_id = ? ORDER BY place"
        return dict(self._database.read(query, [group]))

    def elsewhere(self, group: str | None) -> list[tuple[str, str, str]]:
        """Everyone who is not in the group: id, name, and the name of any group of theirs."""
        query = """SELECT person, coalesce(members.name, people.name), coalesce(groups.name, '')
            FROM people LEFT JOIN members USING (person) LEFT JOIN groups USING (group_id)
            WHERE same_as IS NULL AND person NOT IN (SELECT person FROM members WHERE group_id IS ?)
            ORDER BY archived, people.rowid"""
        return self._database.read(query, [group])

    def create(self, name: str, newcomers: Sequence[Newcomer]) -> Group:
        group = Group(new_id(), self._vacant(name))
        self.add(group, newcomers)
        return group

    def add(self, group: Group, newcomers: Sequence[Newcomer]) -> list[str]:
        """All or none of them. It gives their ids."""
        names = list(self.members(group.id).values())
        require_room(len(names) + len(newcomers))
        in_group, anywhere = set(map(folded, names)), set(map(folded, self._people.names.values()))
        [(last,)] = self._database.read("SELECT coalesce(max(place), 0) FROM members")
        people, members = [], []
        for place, newcomer in enumerate(newcomers, start=last + 1):
            require_name(name := tidy_name(newcomer.name))
            name, person = free_name(name, in_group), newcomer.person or new_id()
            in_group.add(folded(name))
            members.append((group.id, person, name, place, newcomer.person is not None))
            if newcomer.person is None:
                fuller = f"{name} ({shortened(group.name, 20)})"[:MAX_NAME]
                own = free_name(fuller if folded(name) in anywhere else name, anywhere)
                anywhere.add(folded(own))
                people.append((person, own))

        def write(connection: sqlite3.Connection) -> None:
            row = (group.id, group.name)
            connection.execute("INSERT OR IGNORE INTO groups VALUES (?, ?, 0)", row)
            for person, name in people:
                insert_person(connection, person, name)
            connection.executemany("INSERT OR IGNORE INTO members VALUES (?, ?, ?, ?, ?)", members)

        self._people.rewrite(write)
        return [person for _, person, *_ in members]

    def rename(self, group: Group, name: str) -> Undo:
        self._set(group, "name", self._vacant(name, group))
        return lambda: self._set(group, "name", group.name)

    def archive(self, group: Group, *, archived: bool = True) -> Undo:
        self._set(group, "archived", archived)
        return lambda: self._set(group, "archived", group.archived)

    def rename_member(self, group: Group, person: str, name: str) -> Undo:
        """The person takes the name too, unless someone outside the group has it."""
        members, name = self.members(group.id), tidy_name(name)
        require_name(name)
        if any(folded(its) == folded(name) for who, its in members.items() if who != person):
            raise IllegalError(f"{group.name} already has someone called {quoted(name)}.")
        own = self._people.names[person]

        def call(label: str, everywhere: str) -> None:
            def write(connection: sqlite3.Connection) -> None:
                query = "UPDATE members SET name = ? WHERE group_id = ? AND person = ?"
                connection.execute(query, (label, group.id, person))
                query = "UPDATE people SET name = ? WHERE person = ?"
                connection.execute(query, (everywhere, person))

            self._people.rewrite(write)

        call(name, name if self._people.numbered(name, person) == name else own)
        return lambda: call(members[person], self._people.numbered(own, person))

    def remove(self, group: Group, people: Collection[str]) -> Undo:
        """With their marks. Whoever came with a group, and is in no other, is deleted."""
        return self._remove(group, people, KeptRows(self._database, {}))

    def delete(self, group: Group) -> Undo:
        """And remove all of its people, with its tournaments and those who were only guests."""
        query = f"""SELECT person FROM entrants WHERE {_ITS_NIGHTS} AND person NOT IN (
            {ON_RECORD} UNION SELECT person FROM entrants WHERE NOT {_ITS_NIGHTS})"""
        guests = listing(person for (person,) in self._database.read(query, [group.id]))
        own = {
            "people": (f"person {AMONG}", [guests]),
            "entrants": (_ITS_NIGHTS, [group.id]),
            **dict.fromkeys(("nights", "markings", "groups"), ("group_id = ?", [group.id])),
        }
        return self._remove(group, self.members(group.id), KeptRows(self._database, own))

    def _remove(self, group: Group, people: Collection[str], more: KeptRows) -> Undo:
        database, theirs = self._database, [group.id, listing(people)]
        query = f"""SELECT person FROM members WHERE group_id = ?1 AND person {AMONG} AND NOT known
            AND person NOT IN (SELECT person FROM members WHERE group_id != ?1)"""
        gone = {person for (person,) in database.read(query, theirs)}
        progress = dict.fromkeys(PROGRESS_TABLES, (f"learner {AMONG}", [listing(gone)]))
        rows = KeptRows(
            database,
            {
                "papers": (f"{_ITS_MARKINGS} AND person {AMONG}", theirs),
                "members": (f"group_id = ? AND person {AMONG}", theirs),
                "people": (f"coalesce(same_as, person) {AMONG}", [listing(gone)]),
                **progress,
            },
        )
        query = "SELECT marking FROM markings WHERE group_id = ?"
        markings = [marking for (marking,) in database.read(query, [group.id])]
        unlog, log_again = unlogging(database, markings, set(people) - gone)

        def remove(connection: sqlite3.Connection) -> None:
            together(unlog, rows.remove, more.remove)(connection)
            leave_someone(connection, new_id())

        def undo() -> None:
            self._people.rewrite(together(more.put_back, rows.put_back, log_again))
            self._people.tell_apart(gone)

        self._people.rewrite(remove)
        return undo

    def _set(self, group: Group, column: str, value: object) -> None:
        query = f"UPDATE groups SET {column} = ? WHERE group_id = ?"
        self._database.write((column, group.id), lambda db: db.execute(query, (value, group.id)))

    def _vacant(self, name: str, group: Group | None = None) -> str:
        if not (name := tidy_name(name)):
            raise IllegalError("Give the group a name, such as Room 12.")
        require_name(name)
        others = (each for each in self.all if not group or each.id != group.id)
        if any(folded(each.name) == folded(name) for each in others):
            raise IllegalError(f"There is already a group called {quoted(name)}.")
        return name
