"""Where the user's data lives."""

import os
from pathlib import Path

import platformdirs

DATABASE = "cribtutor.db"


def data_folder() -> Path:
    chosen = os.environ.get("CRIBTUTOR_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("cribtutor", appauthor=False)
