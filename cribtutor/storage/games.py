"""Saving and loading games."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial

import msgspec
from msgspec import Struct, field, structs

from cribtutor.local_time import in_local_time
from cribtutor.rules import match
from cribtutor.rules.actions import Source
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Edit, Journal
from cribtutor.rules.ledger import SKUNKS
from cribtutor.rules.record.lines import action_line, read_actions, split_line
from cribtutor.storage.database import Change, Database
from cribtutor.storage.history import Summary, read_start, read_summary
from cribtutor.storage.people import People
from cribtutor.storage.schema import new_id

GAME_TABLES = ("journals", "games", "seats")


class SavedGame(Struct):
    """One window's hold on a game.

    Every save leaves a stamp. A stamp that this window neither saw nor left means another copy of
    the app has played on, so this window's game goes on under a new id and neither is lost.

    `people` has the id of the person in each seat. Left out, they are found by name when it is
    first saved.
    """

    database: Database
    journal: Journal
    id: str = field(default_factory=new_id)
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    match: str | None = None
    people: tuple[str | None, ...] = ()
    stamp_seen: str = ""
    _written: bool = False
    _holder: str = field(default_factory=new_id)

    @classmethod
    def load(cls, database: Database, game: str) -> "SavedGame | None":
        """One that cannot be read is set aside. Damaged figures are worked out again."""
        query = """SELECT journal, CAST(stamp AS TEXT), started, CAST(match AS TEXT), summary
            FROM journals LEFT JOIN games USING (game) WHERE game = ?"""
        for text, stamp, started, match_id, summary in database.read(query, [game]):
            try:
                agreement, edits, done = _decoded(text)
                people, known = _people_in(database, game, agreement)
                journal = Journal.new(People(database).labeled(agreement, people))
                journal = journal.restored(edits, done)
            except (ValueError, TypeError, LookupError):
                _set_aside(database, game, text)
                return None
            saved = cls(database, journal, game, match=match_id, people=people, stamp_seen=stamp)
            saved.started = read_start(started) or saved.started
            stored, true = read_summary(summary), _summary(journal.game)
            stored = stored and structs.replace(stored, players=true.players, sides=true.sides)
            if not (known and read_start(started) and stored == true):
                saved.rework()
            return saved
        return None

    @property
    def day(self) -> date:
        return in_local_time(self.started).date()

    @property
    def is_stored(self) -> bool:
        return self._written or bool(self.stamp_seen)

    def person_in(self, seat: int) -> str | None:
        """None for the computer, and for someone who has been deleted."""
        return People(self.database).resolved(self.people[seat]) if self.people else None

    def games_of_its_match(self) -> Iterator["SavedGame"]:
        """The others that are saved, in the order played."""
        query = "SELECT game FROM games WHERE match = ? AND game != ? ORDER BY started"
        found = self.database.read(query, (self.match, self.id))
        return filter(None, (self.load(self.database, game) for (game,) in found))

    def next_in_match(self) -> "SavedGame | None":
        return next(
            (each for each in self.games_of_its_match() if each.started > self.started), None
        )

    def delete(self) -> None:
        """Saving it again brings it back."""
        self.database.write(self._holder, partial(delete_game, game=self.id))
        self.database.on_change(Change.GAMES)

    def save(self, journal: Journal) -> None:
        self.people = self.people or People(self.database).seat(journal.game.agreement)
        self.database.write(self._holder, lambda connection: self._write(connection, journal))
        self.journal, self._written = journal, True

    def rework(self) -> None:
        """Write again all that follows from the journal."""
        self.database.rework(partial(self._write_figures, game=self.journal.game))

    def _write(self, connection: sqlite3.Connection, journal: Journal) -> None:
        query = "SELECT CAST(stamp AS TEXT) FROM journals WHERE game = ?"
        found = connection.execute(query, [self.id]).fetchone()
        if found and found[0] != self.stamp_seen and not found[0].startswith(self._holder):
            self.id = new_id()
        row = (self.id, f"{self._holder}:{new_id()}", _encoded(journal))
        connection.execute("REPLACE INTO journals VALUES (?, ?, ?)", row)
        self._write_figures(connection, journal.game)

    def _write_figures(self, connection: sqlite3.Connection, game: Game) -> None:
        summary = msgspec.json.encode(_summary(game)).decode()
        row = (self.id, self.started.isoformat(), self.match, summary)
        connection.execute("REPLACE INTO games VALUES (?, ?, ?, ?)", row)
        connection.execute("DELETE FROM seats WHERE game = ?", [self.id])
        seats = (
            (self.id, seat, person, *_figures(game, seat))
            for seat, person in enumerate(self.people)
        )
        connection.executemany(f"INSERT INTO seats VALUES (?{', ?' * 11})", seats)


def delete_game(connection: sqlite3.Connection, game: str) -> None:
    for table in GAME_TABLES:
        connection.execute(f"DELETE FROM {table} WHERE game = ?", [game])


def goes_on_from(later: str, earlier: str) -> bool:
    """Whether one stored journal holds every move of another. Any holds those of a damaged one."""

    def edits(text: str) -> list[Edit] | None:
        with suppress(ValueError, TypeError, LookupError):
            _, every, done = _decoded(text)
            return every[:done]
        return None

    start, whole = edits(earlier), edits(later)
    return start is None or (whole is not None and whole[: len(start)] == start)


def _set_aside(database: Database, game: str, damaged: object) -> None:
    sound = "SELECT 1 FROM journals WHERE game = ? AND CAST(journal AS TEXT) != CAST(? AS TEXT)"
    database.set_aside(
        Counter(game=1),
        partial(delete_game, game=game),
        lambda backup: backup.execute(sound, (game, damaged)).fetchone(),
    )


def _people_in(
    database: Database, game: str, agreement: Agreement
) -> tuple[tuple[str | None, ...], bool]:
    """Also whether every seat was there to say. Those that were not are found by name."""
    seated = dict(database.read("SELECT seat, person FROM seats WHERE game = ?", [game]))
    people = People(database)
    found = (
        seated[seat] if seat in seated else people.for_seat(agreement, seat)
        for seat in range(agreement.players)
    )
    return tuple(found), list(seated) == list(range(agreement.players))


def _summary(game: Game) -> Summary:
    agreement, ledger = game.agreement, game.ledger
    return Summary(
        agreement.names,
        agreement.side_names,
        ledger.scores,
        ledger.winner,
        game.result,
        agreement.match,
        match.standing(game),
    )


def _figures(game: Game, seat: int) -> tuple[object, ...]:
    """A seat's row, from its name on."""
    plays = len({entry.deal for entry in game.log if entry.source is Source.PLAY})
    play, hand, crib = (
        [entry.points for entry in game.log if (entry.seat, entry.source) == (seat, source)]
        for source in (Source.PLAY, Source.HAND, Source.CRIB)
    )
    won = game.ledger.winner == game.side(seat) if game.over else None
    points = (sum(play), plays, sum(hand), len(hand), sum(crib), len(crib))
    return (game.agreement.names[seat], won, game.result in SKUNKS, *points)


class _Stored(Struct):
    agreement: Agreement
    edits: list[tuple[int, list[str]]]
    done: int


def _encoded(journal: Journal) -> str:
    agreement = journal.game.agreement
    edits = [(edit.start, _lines(edit, agreement)) for edit in journal.edits]
    return msgspec.json.encode(_Stored(agreement, edits, journal.done)).decode()


def _lines(edit: Edit, agreement: Agreement) -> list[str]:
    return [action_line(action, agreement) for action in edit.actions]


def _decoded(text: str) -> tuple[Agreement, list[Edit], int]:
    stored = msgspec.json.decode(text, type=_Stored)

    def edit(start: int, texts: list[str]) -> Edit:
        lines = filter(None, map(split_line, texts))
        return Edit(start, tuple(a for line in lines for a in read_actions(line, stored.agreement)))

    if stored.done not in range(len(stored.edits) + 1):
        raise IndexError(stored.done)
    return stored.agreement, [edit(*each) for each in stored.edits], stored.done
