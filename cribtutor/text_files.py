"""Reads the text files that people bring, however they were saved."""

import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from cribtutor.rules.errors import UnreadableError

_MEGABYTE = 1_000_000
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_DOCUMENTS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook, document or archive",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "rich text",
}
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


def _read(stream: BinaryIO, name: str, limit_bytes: int) -> str:
    # It takes a twentieth of a second to load, and most starts read no such file.
    import chardet

    # A pipe has no size to ask for, so one byte more tells whether it goes on.
    data = stream.read(limit_bytes + 1)
    if len(data) > limit_bytes:
        raise _too_large(name, limit_bytes)
    for signatures, kind in _DOCUMENTS.items():
        if data.startswith(signatures):
            raise UnreadableError(f"{name} is {kind}. Save it as plain text or CSV.")
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limit_bytes)["encoding"]
    with suppress(UnicodeDecodeError):
        if encoding:
            return _LINE_END.sub("\n", data.decode(encoding).removesuffix(_DOS_END_OF_FILE))
    raise UnreadableError(f"{name} is not plain text in UTF-8, UTF-16 or Windows-1252.")


def _too_large(name: str, limit_bytes: int) -> UnreadableError:
    return UnreadableError(f"{name} is larger than the limit of {limit_bytes / _MEGABYTE:g} MB.")
