"""Games in and out of files: records, and results as CSV."""

from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from pathlib import Path

from msgspec.structs import replace

from cribtutor.local_time import in_local_time, in_utc
from cribtutor.rules import match
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.journal import Journal
from cribtutor.rules.record.text import MAX_BYTES, Record, games_in, read_record, write_record
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import ScoredGame, past_games
from cribtutor.storage.people import People
from cribtutor.storage.schema import new_id
from cribtutor.text_files import csv_file, read_text

_SIDES = 3


def read_record_file(path: Path) -> tuple[int, Iterator[Record]]:
    """How many games it holds, and each of them, which is read only when it is asked for."""
    games = games_in(read_text(path, MAX_BYTES))

    def records() -> Iterator[Record]:
        for first_line, text in games:
            try:
                yield read_record(text, first_line)
            except CribbageError as error:
                raise type(error)(f"{path.name}: {error}") from None

    return len(games), records()


def import_games(database: Database, path: Path) -> list[SavedGame]:
    """All of them or, if one cannot be read, none. One that is already saved is not added again."""
    people, records = People(database), list(read_record_file(path)[1])
    journals = [
        each.journal.under(people.as_known(each.journal.game.agreement)) for each in records
    ]
    earlier, games = past_games(database), list[SavedGame]()
    for place, (record, journal) in enumerate(zip(records, journals, strict=True)):
        scores = journal.game.ledger.scores
        alike = (SavedGame.load(database, g.id) for g in earlier if g.summary.scores == scores)
        saved = next((each for each in alike if each and _is_the_same(each, record, journal)), None)
        if saved is None:
            saved = SavedGame(database, journal)
            saved.started = _start(record, saved, place)
            saved.match = _match(record, saved, games[-1:])
            saved.save(journal)
        games.append(saved)
    return games


def _start(record: Record, saved: SavedGame, place: int) -> datetime:
    if isinstance(record.when, datetime):
        return in_utc(record.when)
    if record.when is None or record.when == saved.day:
        return saved.started
    # Each moment differs, so that the games of one day keep the order of their file.
    return in_utc(datetime.combine(record.when, time(12))) + timedelta(microseconds=place)


def _match(record: Record, saved: SavedGame, before: list[SavedGame]) -> str | None:
    """Without a name, a game is in the match of the one before if it has that match's score."""
    agreement = saved.journal.game.agreement
    if not agreement.match:
        return None
    for game, its_match in ((each.journal.game, each.match) for each in before):
        same = (game.agreement.names, game.agreement.match) == (agreement.names, agreement.match)
        if same and not record.match and match.standing(game) == agreement.standing:
            return its_match
    return record.match or new_id()


def _is_the_same(saved: SavedGame, record: Record, journal: Journal) -> bool:
    """The same moves at the same time. Where the time is exact, the names may have changed."""
    if isinstance(record.when, datetime):
        if in_utc(record.when) != saved.started:
            return False
        names = saved.journal.game.agreement.names
        if len(names) == journal.game.agreement.players:
            journal = journal.under(replace(journal.game.agreement, names=names))
    elif record.when not in (None, saved.day):
        return False
    return write_record(Record(saved.journal)) == write_record(Record(journal))


def record_file(saved: SavedGame) -> bytes:
    return write_record(
        Record(saved.journal, in_local_time(saved.started), saved.match or "")
    ).encode()


def results_file(games: Iterable[ScoredGame]) -> bytes:
    sides = (f"{what} {side + 1}" for side in range(_SIDES) for what in ("Side", "Score"))
    points = (f"Game points {side + 1}" for side in range(_SIDES))
    rows: list[list[object]] = [
        ["Started", *sides, "Winner", "Result", *points, "Spread", "Target"]
    ]
    for scored in games:
        game, summary = scored.game, scored.game.summary
        names = summary.sides
        cells = [cell for pair in zip(names, summary.scores, strict=True) for cell in pair]
        rows.append(
            [
                game.when,
                *cells,
                *[""] * (2 * _SIDES - len(cells)),
                "" if summary.winner is None else names[summary.winner],
                summary.result or "unfinished",
                *_game_points(scored),
                "" if summary.winner is None else summary.spread(summary.winner),
                scored.target,
            ]
        )
    return csv_file(rows)


def _game_points(scored: ScoredGame) -> list[int | str]:
    """A cell for each side. They are empty until the game is won."""
    summary = scored.game.summary
    sides = range(0 if summary.winner is None else len(summary.sides))
    points = [scored.game_points if side == summary.winner else 0 for side in sides]
    return [*points, *[""] * (_SIDES - len(points))]
