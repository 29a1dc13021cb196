"""The three ways that people count."""

from enum import StrEnum


class Way(StrEnum):
    TOTAL = "total"
    SUBTOTALS = "subtotals"
    CARDS = "cards"

    @property
    def label(self) -> str:
        return "Card by card" if self is Way.CARDS else self.title()
