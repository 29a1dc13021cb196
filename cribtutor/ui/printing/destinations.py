"""Where a worksheet and its key go. Both are written, or neither."""

import os
from contextlib import suppress
from itertools import combinations, count
from pathlib import Path
from stat import S_ISDIR

from cribtutor.rules.errors import CribbageError
from cribtutor.ui.controls.user_files import not_replaced, write_whole


def check_destinations(output: Path, key: Path | None, source: Path | None) -> None:
    """Refuse before the work what would fail after it, or would destroy another file."""
    roles = (("worksheet", output), ("key", key), ("file of hands", source))
    named = [(role, path) for role, path in roles if path]
    for (role, path), (other_role, other) in combinations(named, 2):
        if _same(path, other):
            raise CribbageError(f"The {role} and the {other_role} cannot both be {path}.")
    for path in filter(None, (output, key)):
        if cause := _obstacle(path):
            raise CribbageError(f"{path} cannot be written: {cause}.")


def write_together(files: dict[Path, bytes]) -> None:
    """If one fails, those before it go back to what they were."""
    earlier: dict[Path, bytes | None] = {}
    try:
        for path, data in files.items():
            before = _contents(path)
            write_whole(path, data)
            earlier[path] = before
    except BaseException:
        for path, before in earlier.items():
            with suppress(OSError, CribbageError):
                if before is None:
                    path.resolve().unlink()
                else:
                    write_whole(path, before)
        raise


def key_beside(output: Path) -> Path:
    """A worksheet that is being replaced takes its key along. Otherwise no file is replaced."""
    endings = (f"-key-{number}" if number > 1 else "-key" for number in count(1))
    names = (output.parent / f"{output.stem}{ending}.pdf" for ending in endings)
    return next(name for name in names if os.path.lexists(output) or not os.path.lexists(name))


def _same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    # Many disks ignore case, and a file that is not there yet cannot be asked.
    return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()


def _obstacle(path: Path) -> str | None:
    try:
        if not S_ISDIR(path.parent.stat().st_mode):
            return "its folder is a file"
        if path.exists() and not path.is_file():
            return "it is a folder" if path.is_dir() else "it is not an ordinary file"
        if path.exists() and not os.access(path, os.W_OK):
            return "it is read-only"
    except (FileNotFoundError, NotADirectoryError):
        return "its folder does not exist"
    except OSError as error:
        return error.strerror
    return None if os.access(path.parent, os.W_OK) else "its folder is read-only"


def _contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise not_replaced(path, error.strerror) from None
