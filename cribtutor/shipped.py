"""Finds the folders that ship with the program."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def shipped(folder: Literal["lessons", "resources"]) -> Path:
    """A wheel or a bundle holds the folder inside the package; a checkout holds it beside."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder
