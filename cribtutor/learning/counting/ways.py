"""The three ways that people count."""

from enum import StrEnum


class Way(StrEnum):
    TOTAL = "total"
    SUBTOTALS = "subtotals"
    CARDS = "cards"
