"""A lesson being written: each change is kept at once, checked, and can be undone."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from cribtutor.activities.editor.forms import COVER, KINDS
from cribtutor.activities.editor.library import Library, OwnLesson
from cribtutor.activities.editor.pages import (
    Pages,
    blank_pages,
    cards_in_hand,
    new_page,
    pages_of,
    title_of,
)
from cribtutor.activities.editor.proof import UNTITLED, proof_of
from cribtutor.activities.lessons.shelf import as_own
from cribtutor.learning.course.draft_format import Answers, Draft, Entry, Page
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.words import counted
from cribtutor.storage import settings
from cribtutor.storage.schema import new_id


class _Change(Struct, frozen=True):
    """`what` follows "Undo". `pages` and `place` are what undoing it, or redoing it, leads to.

    It has a `key` if it was made in a field.
    """

    what: str
    pages: Pages
    place: int
    key: str = ""


@dataclass(frozen=True, slots=True)
class OutlineRow:
    title: str
    note: str
    unfinished: bool


class Editing:
    """`place` is the page in hand: 0 for the cover, or else a step's number."""

    def __init__(self, library: Library, own: OwnLesson, untouched: Pages, place: int = 0) -> None:
        """While its pages are the `untouched` ones, there is no draft to keep."""
        self._library, self._key, self._untouched = library, own.key, untouched
        self._file = own.draft.file if own.draft else own.key if own.saved else ""
        self._in_learn = own.saved is not None
        self.pages = own.pages or untouched
        self.proof = proof_of(self.pages)
        self._done: list[_Change] = []
        self._undone: list[_Change] = []
        self.turn_to(place)

    @classmethod
    def new(cls, library: Library) -> "Editing":
        return cls(library, OwnLesson(new_id()), blank_pages())

    @classmethod
    def copy_of(cls, library: Library, lesson: Lesson) -> "Editing":
        """Only what names the original and places it in the course is left behind."""
        title = f"{lesson.title} (my copy)"
        copy = replace(lesson, title=title, short="", part="", part_note="", order=0)
        return cls(library, OwnLesson(new_id()), pages_of(copy))

    @classmethod
    def of(cls, library: Library, own: OwnLesson, place: int = 0) -> "Editing":
        return cls(library, own, pages_of(own.saved) if own.saved else (), place)

    @classmethod
    def as_left(cls, library: Library) -> "Editing | None":
        left = settings.OPEN_DRAFT.get(library.database)
        own = next((each for each in library.lessons() if each.key == left.key), None)
        return cls.of(library, own, left.page) if own and own.pages else None

    @property
    def page(self) -> Page:
        return self.pages[self.place]

    @property
    def step(self) -> int:
        """The one to preview, counting from 0. The cover is shown with the first."""
        return max(0, self.place - 1)

    @property
    def heading(self) -> str:
        kind = _kind_of(self.page)
        return f"Step {self.place} of {len(self.pages) - 1} · {kind}" if self.place else kind

    @property
    def reminder(self) -> str:
        return cards_in_hand(self.pages, self.place)

    @property
    def outline(self) -> list[OutlineRow]:
        rows = []
        for page, problems in zip(self.pages, self.proof.problems, strict=True):
            title = title_of(page) or (UNTITLED if page.kind == COVER else "No heading yet")
            wrong = any(not problem.blank for problem in problems.values())
            note = "Needs fixing" if wrong else "Not finished" if problems else _kind_of(page)
            rows.append(OutlineRow(title, note, bool(problems)))
        return rows

    @property
    def is_saved(self) -> bool:
        """Whether Learn has it just as it is here."""
        return self._in_learn and self.pages == self._untouched and not self.proof.unfinished

    @property
    def state(self) -> str:
        if self.is_saved:
            return "In Learn and Classroom"
        return "Changes not in Learn yet" if self._in_learn else "A draft, not in Learn yet"

    @property
    def lesson(self) -> Lesson:
        """As Learn has it, once it is saved."""
        return as_own(self.proof.lesson)

    @property
    def undoable(self) -> str:
        return self._done[-1].what if self._done else ""

    @property
    def can_delete(self) -> bool:
        """A lesson has at least one step."""
        return self.place > 0 and len(self.pages) > 2

    def can_move(self, by: int) -> bool:
        return self.place > 0 and 0 < self.place + by < len(self.pages)

    def turn_to(self, place: int) -> None:
        self.place: int = max(0, min(place, len(self.pages) - 1))
        self._typing: tuple[str, int] | None = None
        left = settings.OpenDraft(self._key, self.place)
        settings.OPEN_DRAFT.set(self._library.database, left, soon=True)

    def close(self) -> None:
        settings.OPEN_DRAFT.set(self._library.database, settings.OpenDraft())

    def enter(self, key: str, entry: Entry) -> None:
        """A run of single letters typed in one field, or rubbed out, is undone as one."""
        page, before = self.page, self.page.entries[key]
        if entry == before:
            return
        typing = (key, _letters(entry) - _letters(before))
        goes_on = typing == self._typing and abs(typing[1]) == 1
        page = replace(page, entries=page.entries | {key: entry})
        if not goes_on:
            self._remember("edit", key)
        self._show(self._with(self.place, page), self.place)
        self._typing = typing

    def add(self, kind: str) -> None:
        """After the step in hand, or from the cover at the end."""
        self._insert(self.place + 1 if self.place else len(self.pages), new_page(kind))

    def duplicate(self) -> None:
        kept = {key: value for key, value in self.page.kept.items() if key != "id"}
        self._insert(self.place + 1, replace(self.page, kept=kept))

    def delete(self) -> None:
        if self.can_delete:
            self._change("delete", self._with(self.place), self.place)

    def move(self, by: int) -> None:
        if self.can_move(by):
            others, place = self._with(self.place), self.place + by
            self._change("move", (*others[:place], self.page, *others[place:]), place)

    def undo(self) -> str:
        """Returns the key of the field that has changed, if one has. So does `redo`."""
        return self._take_back(self._done, self._undone)

    def redo(self) -> str:
        return self._take_back(self._undone, self._done)

    def save(self) -> None:
        """If anything is unfinished, it turns to that instead."""
        if unfinished := self.proof.unfinished:
            self.turn_to(unfinished[0])
            where = f"step {self.place}" if self.place else "this page"
            more = f" and {counted(len(unfinished) - 1, 'more step')}" if unfinished[1:] else ""
            raise CribbageError(
                f"Finish {where}{more} before the lesson can go in Learn. Your draft is safe."
            )
        lesson, self._file = self._library.save(self.proof.lesson, self._file)
        self._library.keep(self._key, None)
        self._key, self._in_learn = self._file, True
        # Its id must outlast any undoing, or learners would lose their place in it.
        self._done, self._undone = (
            [replace(each, pages=_named(each.pages, lesson.id)) for each in changes]
            for changes in (self._done, self._undone)
        )
        self._untouched = _named(self.pages, lesson.id)
        self._show(self._untouched, self.place)

    def _with(self, place: int, *pages: Page) -> Pages:
        """With these instead of the one at `place`."""
        return (*self.pages[:place], *pages, *self.pages[place + 1 :])

    def _insert(self, place: int, page: Page) -> None:
        self._change("new step", (*self.pages[:place], page, *self.pages[place:]), place)

    def _change(self, what: str, pages: Pages, place: int) -> None:
        self._remember(what)
        self._show(pages, place)

    def _remember(self, what: str, key: str = "") -> None:
        self._done.append(_Change(what, self.pages, self.place, key))
        self._undone.clear()

    def _take_back(self, source: list[_Change], target: list[_Change]) -> str:
        if not source:
            return ""
        change = source.pop()
        place = change.place if change.key else self.place
        target.append(replace(change, pages=self.pages, place=place))
        self._show(change.pages, change.place)
        return change.key

    def _show(self, pages: Pages, place: int) -> None:
        self._library.forget_dropped_changes(self._key)
        self._library.keep(
            self._key, None if pages == self._untouched else Draft(pages, self._file)
        )
        self.pages, self.proof = pages, proof_of(pages)
        self.turn_to(place)


def _kind_of(page: Page) -> str:
    return "About the lesson" if page.kind == COVER else KINDS[page.kind].name


def _named(pages: Pages, lesson_id: str) -> Pages:
    return (replace(pages[0], kept=pages[0].kept | {"id": lesson_id}), *pages[1:])


def _letters(entry: Entry) -> int:
    if isinstance(entry, bool):
        return 0
    return len("".join(entry.options if isinstance(entry, Answers) else entry))
