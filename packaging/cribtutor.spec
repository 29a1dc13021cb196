"""PyInstaller's recipe for all three systems. bundle.py draws the icons, then runs it."""

import sys

sys.path.insert(0, SPECPATH)

from bundling import contents
from bundling.macos import INFO_PLIST
from bundling.notices import notices
from bundling.places import APP_ID, ICONS, NOTICES, PACKAGING, ROOT
from cribtutor import __version__


def wanted(destination: str, source: str, kind: str) -> bool:
    from_system = sys.platform == "linux" and contents.is_system_library(source, kind)
    unused = contents.is_unused_qt(destination) or contents.is_a_second_copy(destination)
    return not from_system and not unused


def program(name: str, **options: object) -> EXE:
    return EXE(code, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


found = Analysis(
    [str(PACKAGING / "entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / folder), f"cribtutor/{folder}") for folder in ("lessons", "resources")],
    hiddenimports=[*contents.own_modules(), *contents.compiled_parts("tomli")],
    excludes=contents.UNUSED_MODULES,
)
code = PYZ(found.pure)
files = [entry for entry in found.binaries + found.datas if wanted(*entry)]

# PyInstaller's own launcher is part of every bundle.
NOTICES.write_text(notices(["PyInstaller", *(name for name, *_ in found.pure)]), encoding="utf-8")
files.append((f"cribtutor/resources/{NOTICES.name}", str(NOTICES), "DATA"))

if sys.platform == "win32":
    from bundling.windows import version_resource

    # A Windows program has a console or lacks one, so the commands get a program of their own.
    look = {"icon": str(ICONS / "cribtutor.ico"), "version": version_resource()}
    programs = [program("cribtutor", console=False, **look), program("cribtutor-cli", **look)]
else:
    programs = [program("cribtutor", console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name="cribtutor", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Cribtutor.app",
        icon=str(ICONS / "cribtutor.icns"),
        bundle_identifier=APP_ID,
        version=__version__,
        info_plist=INFO_PLIST,
    )
