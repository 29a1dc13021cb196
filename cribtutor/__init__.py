"""Cribtutor teaches six-card cribbage.

The names here, the commands and the file formats are its public interface. Its modules are not.
"""

from cribtutor.api import cards, check, rank_keeps, score
from cribtutor.rules.errors import CribbageError

__all__ = ["CribbageError", "cards", "check", "rank_keeps", "score"]
__version__ = "0.1.0"
