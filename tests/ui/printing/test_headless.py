import subprocess
import sys

import pytest

from tests.samples import ROOT

ON_ANOTHER_SYSTEM = """
import sys
from cribtutor.ui.art.theme import font
from cribtutor.ui.printing.headless import start_without_display

sys.platform = sys.argv[1]
start_without_display()
print(font(12).family())
"""


@pytest.mark.parametrize(
    ("system", "family"), [("win32", "Segoe UI"), ("darwin", "Helvetica Neue")]
)
def test_without_a_display_the_font_is_one_that_the_system_has(system, family):
    command = [sys.executable, "-c", ON_ANOTHER_SYSTEM, system]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.strip() == family, done.stderr
