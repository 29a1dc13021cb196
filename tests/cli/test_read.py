import json
import os
import subprocess
import sys

import pytest
from PIL import ExifTags, Image, ImageOps

from cribtutor.camera import networks
from cribtutor.camera.photos import open_photo
from tests.filming import needs_the_reader, picture_of
from tests.samples import ROOT


@needs_the_reader
def test_photos_are_read_the_right_way_up_and_a_bad_one_stops_no_other(command, tmp_path):
    sideways, exif = picture_of("2H 3H 5H JH", "3D").rotate(90, expand=True), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways.save(photo := tmp_path / "my hand.jpg", exif=exif, quality=90)
    result = command("read", tmp_path / "gone.jpg", photo, "--json")
    assert (result.status, "gone.jpg cannot be read" in result.err) == (2, True)
    cards = ["3D", "2H", "3H", "5H", "JH"]
    assert json.loads(result.out) == {"file": str(photo), "cards": cards, "starter": "3D"}


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [
        ("RGBA", "png"),
        ("P", "gif"),
        ("CMYK", "jpg"),
        ("RGB", "webp"),
        ("RGB", "tif"),
        ("L", "bmp"),
        ("I;16", "png"),
    ],
)
def test_every_usual_way_of_saving_opens_as_the_same_picture(tmp_path, mode, suffix):
    picture = Image.linear_gradient("L")
    saved = picture.convert(mode)
    (saved.point(lambda level: level * 256) if mode == "I;16" else saved).save(
        tmp_path / f"x.{suffix}"
    )
    opened = open_photo(tmp_path / f"x.{suffix}")
    assert opened.getpixel((9, 200)) == pytest.approx((200, 200, 200), abs=6)


def test_what_cannot_be_read_is_refused_by_its_cause(command, tmp_path):
    (tmp_path / "notes.jpg").write_text("5H 5D")
    Image.new("1", (10_001, 10_000)).save(tmp_path / "huge.png")
    Image.new("1", (20_000, 20_000)).save(tmp_path / "vast.png")
    with (tmp_path / "heavy.jpg").open("wb") as heavy:
        heavy.truncate(50_000_001)
    picture_of("2H").save(cut := tmp_path / "cut.jpg")
    cut.write_bytes(cut.read_bytes()[:3000])
    causes = {
        "notes.jpg": "not a picture",
        "huge.png": "100 megapixels",
        "vast.png": "100 megapixels",
        "heavy.jpg": "50 MB",
        "cut.jpg": "cut short",
    }
    for name, cause in causes.items():
        result = command("read", tmp_path / name)
        assert (result.status, result.out, cause in result.err) == (2, "", True), result.err


def test_without_the_runtime_it_says_which_pythons_have_one(command, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    networks._session.cache_clear()
    Image.new("RGB", (320, 240)).save(tmp_path / "x.png")
    result = command("read", tmp_path / "x.png")
    assert (result.status, result.err.count("\n"), "3.11 to 3.14" in result.err) == (2, 1, True)


@needs_the_reader
def test_reading_leaves_nothing_behind_not_even_a_device_id_for_telemetry(tmp_path):
    picture_of("2H").save(tmp_path / "x.png")
    (home := tmp_path / "user").mkdir()
    bare = {
        "HOME": str(home),
        "PYTHONPATH": str(ROOT),
        "SYSTEMROOT": os.environ.get("SYSTEMROOT", ""),
    }
    command = [sys.executable, "-m", "cribtutor", "read", "--json", tmp_path / "x.png"]
    done = subprocess.run(command, env=bare, capture_output=True, check=True)
    assert (json.loads(done.stdout)["cards"], list(home.iterdir())) == (["2H"], [])


@needs_the_reader
def test_a_mirrored_selfie_gives_the_cards_as_they_lay(command, tmp_path):
    ImageOps.mirror(picture_of("9H 2C 9S 7D", "5D")).save(selfie := tmp_path / "selfie.png")
    found = json.loads(command("read", str(selfie), "--json").out)
    assert (found["cards"], found["starter"]) == (["5D", "9H", "2C", "9S", "7D"], "5D")
