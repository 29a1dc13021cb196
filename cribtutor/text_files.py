"""Reads the text files and spreadsheets that people bring, however they were saved; writes CSV."""

import csv
import io
import re
import sys
import warnings
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.words import quoted

_MEGABYTE = 1_000_000
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_PIPED = "Standard input"
_ZIP = b"PK\x03\x04"
_ROWS = 2**20
_SAVE_AS = "Save it as .xlsx, CSV or plain text."
_DOCUMENTS = {
    (_ZIP, b"\xd0\xcf\x11\xe0"): "a workbook, document or archive",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "rich text",
}
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_DOS_END_OF_FILE = "\x1a"
_FORMULA_STARTS = ("=", "+", "-", "@")


class Listing(NamedTuple):
    """A text file, or a sheet of a workbook with tabs between its cells.

    `place` is what a line of it is called, before the number.
    """

    place: str
    lines: Iterable[str]


def read_text(path: Path, limit_bytes: int) -> str:
    """A file's text, without a byte-order mark and with "\\n" for every line end."""
    return _decoded(_read_bytes(path, limit_bytes), str(path))


def read_listings(path: Path | None, limit_bytes: int) -> list[Listing]:
    """A list of things, as text or as a workbook. Without a path, what is piped in."""
    data, name = _read_bytes(path, limit_bytes), str(path or _PIPED)
    if data.startswith(_ZIP):
        return _sheets(data, name, limit_bytes)
    return [Listing("Line", io.StringIO(_decoded(data, name)))]


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """An apostrophe goes before any text that a spreadsheet would run as a formula."""

    def guarded(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(guarded, row) for row in rows)
    # Without the byte-order mark, Excel would garble names such as Zoë.
    return text.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """Without the apostrophe that `csv_file` may have put before it."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def _read_bytes(path: Path | None, limit_bytes: int) -> bytes:
    name = str(path or _PIPED)
    try:
        # Windows reports a folder as a permission error.
        if path and path.is_dir():
            raise UnreadableError(f"{path} is a folder, not a file.")
        if path is None and sys.stdin is None:
            raise UnreadableError(f"{name} is closed.")
        with path.open("rb") if path else nullcontext(sys.stdin.buffer) as stream:
            # A pipe has no size to ask for, so one byte more tells whether it goes on.
            data = stream.read(limit_bytes + 1)
    except FileNotFoundError:
        raise UnreadableError(f"{name} does not exist.") from None
    except OSError as error:
        raise UnreadableError(f"{name} cannot be read: {error.strerror}.") from None
    if len(data) > limit_bytes:
        raise _too_large(name, limit_bytes)
    return data


def _decoded(data: bytes, name: str) -> str:
    # It takes a twentieth of a second to load, and most starts read no such file.
    import chardet

    for signatures, kind in _DOCUMENTS.items():
        if data.startswith(signatures):
            raise UnreadableError(f"{name} is {kind}. Save it as plain text or CSV.")
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    with suppress(UnicodeDecodeError):
        if encoding := found["encoding"]:
            return _LINE_END.sub("\n", data.decode(encoding).removesuffix(_DOS_END_OF_FILE))
    raise UnreadableError(f"{name} is not plain text in UTF-8, UTF-16 or Windows-1252.")


def _sheets(data: bytes, name: str, limit_bytes: int) -> list[Listing]:
    from zipfile import ZipFile

    import openpyxl

    listings = []
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked <= limit_bytes:
            with warnings.catch_warnings(action="ignore"):
                book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
                for sheet in book.worksheets:
                    # Some programs write the wrong size, and rows past it would be left out.
                    sheet.reset_dimensions()
                    rows = islice(sheet.iter_rows(values_only=True), _ROWS)
                    place = f"Sheet {quoted(sheet.title)}, row" if book.worksheets[1:] else "Row"
                    listings.append(Listing(place, [_tabbed(row) for row in rows]))
    except Exception:
        # The library has no one error for a file that it cannot read.
        raise UnreadableError(f"{name} is not a workbook that can be read. {_SAVE_AS}") from None
    if unpacked > limit_bytes:
        raise _too_large(f"Unpacked, {name}", limit_bytes)
    return listings


def _tabbed(row: Iterable[object]) -> str:
    cells = ("" if cell is None else " ".join(str(cell).split()) for cell in row)
    return "\t".join(cells).rstrip("\t")


def _too_large(name: str, limit_bytes: int) -> UnreadableError:
    return UnreadableError(f"{name} is larger than the limit of {limit_bytes / _MEGABYTE:g} MB.")
