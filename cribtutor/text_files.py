"""Reads the text files people bring, however they were saved, and writes files whole."""

import codecs
import errno
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from cribtutor.rules.errors import CribbageError, UnreadableError

_MEGABYTE = 1_000_000
# UTF-32 comes first because one of its marks begins like UTF-16's.
_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8",
}
_DOCUMENTS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook, document or archive",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "rich text",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_DOS_END_OF_FILE = "\x1a"


def read_text(path: Path, limit_bytes: int) -> str:
    """A file's text, without a byte-order mark and with "\\n" for every line end."""
    try:
        # Windows reports a folder as a permission error.
        if path.is_dir():
            raise UnreadableError(f"{path} is a folder, not a file.")
        if path.stat().st_size > limit_bytes:
            raise _too_large(str(path), limit_bytes)
        with path.open("rb") as stream:
            return _read(stream, str(path), limit_bytes)
    except FileNotFoundError:
        raise UnreadableError(f"{path} does not exist.") from None
    except OSError as error:
        raise UnreadableError(f"{path} cannot be read: {error.strerror}.") from None


def read_standard_input(limit_bytes: int) -> str:
    """Like `read_text`, for what is piped in."""
    if sys.stdin is None:
        raise UnreadableError("Standard input is closed.")
    try:
        return _read(sys.stdin.buffer, "Standard input", limit_bytes)
    except OSError as error:
        raise UnreadableError(f"Standard input cannot be read: {error.strerror}.") from None


def write_whole(path: Path, data: bytes) -> None:
    """A failure leaves no part of a file, and any older file as it was."""
    partial = path.parent / f".{uuid4().hex}.partial"
    try:
        if path.is_dir():
            raise CribbageError(f"{path} is a folder, not a file.")
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        cause = "its folder does not exist" if error.errno == errno.ENOENT else error.strerror
        raise CribbageError(f"{path} cannot be written: {cause}.") from None


def _read(stream: BinaryIO, name: str, limit_bytes: int) -> str:
    # A pipe has no size to ask for, so one byte more tells whether it goes on.
    data = stream.read(limit_bytes + 1)
    if len(data) > limit_bytes:
        raise _too_large(name, limit_bytes)
    for signatures, kind in _DOCUMENTS.items():
        if data.startswith(signatures):
            raise UnreadableError(f"{name} is {kind}. Save it as plain text or CSV.")
    text = _decoded(data)
    if text is None:
        raise UnreadableError(f"{name} is not plain text in UTF-8, UTF-16 or Windows-1252.")
    return _LINE_END.sub("\n", text)


def _decoded(data: bytes) -> str | None:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding).lstrip("\ufeff").removesuffix(_DOS_END_OF_FILE)
        except UnicodeDecodeError:
            continue
        return None if _CONTROL.search(text) else text
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for marks, encoding in _MARKS.items():
        if data.startswith(marks):
            return (encoding,)
    # Unmarked UTF-16 shows itself by the zero byte beside every ASCII character.
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(high_bytes) / 3:
            return (encoding,)
    return ("utf-8", "cp1252")


def _too_large(name: str, limit_bytes: int) -> UnreadableError:
    return UnreadableError(f"{name} is larger than the limit of {limit_bytes / _MEGABYTE:g} MB.")
