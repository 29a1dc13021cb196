"""Cribtutor teaches six-card cribbage.

The names here, the commands and the file formats are its public interface. Its modules are not.
"""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cribtutor.api import cards, check, rank_keeps, score
    from cribtutor.rules.errors import CribbageError

__all__ = ["CribbageError", "cards", "check", "rank_keeps", "score"]
__version__ = "0.2.0"


def __getattr__(name: str) -> object:
    """They load on first use, so that a command is ready for Ctrl+C as soon as it starts."""
    if name not in __all__:
        raise AttributeError(f"module 'cribtutor' has no attribute {name!r}")
    return getattr(import_module("cribtutor.api"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
