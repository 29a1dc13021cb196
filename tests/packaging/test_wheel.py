import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from cribtutor.learning.course.lesson_files import course
from tests.samples import ROOT

OPEN_EVERY_LESSON = """
import cribtutor
from PySide6.QtWidgets import QApplication
from cribtutor.learning.course.lesson_files import course
from cribtutor.shipped import shipped
from cribtutor.ui.shell.app import make_window

app = QApplication([])
window = make_window(app)
for lesson in course():
    window.screens.open_lesson(lesson)
print(len(course()), shipped("lessons"))
"""


def test_the_wheel_holds_its_lessons_and_opens_them(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    site = tmp_path / "site packages"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    result = subprocess.run(
        [sys.executable, "-c", OPEN_EVERY_LESSON], cwd=site, capture_output=True, text=True
    )
    assert result.stdout.strip() == f"{len(course())} {site / 'cribtutor' / 'lessons'}", (
        result.stderr
    )
