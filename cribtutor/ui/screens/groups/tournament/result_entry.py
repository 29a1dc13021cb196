"""The line for a result."""

from collections.abc import Callable
from contextlib import suppress

from cribtutor.activities.groups.tournament.proposal import Proposal
from cribtutor.rules.errors import CribbageError
from cribtutor.ui.art.theme import set_look
from cribtutor.ui.controls.entry_line import EntryLine


class ResultEntry(EntryLine):
    """A line that would replace a result stands out while it is still being typed."""

    def __init__(self, propose: Callable[[str], Proposal], take: Callable[[str], None]) -> None:
        self._propose = propose
        super().__init__("A result", "Type a result", "Enter", take, lambda t: propose(t).words)

    def read_again(self) -> None:
        super().read_again()
        with suppress(CribbageError):
            if self.edit.text() and self._propose(self.edit.text()).replaces:
                for part in (self.edit, self.message):
                    set_look(part, "missed")
