"""Gathers the licenses of what a bundle holds."""

import platform
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from bundling.places import PACKAGING
from cribtutor import __version__

_TEXTS = PACKAGING / "licenses"
# Qt's wheels hold no license text, so theirs is kept in this repository.
_TOLD_APART = {"cribtutor", "pyside6_addons", "pyside6_essentials", "shiboken6"}


def notices(modules: Iterable[str]) -> str:
    """Follows the modules that were collected, so that a new dependency cannot be forgotten."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    qt = metadata.version("PySide6_Essentials")
    sections = {
        f"Qt, PySide6 and Shiboken6 {qt}": _read(_TEXTS / "Qt.txt").format(version=qt),
        "GNU Lesser General Public License, version 3": _read(_TEXTS / "LGPL-3.0.txt"),
        "GNU General Public License, version 3": _read(_TEXTS / "GPL-3.0.txt"),
        "GNU Lesser General Public License, version 2.1, for FFmpeg": _read(
            _TEXTS / "LGPL-2.1.txt"
        ),
        "The work of others inside Qt": _read(_TEXTS / "Qt-third-party.txt"),
        "ICU, which comes with Qt on Linux": _read(_TEXTS / "ICU.txt"),
        f"Python {platform.python_version()}": _python_license(),
    }
    for name in sorted(names, key=str.lower):
        if name.lower() not in _TOLD_APART:
            sections[f"{name} {metadata.version(name)}"] = _wheel_licenses(name)
    listing = "".join(f"  - {title}\n" for title in sections)
    head = f"Cribtutor {__version__} includes the work of others, under these terms.\n\n{listing}"
    rule = "=" * 79
    return head + "".join(f"\n{rule}\n{name}\n{rule}\n\n{text}" for name, text in sections.items())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _python_license() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        # Conda's Python for Windows calls it LICENSE_PYTHON.txt.
        if path := min(Path(folder).glob("LICENSE*.txt"), default=None):
            return _read(path)
    raise SystemExit("This Python has no LICENSE.txt to put in the bundle.")


def _wheel_licenses(name: str) -> str:
    texts = [
        f"--- {'/'.join(file.parts[1:])} ---\n\n{_read(Path(file.locate()))}"
        for file in metadata.files(name) or ()
        if (file.parts[0].endswith(".dist-info") or len(file.parts) == 2)
        and any(word in str(file).upper() for word in ("LICEN", "COPYING", "NOTICE"))
    ]
    if not texts:
        raise SystemExit(f"{name} is in the bundle, but its license text was not found.")
    return "\n".join(texts)
