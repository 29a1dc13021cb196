"""Games in and out of files: records, and results as CSV."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime, time
from pathlib import Path

from cribtutor.rules.errors import CribbageError
from cribtutor.rules.record.text import MAX_BYTES, Record, read_record, write_record
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame, new_id
from cribtutor.storage.history import PastGame
from cribtutor.text_files import read_text

_SIDES = 3
_FORMULA_STARTS = ("=", "+", "-", "@")


def read_record_file(path: Path) -> Record:
    text = read_text(path, MAX_BYTES)
    try:
        return read_record(text)
    except CribbageError as error:
        raise type(error)(f"{path.name}: {error}") from None


def import_record(database: Database, path: Path) -> SavedGame:
    """A game that is already saved, with the same moves on the same day, is not added again."""
    record = read_record_file(path)
    text = write_record(record)
    for earlier in SavedGame.alike(database, record.journal.game):
        if write_record(Record(earlier.journal, record.day and earlier.day)) == text:
            return earlier
    saved = SavedGame(database, record.journal)
    if record.day and record.day != saved.day:
        saved.started = datetime.combine(record.day, time(12)).astimezone(UTC)
    if record.journal.game.agreement.match:
        saved.match = new_id()
    saved.save(record.journal)
    return saved


def record_file(saved: SavedGame) -> bytes:
    return write_record(Record(saved.journal, saved.day)).encode()


def results_file(games: Iterable[PastGame]) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    sides = (f"{what} {side + 1}" for side in range(_SIDES) for what in ("Side", "Score"))
    table.writerow(["Started", *sides, "Winner", "Result"])
    for game in games:
        summary = game.summary
        names = [_as_text(name) for name in summary.sides]
        cells = [cell for pair in zip(names, summary.scores, strict=True) for cell in pair]
        table.writerow(
            [
                game.when,
                *cells,
                *[""] * (2 * _SIDES - len(cells)),
                "" if summary.winner is None else names[summary.winner],
                summary.result or "unfinished",
            ]
        )
    # Without the byte-order mark, Excel would garble names such as Zoë.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """The apostrophe stops a spreadsheet from running a name as a formula."""
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name
