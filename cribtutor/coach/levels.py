"""How well the computer plays."""

from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"
