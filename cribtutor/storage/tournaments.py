"""Saving and loading a group's tournaments."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import partial

import msgspec

from cribtutor.local_time import in_local_time
from cribtutor.rules.agreement import folded
from cribtutor.rules.tournament.night import Night
from cribtutor.storage.database import Database
from cribtutor.storage.history import read_start
from cribtutor.storage.people import free_name, insert_person
from cribtutor.storage.schema import new_id

# Each entrant with the id that their person has after any merging, and whether they have gone.
_ENTERED = """SELECT night, player, coalesce(same_as, person) AS who,
        entrants.name, people.name IS NULL
    FROM entrants LEFT JOIN people USING (person)"""
_night = msgspec.json.Decoder(Night).decode


@dataclass(frozen=True, slots=True)
class Entrant:
    """The `name` is the one in the group. The results of someone who is `deleted` stay."""

    person: str
    name: str
    deleted: bool = False


@dataclass(frozen=True, slots=True)
class SavedNight:
    """A player's number is their place among the `entrants`. Seasons are counted from 1."""

    group: str
    season: int = 1
    night: Night = field(default_factory=Night)
    entrants: tuple[Entrant, ...] = ()
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    id: str = field(default_factory=new_id)

    @property
    def day(self) -> date:
        return in_local_time(self.started).date()

    @property
    def results(self) -> set[tuple[tuple[str, int], ...]]:
        """Every game that has been played, the knockout's too, as each person's score."""
        games = (pairing for each in self.night.schedule for pairing in each.pairings)
        return {
            tuple(zip((self.entrants[p].person for p in game.players), game.scores, strict=True))
            for game in games
            if game.scores
        }


def nights_of(database: Database, group: str) -> list[SavedNight]:
    return _loaded(database, "group_id", group)


def load_night(database: Database, night: str) -> SavedNight | None:
    return next(iter(_loaded(database, "night", night)), None)


def group_playing(database: Database, game: str) -> str | None:
    """The group with a tournament that takes a result from this saved game."""
    query = "SELECT group_id FROM nights WHERE instr(state, ?)"
    return next((group for (group,) in database.read(query, [f'"{game}"'])), None)


def save_night(database: Database, saved: SavedNight) -> None:
    database.write(("night", saved.id), partial(write_night, saved=saved))


def write_night(connection: sqlite3.Connection, saved: SavedNight) -> None:
    """A guest becomes a person here. An entrant who is stored is left, so a merge can be undone."""
    run, state = connection.execute, msgspec.json.encode(saved.night).decode()
    row = (saved.id, saved.group, saved.season, saved.started.isoformat(), state)
    run("REPLACE INTO nights VALUES (?, ?, ?, ?, ?)", row)
    run("DELETE FROM entrants WHERE night = ? AND player >= ?", (saved.id, len(saved.entrants)))
    known = dict(run("SELECT person, name FROM people"))
    for player, each in enumerate(saved.entrants):
        entry = (saved.id, player, each.person, each.name)
        run("INSERT OR IGNORE INTO entrants VALUES (?, ?, ?, ?)", entry)
        if not (each.deleted or each.person in known):
            known[each.person] = free_name(each.name, set(map(folded, known.values())))
            insert_person(connection, each.person, known[each.person])


def delete_night(database: Database, saved: SavedNight) -> None:
    """Saving it again brings it back."""
    database.write(("night", saved.id), partial(erase_night, night=saved.id))


def erase_night(connection: sqlite3.Connection, night: str) -> None:
    for table in ("nights", "entrants"):
        connection.execute(f"DELETE FROM {table} WHERE night = ?", [night])


def have_shared_a_night(database: Database, one: str, other: str) -> bool:
    query = f"SELECT night, player, who FROM ({_ENTERED}) WHERE who IN (?, ?)"
    entered = defaultdict(set)
    for night, player, _ in database.read(query, (one, other)):
        entered[night].add(player)
    both = (
        (load_night(database, n), players) for n, players in entered.items() if len(players) > 1
    )
    # Someone who was checked off by mistake is an entrant, and no player.
    return any(saved and len(players & {*saved.night.players}) > 1 for saved, players in both)


def _loaded(database: Database, column: str, value: str) -> list[SavedNight]:
    """One that cannot be read is set aside."""
    wanted = f"FROM nights WHERE {column} = ?"
    entrants: defaultdict[str, dict[int, Entrant]] = defaultdict(dict)
    query = f"{_ENTERED} WHERE night IN (SELECT night {wanted}) ORDER BY player"
    for night, player, person, name, deleted in database.read(query, [value]):
        entrants[night][player] = Entrant(person, name, bool(deleted))
    found = []
    for night, group, season, start, state in database.read(f"SELECT * {wanted}", [value]):
        started, played = read_start(start), _readable(state, list(entrants[night]))
        if started and played:
            entered = tuple(entrants[night].values())
            found.append(SavedNight(group, season, played, entered, started, night))
        else:
            database.set_aside(Counter(tournament=1), partial(erase_night, night=night))
    return found


def _readable(state: str, entered: list[int]) -> Night | None:
    with suppress(ValueError, TypeError):
        night = _night(state)
        resting = (player for each in night.rounds for player in each.sitting_out)
        if entered == list(range(len(entered))) and {*night.players, *resting} <= set(entered):
            return night
    return None
