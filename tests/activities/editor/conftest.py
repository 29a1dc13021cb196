from pathlib import Path

import pytest

from cribtutor.activities.editor.editing import Editing
from cribtutor.activities.editor.library import Library


@pytest.fixture
def library(database):
    return Library(database, Path.write_bytes)


@pytest.fixture
def editing(library):
    """A finished lesson of one step, not saved yet, with that step in hand."""
    editing = Editing.new(library)
    editing.enter("title", "Mine")
    editing.turn_to(1)
    editing.enter("title", "First")
    editing.enter("text", "Look.")
    return editing
