"""Writes licenses/Qt-third-party.txt from Qt's source, since its wheels hold no notices.

Give it the unpacked source of qtbase, qtdeclarative, qtmultimedia, qtsvg and pyside-setup.
"""

import json
import re
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from bundling.contents import QT_LIBRARIES
from bundling.places import PACKAGING

# Qt files the Wayland client's protocols under the compositor.
_MODULES = {f"qt{name.lower()}" for name in (*QT_LIBRARIES, "WaylandCompositor", "ForPython")}
_RULE = "-" * 79


def qt_notices(sources: Sequence[Path]) -> str:
    """Each work with its own notice, and then once each the standard licenses that they name."""
    parts, standard = [f"From the source of {', '.join(each.name for each in sources)}."], {}
    for folder, work in _works(sources):
        files = [*_listed(work, "CopyrightFile"), *_listed(work, "LicenseFile")]
        files += _listed(work, "LicenseFiles")
        lines = [_RULE, work["Name"], *_listed(work, "Copyright"), f"License: {work['License']}"]
        parts += ["\n".join(lines), *(_notice_in(folder / name) for name in files)]
        for name in re.findall(r"[\w.-]+", work.get("LicenseId", "")):
            places = [folder / f"LICENSE.{name}.txt", sources[0] / "LICENSES" / f"{name}.txt"]
            if text := next(filter(Path.exists, places), None):
                standard[name] = text
    for name, path in sorted(standard.items()):
        parts += [f"{_RULE}\nThe text of the license {name}", _notice_in(path)]
    return "\n\n".join(parts) + "\n"


def _works(sources: Sequence[Path]) -> Iterator[tuple[Path, dict[str, Any]]]:
    for path in (path for each in sources for path in sorted(each.rglob("qt_attribution.json"))):
        # Some have line breaks inside their strings.
        found = json.loads(path.read_bytes(), strict=False)
        for work in found if isinstance(found, list) else [found]:
            if work["QDocModule"].lower() in _MODULES and "libs" in work.get("QtParts", ["libs"]):
                yield path.parent, work


def _listed(work: dict[str, Any], key: str) -> list[str]:
    value = work.get(key, [])
    return [value] if isinstance(value, str) else list(value)


def _notice_in(path: Path) -> str:
    """Of a header file, only the comments before its code."""
    text = path.read_text(encoding="utf-8", errors="replace")
    return (text.partition("\n#")[0] if path.suffix == ".h" else text).strip("\n")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, nargs="+", help="folders, with qtbase first")
    text = qt_notices(parser.parse_args().sources)
    (PACKAGING / "licenses" / "Qt-third-party.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
