"""Decides what goes into a bundle."""

import re
from importlib import metadata
from pathlib import Path, PurePosixPath

from bundling.places import ROOT

QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "PrintSupport", "Svg", "Multimedia", "TextToSpeech"),
    *("DBus", "WaylandClient", "XcbQpa"),  # What the platform plugins link to.
    # What the camera's plugin links to.
    *("Concurrent", "Network", "OpenGL", "Quick", "Qml", "QmlMeta", "QmlModels", "QmlWorkerScript"),
}

_QT_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    "multimedia": {"ffmpegmediaplugin"},
    "permissions": {"qdarwincamerapermission"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "printsupport": {"cupsprintersupport"},
    "styles": {"qmacstyle", "qmodernwindowsstyle"},
    "texttospeech": {f"qtexttospeech_{name}" for name in ("darwin", "sapi", "speechd", "winrt")},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}

# PyInstaller reaches these through optional imports, but the app never does.
UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "cv2"),
    *("numpy.f2py", "numpy.random", "numpy.testing"),
    *("doctest", "pdb", "pydoc", "setuptools", "tkinter", "torch", "unittest", "xmlrpc"),
    # Each of these would tie the app to one more system library.
    *("_hashlib", "_ssl", "_uuid", "bz2", "curses", "lzma", "readline", "ssl"),
]

# The app uses the reader's and the coach's models, but never builds them.
_MODEL_BUILDERS = ("camera/training", "coach/build.py", "coach/building")

_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)(?:\.|$)")


def own_files() -> list[Path]:
    package = ROOT / "cribtutor"
    left_out = [package / part for part in _MODEL_BUILDERS]
    return [path for path in package.rglob("*.py") if not any(map(path.is_relative_to, left_out))]


def own_modules() -> list[str]:
    """Commands and screens are imported by name, where PyInstaller cannot follow."""
    files = (path.relative_to(ROOT).with_suffix("") for path in own_files())
    names = (".".join(path.parts).removesuffix(".__init__") for path in files)
    return sorted(name for name in names if not name.endswith(".__main__"))


def compiled_parts(package: str) -> list[str]:
    """mypyc puts a package's code in a module of its own, which is imported only from C."""
    names = (file.name.partition(".")[0] for file in metadata.files(package) or ())
    return [name for name in names if name.endswith("__mypyc")]


def is_unused_qt(destination: str) -> bool:
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "PySide6":
        if "translations" in path.parts or path.name == "opengl32sw.dll":
            return True
        if "plugins" in path.parts:
            return path.stem.removeprefix("lib") not in _QT_PLUGINS.get(path.parent.name, ())
    library = _QT_LIBRARY.search(str(path))
    return library is not None and library[1] not in QT_LIBRARIES


def is_a_second_copy(destination: str) -> bool:
    """ONNX Runtime's Python module holds the whole runtime, and its wheel has it again for C."""
    return re.search(r"(libonnxruntime\.|onnxruntime\.dll$)", destination) is not None


def is_system_library(source: str, kind: str) -> bool:
    """On Linux, a copy of the builder's library would clash with the user's drivers and themes."""
    path = Path(source)
    ours = "site-packages" in path.parts or path.name.startswith("libpython")
    return kind == "BINARY" and not ours
