import re
import stat
import sys

import pytest
from PySide6.QtCore import QSaveFile

from cribtutor.rules.errors import CribbageError
from cribtutor.ui.controls.user_files import write_whole


@pytest.mark.skipif(sys.platform == "win32", reason="Links and modes are different there.")
def test_writing_keeps_a_link_and_the_mode_of_its_file(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_whole(link, b"new")
    assert (
        link.is_symlink(),
        real.read_text(encoding="utf-8"),
        stat.S_IMODE(real.stat().st_mode),
    ) == (
        True,
        "new",
        0o640,
    )
    assert sorted(tmp_path.iterdir()) == [link, real]


@pytest.mark.parametrize("name", [".", "nowhere/x.txt"])
def test_a_file_that_cannot_be_written_is_named_and_leaves_nothing(tmp_path, name):
    with pytest.raises(CribbageError, match=re.escape(f"{tmp_path / name} cannot be written: ")):
        write_whole(tmp_path / name, b"new")
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_is_open_elsewhere_is_said_to_be(tmp_path, monkeypatch):
    """Only Windows refuses to replace an open file, so a folder gets in the way at the last."""
    path, commit = tmp_path / "x.csv", QSaveFile.commit
    monkeypatch.setattr(QSaveFile, "commit", lambda file: path.mkdir() or commit(file))
    with pytest.raises(CribbageError, match="open in another program, close it"):
        write_whole(path, b"new")


@pytest.mark.skipif(sys.platform != "win32", reason="Elsewhere an open file can be replaced.")
def test_on_windows_a_file_that_is_open_elsewhere_is_kept(tmp_path):
    (path := tmp_path / "x.csv").write_bytes(b"old")
    with path.open("rb"), pytest.raises(CribbageError, match="open in another program"):
        write_whole(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")
