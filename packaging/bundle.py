"""Builds the app for this system, and packs it for download in dist/."""

import platform
import shutil
import subprocess
import sys
import tarfile
from argparse import ArgumentParser
from pathlib import Path

from bundling.deb import build_deb
from bundling.icons import write_icons
from bundling.places import BUILD, DIST, ICONS, NOTICES, PACKAGING
from cribtutor import __version__

LINUX_LIMIT = 260_000_000


def freeze() -> Path:
    """Runs PyInstaller, and returns the folder that holds the app."""
    folders = ["--workpath", str(BUILD / "work"), "--distpath", str(BUILD / "app")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *folders]
    subprocess.run([*command, PACKAGING / "cribtutor.spec"], check=True)
    return BUILD / "app" / ("Cribtutor.app" if sys.platform == "darwin" else "cribtutor")


def size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())


def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def pack_linux(app: Path, name: str, quick: bool) -> list[Path]:
    # Python may carry megabytes of debugging symbols. The wheels' files stay as published.
    python = [*app.rglob("libpython*.so*"), *app.rglob("lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *python], check=True)
    shutil.copy(NOTICES, app)
    if size(app) >= LINUX_LIMIT:
        raise SystemExit(f"The app is {size(app):,} bytes, and the limit is {LINUX_LIMIT:,}.")
    archive = DIST / f"{name}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=1 if quick else 9) as tar:
        tar.add(app, app.name, filter=anonymous)
    if not Path("/etc/debian_version").exists():
        print("No .deb was made: that takes Debian or Ubuntu.", file=sys.stderr)
        return [archive]
    return [archive, build_deb(app, size(app), quick)]


def pack_windows(app: Path, name: str) -> list[Path]:
    shutil.copy(NOTICES, app)
    return [Path(shutil.make_archive(str(DIST / name), "zip", app.parent, app.name))]


def pack_macos(app: Path, name: str) -> list[Path]:
    archive = DIST / f"{name}.zip"
    # Python's zipfile would lose the links inside Qt's frameworks, and so break the signature.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    return [archive]


def main() -> None:
    parser = ArgumentParser(prog="packaging/bundle", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress lightly, for a trial")
    quick = parser.parse_args().quick
    shutil.rmtree(BUILD, ignore_errors=True)
    DIST.mkdir(exist_ok=True)
    write_icons(ICONS)
    app = freeze()
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    name = f"cribtutor-{__version__}-{system}-{platform.machine().lower()}"
    if system == "windows":
        packed = pack_windows(app, name)
    elif system == "macos":
        packed = pack_macos(app, name)
    else:
        packed = pack_linux(app, name, quick)
    print(f"{size(app) / 1e6:6.1f} MB  unpacked")
    for path in packed:
        print(f"{path.stat().st_size / 1e6:6.1f} MB  {path}")


if __name__ == "__main__":
    main()
