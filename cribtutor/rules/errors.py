"""Refusals. Every message is a sentence for the player that names the cause."""


class CribbageError(ValueError):
    """Input that cannot be accepted."""


class UnreadableError(CribbageError):
    """Text that does not mean anything here."""


class AmbiguousError(CribbageError):
    """Text that could mean more than one thing."""


class IllegalError(CribbageError):
    """Something that was understood, but that the deck or the rules do not allow."""
