"""Everything in one file, to keep or to take to another computer: the data, and own lessons."""

import io
import shutil
import sqlite3
import zlib
from contextlib import closing
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from cribtutor.activities.lessons.shelf import is_lesson_file, lesson_files, lessons_folder
from cribtutor.rules.errors import CribbageError, UnreadableError
from cribtutor.rules.words import counted, listed, people
from cribtutor.storage.database import Change, Database
from cribtutor.storage.files import DATABASE, DamagedError, NewerError, cause_of
from cribtutor.storage.mending import mend
from cribtutor.storage.merging import merge
from cribtutor.storage.recovery import copy_of
from cribtutor.storage.salvage import salvaged

MAX_BYTES = 2_000_000_000
_LESSONS = "lessons"
_PARTLY = " Part of it was damaged, and could not be read."
_SQLITE = b"SQLite format 3"


def backup_file(database: Database) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        archive.writestr(DATABASE, database.contents())
        for path in lesson_files(lessons_folder()):
            try:
                archive.write(path, f"{_LESSONS}/{path.name}")
            except OSError as error:
                raise CribbageError(f"The backup was not made: {cause_of(error)}") from None
    return packed.getvalue()


def restore_from(database: Database, path: Path) -> str:
    """Merge a backup, or a bare data file, and say what it added."""
    try:
        with TemporaryDirectory() as folder:
            data = Path(folder, DATABASE)
            lessons = _unpack(path, data)
            with closing(_opened(data, path)) as other:
                merged, doubt = merge(database, other), other.damage.broken or other.damage.lost
        shelved = sum(_shelve(name, text) for name, text in lessons.items())
    except (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError):
        raise UnreadableError(f"{path.name} is damaged, or is not a Cribtutor backup.") from None
    except (OSError, sqlite3.Error) as error:
        raise CribbageError(f"{path.name} could not be restored: {cause_of(error)}") from None
    database.on_change(Change.EVERYTHING)
    added = {
        counted(merged.games, "game"): merged.games,
        people(merged.people): merged.people,
        counted(merged.answers, "answer"): merged.answers,
        counted(merged.tournaments, "tournament"): merged.tournaments,
        f"{counted(shelved, 'lesson')} of your own": shelved,
    }
    news = listed(words for words, number in added.items() if number)
    said = f"Added {news}" if news else "There were no new games, people or answers"
    return f"{path.name} has been merged. {said}." + (_PARTLY if doubt else "")


def _unpack(path: Path, data: Path) -> dict[str, bytes]:
    """Write its database to `data`, and give its lessons by file name."""
    with path.open("rb") as file:
        if file.read(len(_SQLITE)) == _SQLITE:
            _require_within(path.stat().st_size, path)
            shutil.copyfile(path, data)
            return {}
    with ZipFile(path) as archive:
        _require_within(sum(each.file_size for each in archive.infolist()), path)
        # Unpacking a backup and packing it again puts it all inside a folder.
        members = {PurePosixPath(each.filename): each for each in archive.infolist()}
        stored = {name.name: each for name, each in members.items()}[DATABASE]
        with archive.open(stored) as source, data.open("wb") as target:
            shutil.copyfileobj(source, target)
        return {
            PureWindowsPath(name.name).name: archive.read(each)
            for name, each in members.items()
            if name.parent.name == _LESSONS and is_lesson_file(name.name)
        }


def _require_within(size: int, path: Path) -> None:
    if size > MAX_BYTES:
        raise UnreadableError(f"{path.name} holds more than the limit of {MAX_BYTES / 1e9:g} GB.")


def _opened(data: Path, origin: Path) -> Database:
    try:
        return copy_of(data)
    except NewerError:
        raise NewerError(f"{origin.name} was saved by a newer Cribtutor.") from None
    except DamagedError:
        other = Database(data.parent, memory=salvaged(data))
    if not other.read(
        "SELECT 1 FROM games UNION SELECT 1 FROM lessons UNION SELECT 1 FROM attempts"
    ):
        other.close()
        raise UnreadableError(f"{origin.name} is damaged, or is not a Cribtutor backup.")
    other.damage.broken = True
    mend(other)
    return other


def _shelve(name: str, text: bytes) -> bool:
    """Whether it was new. A lesson that is here under the same name is not overwritten."""
    folder = lessons_folder()
    if any(path.is_file() and path.read_bytes() == text for path in lesson_files(folder)):
        return False
    stem, dot, ending = name.partition(".")
    names = (f"{stem}_{n}{dot}{ending}" if n > 1 else name for n in count(1))
    folder.mkdir(exist_ok=True)
    next(folder / each for each in names if not (folder / each).exists()).write_bytes(text)
    return True
