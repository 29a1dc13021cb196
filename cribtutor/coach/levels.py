"""How well the computer plays."""

from enum import StrEnum


class Level(StrEnum):
    GENTLE = "gentle"
    BEGINNER = "beginner"
    CLUB = "club"
    EXPERT = "expert"
