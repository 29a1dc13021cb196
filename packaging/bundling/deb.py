"""Wraps the Linux app as a Debian package."""

import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path

from bundling.icons import SIZES
from bundling.places import APP_ID, BUILD, DIST, ICON, ICONS, NOTICES, PACKAGING
from cribtutor import __version__

_LINUX = PACKAGING / "linux"
# Qt does without its GTK theme, or without a voice, where their libraries are absent.
_OPTIONAL_PLUGINS = ("libqgtk3.so", "libqtexttospeech_speechd.so")


def build_deb(app: Path, size: int, quick: bool) -> Path:
    # dpkg-shlibdeps expects the layout of a source package.
    debian = BUILD / "debian"
    tree = debian / "cribtutor"
    (tree / "DEBIAN").mkdir(parents=True)
    (debian / "control").touch()
    # Qt's FFmpeg asks for bzip2 by a name that Debian provides, but does not list.
    (debian / "shlibs.local").write_text("libbz2 1 libbz2-1.0\n", encoding="utf-8")
    home = shutil.copytree(app, tree / "usr/lib/cribtutor", symlinks=True)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/cribtutor").symlink_to("../lib/cribtutor/cribtutor")
    _add_desktop_files(tree / "usr/share")
    architecture = _output("dpkg", "--print-architecture")
    control = _filled(
        "control", architecture=architecture, kilobytes=size // 1024, libraries=_libraries(home)
    )
    (tree / "DEBIAN/control").write_text(control, encoding="utf-8")
    # Whatever the builder's umask, every user must be able to run it.
    _output("chmod", "-R", "u=rwX,go=rX", tree)
    deb = DIST / f"cribtutor_{__version__}_{architecture}.deb"
    compression = ("-Zgzip", "-z1") if quick else ("-Zxz",)
    _output("dpkg-deb", "--root-owner-group", *compression, "--build", tree, deb)
    return deb


def _add_desktop_files(share: Path) -> None:
    today = datetime.now(UTC).date()
    files = {
        "applications/cribtutor.desktop": (_LINUX / "cribtutor.desktop").read_bytes(),
        f"metainfo/{APP_ID}.metainfo.xml": _filled("metainfo.xml", date=today).encode(),
        "mime/packages/cribtutor.xml": (_LINUX / "mime.xml").read_bytes(),
        f"doc/cribtutor/{NOTICES.name}": NOTICES.read_bytes(),
        "icons/hicolor/scalable/apps/cribtutor.svg": ICON.read_bytes(),
    }
    for size in SIZES:
        png = (ICONS / f"{size}.png").read_bytes()
        files[f"icons/hicolor/{size}x{size}/apps/cribtutor.png"] = png
    for name, data in files.items():
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        (share / name).write_bytes(data)


def _libraries(home: Path) -> str:
    """The packages that the binaries link to."""
    binaries = [
        path
        for path in (home / "cribtutor", *home.rglob("*.so*"))
        if not path.is_symlink() and path.name not in _OPTIONAL_PLUGINS
    ]
    private = {f"-l{path.parent}" for path in binaries}
    found = _output("dpkg-shlibdeps", "-O", "--warnings=0", *sorted(private), *binaries)
    return found.removeprefix("shlibs:Depends=")


def _filled(template: str, **values: object) -> str:
    text = (_LINUX / template).read_text(encoding="utf-8")
    return text.format(id=APP_ID, version=__version__, **values)


def _output(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=BUILD, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout.strip()
