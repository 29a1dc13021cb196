"""Adding all that another database holds, from a backup or another computer. Nothing is removed."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from hashlib import md5

from cribtutor.rules.agreement import folded
from cribtutor.rules.errors import CribbageError
from cribtutor.storage import settings
from cribtutor.storage.database import Change, Database
from cribtutor.storage.files import cause_of
from cribtutor.storage.games import GAME_TABLES, delete_game, goes_on_from
from cribtutor.storage.mending import RECOVERED
from cribtutor.storage.people import FIRST_NAME, People, drop_if_unused, free_name, insert_person
from cribtutor.storage.portfolios import Portfolio, portfolio_of, store
from cribtutor.storage.recovery import copy_of, put_behind
from cribtutor.storage.rows import IN_GROUPS, insert_rows
from cribtutor.storage.tournaments import SavedNight, erase_night, nights_of, write_night

_MERGED_AWAY = "SELECT person, name, same_as FROM people WHERE same_as NOT NULL"
_GROUP_TABLES = ("groups", "members", "markings", "papers")


@dataclass(frozen=True, slots=True)
class Merged:
    """How much was new. A game that had been played further counts too."""

    games: int
    people: int
    answers: int
    tournaments: int


def merge(database: Database, other: Database) -> Merged:
    """One transaction."""
    people = People(database)
    here, matches = people.names, _matches(database, other)
    portfolios: dict[str, Portfolio] = {}
    answers, taken = 0, set(map(folded, here.values()))
    for person in People(other).names:
        theirs, match = portfolio_of(other, person), matches[person]
        ours = portfolios.get(match) or (portfolio_of(database, match) if match in here else None)
        both = ours.joined(theirs) if ours else theirs
        if both.name.startswith(RECOVERED) and not people.called(theirs.name):
            both.name = theirs.name
        if match not in here:
            both.name = free_name(both.name, taken)
            taken.add(folded(both.name))
        answers += len(both.attempts) - (len(ours.attempts) if ours else 0)
        if both != ours:
            portfolios[match] = both
    merged_away = [row for row in other.read(_MERGED_AWAY) if not people.resolved(row[0])]
    games, chosen = (
        dict(_games_to_take(database, other)),
        _settings_to_take(database, other, matches),
    )
    rows = {table: _rows(other, table, games, matches) for table in GAME_TABLES}
    rows |= {table: _group_rows(other, table, matches) for table in _GROUP_TABLES}
    nights = list(_nights_to_take(database, other, matches))

    def write(connection: sqlite3.Connection) -> None:
        for person, portfolio in portfolios.items():
            store(connection, person, portfolio)
        for person, name, same_as in merged_away:
            insert_person(connection, person, name, matches[same_as])
        for game in games.values():
            delete_game(connection, game)
        for table, new in rows.items():
            insert_rows(connection, table, new)
        for saved in nights:
            erase_night(connection, saved.id)
            write_night(connection, saved)
        connection.executemany("REPLACE INTO settings VALUES (?, ?)", chosen.items())

    database.write(write, write)
    for person, name in here.items():
        if name == FIRST_NAME and person not in matches.values():
            drop_if_unused(database, person)
    return Merged(len(games), len(portfolios.keys() - here.keys()), answers, len(nights))


def take_offer(database: Database) -> None:
    """Restore the backups on offer. All that has been saved since the accident is kept."""
    try:
        for path in database.backups.on_offer:
            with closing(copy_of(path)) as backup:
                _adopt_newcomer(database, backup)
                merge(database, backup)
    except (OSError, sqlite3.Error) as error:
        raise CribbageError(f"The backup could not be restored: {cause_of(error)}") from None
    if not database.problem:
        put_behind(database)
    database.on_change(Change.EVERYTHING)


def _adopt_newcomer(database: Database, backup: Database) -> None:
    """After a loss, lessons are taken as a new “Learner”. If there was only one, it is they."""
    ours, theirs = People(database), People(backup)
    newcomer = ours.called(FIRST_NAME)
    learners = backup.read("SELECT learner FROM lessons UNION SELECT learner FROM attempts")
    if newcomer and not theirs.resolved(newcomer) and len(learners) == 1:
        name = theirs.names[learners[0][0]]
        if not (ours.called(name) or ours.resolved(learners[0][0])):
            ours.rename(newcomer, name)


def _matches(database: Database, other: Database) -> dict[str, str]:
    """The id here for each of the other's people: the one with the same id, or else the same name.

    Two classes can each have a Sam, so a name says nothing of someone who came with a group, or
    as its guest.
    """
    ours = People(database)
    query = """SELECT person FROM members WHERE NOT known
        UNION SELECT person FROM entrants WHERE person NOT IN (SELECT person FROM members)"""
    listed = {person for each in (database, other) for (person,) in each.read(query)}

    def namesake(person: str, name: str) -> str | None:
        found = None if person in listed else ours.called(name)
        return None if found in listed else found

    return {
        person: ours.resolved(person) or namesake(person, name) or person
        for person, name in People(other).names.items()
    }


def _games_to_take(database: Database, other: Database) -> Iterator[tuple[str, str]]:
    """Each with its id here. A game that went on differently in the two places is kept twice."""
    stamps = dict(database.read("SELECT game, stamp FROM journals"))
    journal = "SELECT journal FROM journals WHERE game = ?"
    for game, stamp in other.read("SELECT game, stamp FROM journals"):
        if game not in stamps:
            yield game, game
        elif stamp != stamps[game]:
            ours, theirs = (each.read(journal, [game])[0][0] for each in (database, other))
            # The copy's id follows from what it copies, so that merging twice adds it once.
            twin = md5(f"{game}{stamp}".encode(), usedforsecurity=False).hexdigest()
            if not goes_on_from(ours, theirs) and twin not in stamps:
                yield game, game if goes_on_from(theirs, ours) else twin


def _nights_to_take(
    database: Database, other: Database, matches: dict[str, str]
) -> Iterator[SavedNight]:
    """A tournament that is in both is taken only if it has every result that is here, and more."""
    for (group,) in other.read("SELECT group_id FROM groups"):
        ours = {saved.id: saved.results for saved in nights_of(database, group)}
        for theirs in nights_of(other, group):
            entrants = (replace(e, person=matches.get(e.person, e.person)) for e in theirs.entrants)
            saved = replace(theirs, entrants=tuple(entrants))
            if saved.id not in ours or saved.results > ours[saved.id]:
                yield saved


def _rows(
    other: Database, table: str, games: dict[str, str], matches: dict[str, str]
) -> list[list[object]]:
    rows = [
        [games[game], *rest]
        for game, *rest in other.read(f"SELECT * FROM {table}")
        if game in games
    ]
    if table == "seats":
        for row in rows:
            row[2] = matches.get(row[2], row[2])
    return rows


def _group_rows(other: Database, table: str, matches: dict[str, str]) -> list[list[object]]:
    columns = [name for _, name, *_ in other.read(f"PRAGMA table_info({table})")]
    return [
        [
            matches.get(cell, cell) if column == IN_GROUPS.get(table) else cell
            for column, cell in zip(columns, row, strict=True)
        ]
        for row in other.read(f"SELECT * FROM {table}")
    ]


def _settings_to_take(
    database: Database, other: Database, matches: dict[str, str]
) -> dict[str, str]:
    """Those not yet chosen here. The teacher's lists of hands are joined, and so are drafts."""
    ours, theirs = (
        dict(each.read("SELECT name, value FROM settings")) for each in (database, other)
    )
    if settings.LEARNER.name in theirs:
        theirs[settings.LEARNER.name] = settings.LEARNER.written(matches[People(other).current])
    taken = {name: text for name, text in theirs.items() if name not in ours}
    # A place on another computer's displays means nothing here.
    taken.pop(settings.GEOMETRY.name, None)
    own, more = (settings.OWN_HANDS.get(each).hands for each in (database, other))
    if more:
        hands = settings.StoredHands(own + tuple(hand for hand in more if hand not in own))
        taken[settings.OWN_HANDS.name] = settings.OWN_HANDS.written(hands)
    begun, brought = (settings.DRAFTS.get(each).by_key for each in (database, other))
    if brought:
        taken[settings.DRAFTS.name] = settings.DRAFTS.written(settings.Drafts(brought | begun))
    return taken
