"""A line that says how something the user asked for turned out."""

from collections.abc import Iterator
from contextlib import contextmanager

from cribtutor.rules.errors import CribbageError
from cribtutor.ui.theme import set_look
from cribtutor.ui.widgets.controls import Label, announce


class Outcome(Label):
    def __init__(self) -> None:
        super().__init__(wrap=True)
        self.failed = False
        self.hide()

    @contextmanager
    def of(self, success: str = "") -> Iterator[None]:
        """Show `success` if the block ends well, or else the refusal that stopped it."""
        try:
            yield
        except CribbageError as error:
            self.report(str(error), failed=True)
        else:
            self.report(success)

    def report(self, words: str, *, failed: bool = False) -> None:
        self.failed = failed
        set_look(self, "error" if failed else "right")
        self.say(words)
        announce(self, words)
