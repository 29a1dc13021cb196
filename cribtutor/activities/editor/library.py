"""One's own lessons, saved or still drafts: listing, keeping, saving and removing them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cribtutor.activities.editor.pages import Pages, pages_of, title_of
from cribtutor.activities.editor.proof import UNTITLED, proof_of
from cribtutor.activities.lessons.shelf import as_own, id_for, lesson_files, lessons_folder
from cribtutor.learning.course.draft_format import Draft
from cribtutor.learning.course.lesson_files import MAX_BYTES, course, read_lesson
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.words import counted, quoted
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.files import cause_of

_LONGEST_ID = 40
# Windows cannot have a file with any of these names, and a lesson may be shared with it.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}


@dataclass(frozen=True, slots=True)
class OwnLesson:
    """It has a `draft`, a `saved` lesson or both, unless its file has a `fault`.

    The `key` of one that has a file is the file's name.
    """

    key: str
    draft: Draft | None = None
    saved: Lesson | None = None
    fault: str = ""

    @property
    def pages(self) -> Pages:
        """As last typed. There are none if it cannot be read."""
        return self.draft.pages if self.draft else pages_of(self.saved) if self.saved else ()

    @property
    def title(self) -> str:
        if self.draft:
            return title_of(self.draft.pages[0]) or UNTITLED
        return self.saved.title if self.saved else self.key

    @property
    def state(self) -> str:
        if not (pages := self.pages):
            return self.fault
        if not self.saved:
            where = "A draft, not in Learn yet"
        elif self.draft:
            where = "Your latest changes are not in Learn yet"
        elif proof_of(pages).unfinished:
            where = "Not in Learn until it is fixed"
        else:
            where = "In Learn and Classroom"
        return f"{counted(len(pages) - 1, 'step')} · {where}"


@dataclass(frozen=True, slots=True)
class _Removal:
    what: str
    key: str
    draft: Draft | None
    contents: bytes | None


class Library:
    """`write` writes a file whole."""

    def __init__(self, database: Database, write: Callable[[Path, bytes], None]) -> None:
        self.database, self._write = database, write
        self._removals: list[_Removal] = []

    def lessons(self) -> list[OwnLesson]:
        drafts = self._drafts
        files = [_read(path, drafts.get(path.name)) for path in lesson_files(lessons_folder())]
        unsaved = drafts.keys() - {each.key for each in files}
        every = (*files, *(OwnLesson(key, drafts[key]) for key in unsaved))
        return sorted(every, key=lambda each: (each.title.casefold(), each.key))

    def holding(self, lesson: Lesson) -> OwnLesson | None:
        """The one that stands on the shelf as this lesson."""
        saved = (each for each in self.lessons() if each.saved and as_own(each.saved) == lesson)
        return next(saved, None)

    def keep(self, key: str, draft: Draft | None) -> None:
        """With None, there is nothing more to keep."""
        drafts = {each: other for each, other in self._drafts.items() if each != key}
        kept = drafts | {key: draft} if draft else drafts
        settings.DRAFTS.set(self.database, settings.Drafts(kept))

    def save(self, lesson: Lesson, file: str) -> tuple[Lesson, str]:
        """Without a `file` it is given one, and an id, from its title. Returns it and its file."""
        if not file:
            lesson = replace(lesson, id=self._free_id(lesson.title))
            file = f"{lesson.id}.toml"
        contents = msgspec.toml.encode(lesson)
        if len(contents) > MAX_BYTES:
            raise CribbageError("This lesson is too long for one file. Split it in two.")
        self._put(file, contents)
        return lesson, file

    def contents(self, own: OwnLesson) -> bytes:
        with _on_disk():
            return (lessons_folder() / own.key).read_bytes()

    def remove(self, own: OwnLesson) -> None:
        contents = None
        if own.saved or own.fault:
            contents = self.contents(own)
            with _on_disk():
                (lessons_folder() / own.key).unlink()
        self.keep(own.key, None)
        what = f"removing {quoted(own.title)}"
        self._removals.append(_Removal(what, own.key, own.draft, contents))

    def drop_changes(self, own: OwnLesson) -> None:
        self.keep(own.key, None)
        self._removals.append(_Removal("dropping the changes", own.key, own.draft, None))

    @property
    def undoable(self) -> str:
        """What `undo` would undo, if anything."""
        return self._removals[-1].what if self._removals else ""

    def undo(self) -> None:
        removal = self._removals[-1]
        if removal.contents is not None:
            if (lessons_folder() / removal.key).exists():
                raise CribbageError(f"Another file is now called {removal.key}. Remove it first.")
            self._put(removal.key, removal.contents)
        self.keep(removal.key, removal.draft)
        self._removals.pop()

    def forget_dropped_changes(self, key: str) -> None:
        """Once a lesson is changed again, bringing back older changes would lose the new."""
        self._removals = [each for each in self._removals if each.key != key]

    @property
    def _drafts(self) -> dict[str, Draft]:
        return settings.DRAFTS.get(self.database).by_key

    def _put(self, file: str, contents: bytes) -> None:
        with _on_disk():
            lessons_folder().mkdir(parents=True, exist_ok=True)
        self._write(lessons_folder() / file, contents)

    def _free_id(self, title: str) -> str:
        """Neither it nor its file is another lesson's, even one that could still be put back."""
        own = self.lessons()
        taken = {each.id for each in (*course(), *(as_own(o.saved) for o in own if o.saved))}
        keys = (*(each.key for each in own), *(each.key for each in self._removals))
        taken |= _DEVICES | {key.lower().partition(".")[0] for key in keys}
        stem = id_for(title)[:_LONGEST_ID].rstrip("-") or "lesson"
        ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(each for each in ids if each not in taken)


def _read(path: Path, draft: Draft | None) -> OwnLesson:
    try:
        return OwnLesson(path.name, draft, read_lesson(path))
    except CribbageError as error:
        return OwnLesson(path.name, draft, fault=str(error).partition("\n")[0])


@contextmanager
def _on_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CribbageError(cause_of(error)) from None
