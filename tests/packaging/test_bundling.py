import json
import plistlib
import re
import struct

import pytest
from PySide6.QtGui import QImageReader

from bundling import contents
from bundling.icons import SIZES, write_icons
from bundling.macos import INFO_PLIST
from bundling.notices import notices
from qt_notices import qt_notices


def test_modules_imported_by_name_are_collected():
    assert {"cribtutor", "cribtutor.cli", "cribtutor.cli.worksheet"} <= set(contents.own_modules())


def test_nothing_that_the_app_uses_is_left_out():
    source = "".join(path.read_text("utf-8") for path in contents.own_files())
    assert set(re.findall(r"PySide6\.Qt(\w+)", source)) <= contents.QT_LIBRARIES
    used = set(re.findall(r"^ *(?:from|import) ([\w.]+)", source, re.MULTILINE))
    used |= {f"numpy.{name}" for name in re.findall(r"\bnp\.(\w+)", source)}
    used |= {name.partition(".")[0] for name in used}
    assert used & set(contents.UNUSED_MODULES) == set()


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6Svg.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore",
        "PySide6/Qt/plugins/imageformats/libqsvg.so",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so",
        "PySide6/QtWidgets.abi3.so",
        "PySide6\\plugins\\platforms\\qoffscreen.dll",
        "cribtutor/resources/icon.svg",
    ],
)
def test_what_is_used_stays(path):
    assert not contents.is_unused_qt(path)


@pytest.mark.parametrize(
    "path",
    [
        "libQt6Sql.so.6",
        "QtPdf",
        "PySide6/Qt/lib/QtPdf.framework/Resources",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_mock.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        "PySide6\\Qt6Quick3D.dll",
    ],
)
def test_what_is_unused_goes(path):
    assert contents.is_unused_qt(path)


def test_the_notices_follow_what_is_collected():
    text = notices(["numpy.fft", "fsrs", "PySide6", "json", "cribtutor.cli"])
    for words in ("GNU LESSER GENERAL", "PYTHON SOFTWARE FOUNDATION", "OpenBLAS", "- fsrs "):
        assert words in text
    assert "msgspec" not in text


def test_the_icon_files_can_be_read_back(qapp, tmp_path):
    write_icons(tmp_path)
    ico = QImageReader(str(tmp_path / "cribtutor.ico"))
    assert ico.imageCount() == len(SIZES)
    ico.jumpToImage(len(SIZES) - 1)
    assert ico.read().pixelColor(128, 20).name() == "#17503f"
    icns = (tmp_path / "cribtutor.icns").read_bytes()
    assert struct.unpack(">4sI", icns[:8]) == (b"icns", len(icns))
    assert not QImageReader(str(tmp_path / "cribtutor.icns")).read().isNull()


def test_the_notices_cover_the_work_of_others_inside_qt():
    text = notices([])
    for words in ("HarfBuzz", "PCRE2", "The FreeType Project LICENSE", "LibJPEG-turbo", "TLSF"):
        assert words in text


def test_qts_notices_are_drawn_for_the_libraries_that_are_bundled(tmp_path):
    bundled = {"Name": "Ace", "QDocModule": "qtgui", "License": "MIT", "LicenseId": "MIT"}
    works = [
        bundled | {"Copyright": ["© Ann", "© Bo"], "LicenseFile": "ace.h"},
        bundled | {"Name": "Unbundled", "QDocModule": "qtsql"},
        bundled | {"Name": "Tool", "QtParts": ["tools"]},
    ]
    (tmp_path / "LICENSES").mkdir()
    (tmp_path / "LICENSES" / "MIT.txt").write_text("Standard terms")
    (tmp_path / "ace.h").write_text("// Own terms\n#define CODE")
    (tmp_path / "qt_attribution.json").write_text(json.dumps(works), encoding="utf-8")
    text = qt_notices([tmp_path])
    assert re.search("Ace\n© Ann\n© Bo\n.*Own terms.*Standard terms", text, re.DOTALL)
    assert not re.search("Unbundled|Tool|CODE", text)


def test_the_finder_is_told_that_records_open_in_the_app():
    plist = plistlib.loads(plistlib.dumps(INFO_PLIST))
    [record] = plist["UTExportedTypeDeclarations"]
    [owned] = (each for each in plist["CFBundleDocumentTypes"] if each["LSHandlerRank"] == "Owner")
    assert owned["LSItemContentTypes"] == [record["UTTypeIdentifier"]]
    assert record["UTTypeTagSpecification"] == {"public.filename-extension": ["crib"]}
