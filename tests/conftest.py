import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the data folder of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CRIBTUTOR_HOME", str(folder))
    return folder
