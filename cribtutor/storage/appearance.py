"""How the user wants the window to look."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

TEXT_SIZES = (100, 125, 150, 175, 200)


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    HIGH_CONTRAST = "high contrast"


@dataclass(frozen=True, slots=True)
class Appearance:
    theme: Theme = Theme.SYSTEM
    text_percent: Annotated[int, Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = TEXT_SIZES[0]
    four_colors: bool = False
