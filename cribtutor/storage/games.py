"""Saving and loading games."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from uuid import uuid4

import msgspec

from cribtutor.coach.levels import Level
from cribtutor.rules import match
from cribtutor.rules.actions import Source
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Edit, Journal
from cribtutor.rules.ledger import SKUNKS, Result
from cribtutor.rules.record.lines import action_line, read_actions, split_line
from cribtutor.storage.database import Change, Database


class Summary(msgspec.Struct, frozen=True, gc=False):
    """What lists need, so that they never have to replay a game."""

    players: tuple[str, ...]
    sides: tuple[str, ...]
    scores: tuple[int, ...]
    winner: int | None
    result: Result | None
    match: int
    standing: tuple[int, ...]

    @property
    def outcome(self) -> str:
        if self.winner is None:
            return "Unfinished"
        skunk = f" ({self.result.label})" if self.result in SKUNKS else ""
        return f"{self.sides[self.winner]} won{skunk}"


def new_id() -> str:
    return uuid4().hex


@dataclass
class SavedGame:
    """One window's hold on a game.

    Every save leaves a stamp. A stamp that this window neither saw nor left means another copy of
    the app has played on, so this window's game goes on under a new id and neither is lost.
    """

    database: Database
    journal: Journal
    id: str = field(default_factory=new_id)
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    match: str | None = None
    stamp_seen: str = ""
    _holder: str = field(default_factory=new_id)

    @classmethod
    def load(cls, database: Database, game: str) -> "SavedGame | None":
        query = """SELECT journal, stamp, started, match
            FROM journals JOIN games USING (game) WHERE game = ?"""
        for text, stamp, started, match_id in database.read(query, [game]):
            try:
                journal = _decoded(text)
            except (CribbageError, msgspec.DecodeError) as error:
                raise CribbageError(f"That saved game is damaged: {error}") from None
            return cls(database, journal, game, datetime.fromisoformat(started), match_id, stamp)
        return None

    @classmethod
    def alike(cls, database: Database, game: Game) -> Iterator["SavedGame"]:
        """Those with the same players and scores, but for any that is damaged."""
        query = "SELECT game FROM games WHERE summary = ? ORDER BY started DESC"
        for (found,) in database.read(query, [_summary(game)]):
            with suppress(CribbageError):
                if saved := cls.load(database, found):
                    yield saved

    @property
    def day(self) -> date:
        return self.started.astimezone().date()

    @property
    def against_computer(self) -> bool:
        return self.journal.game.agreement.computer in list(Level)

    def next_in_match(self) -> "SavedGame | None":
        query = "SELECT game FROM games WHERE match = ? AND started > ? ORDER BY started LIMIT 1"
        found = self.database.read(query, (self.match, self.started.isoformat()))
        return self.load(self.database, found[0][0]) if found else None

    def delete(self) -> None:
        """Saving it again brings it back."""

        def write(connection: sqlite3.Connection) -> None:
            for table in ("journals", "games", "seats"):
                connection.execute(f"DELETE FROM {table} WHERE game = ?", [self.id])

        self.database.write(self._holder, write)
        self.database.on_change(Change.GAMES)

    def save(self, journal: Journal) -> None:
        self.database.write(self._holder, lambda connection: self._write(connection, journal))
        self.journal = journal

    def _write(self, connection: sqlite3.Connection, journal: Journal) -> None:
        found = connection.execute(
            "SELECT stamp FROM journals WHERE game = ?", [self.id]
        ).fetchone()
        if found and found[0] != self.stamp_seen and not found[0].startswith(self._holder):
            self.id = new_id()
        game, stamp = journal.game, f"{self._holder}:{new_id()}"
        connection.execute(
            "REPLACE INTO journals VALUES (?, ?, ?)", (self.id, stamp, _encoded(journal))
        )
        connection.execute(
            "REPLACE INTO games VALUES (?, ?, ?, ?)",
            (self.id, self.started.isoformat(), self.match, _summary(game)),
        )
        connection.executemany(
            f"REPLACE INTO seats VALUES (?{', ?' * 12})", ((self.id, *row) for row in _seats(game))
        )


def _summary(game: Game) -> str:
    agreement, ledger = game.agreement, game.ledger
    summary = Summary(
        agreement.names,
        agreement.side_names,
        ledger.scores,
        ledger.winner,
        game.result,
        agreement.match,
        match.standing(game),
    )
    return msgspec.json.encode(summary).decode()


def _seats(game: Game) -> Iterator[tuple[object, ...]]:
    names, sides = game.agreement.names, game.agreement.sides
    teams = [" & ".join(sorted(names[side::sides], key=str.casefold)) for side in range(sides)]
    plays = len({entry.deal for entry in game.log if entry.source is Source.PLAY})
    skunked = game.result in SKUNKS
    for seat, name in enumerate(names):
        side = game.side(seat)
        play, hand, crib = (
            [entry.points for entry in game.log if (entry.seat, entry.source) == (seat, source)]
            for source in (Source.PLAY, Source.HAND, Source.CRIB)
        )
        rivals = ", ".join(sorted(teams[:side] + teams[side + 1 :], key=str.casefold))
        won = game.ledger.winner == side if game.over else None
        figures = (sum(play), plays, sum(hand), len(hand), sum(crib), len(crib))
        yield (seat, name, teams[side], rivals, won, skunked, *figures)


class _Stored(msgspec.Struct):
    agreement: Agreement
    edits: list[tuple[int, list[str]]]
    done: int


def _encoded(journal: Journal) -> str:
    agreement = journal.game.agreement
    edits = [(edit.start, _lines(edit, agreement)) for edit in journal.edits]
    return msgspec.json.encode(_Stored(agreement, edits, journal.done)).decode()


def _lines(edit: Edit, agreement: Agreement) -> list[str]:
    return [action_line(action, agreement) for action in edit.actions]


def _decoded(text: str) -> Journal:
    stored = msgspec.json.decode(text, type=_Stored)

    def edit(start: int, texts: list[str]) -> Edit:
        lines = filter(None, map(split_line, texts))
        return Edit(start, tuple(a for line in lines for a in read_actions(line, stored.agreement)))

    return Journal.new(stored.agreement).restored([edit(*e) for e in stored.edits], stored.done)
