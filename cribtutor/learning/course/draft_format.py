"""The shape of a lesson that is still being written: whatever was typed, right or wrong."""

from typing import Annotated, Any

from msgspec import Meta, Struct


class Answers(Struct, frozen=True):
    """The boxes of a multiple-choice question, blank ones too, and the place of the right one."""

    options: tuple[str, ...] = ()
    right: int | None = None


Entry = str | bool | tuple[str, ...] | Answers


class Page(Struct, frozen=True):
    """One form of the editor: a step of some `kind`, or the lesson's cover.

    `kept` has those keys of the file for which there is no field, to be written back unchanged.
    """

    kind: str
    entries: dict[str, Entry] = {}
    kept: dict[str, Any] = {}


class Draft(Struct, frozen=True):
    """The cover comes first, so a step's place is its number. `file` is the name it is saved as."""

    pages: Annotated[tuple[Page, ...], Meta(min_length=1)]
    file: str = ""
