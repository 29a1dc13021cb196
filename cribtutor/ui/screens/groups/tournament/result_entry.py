"""The line for a result."""

from collections.abc import Callable

from cribtutor.activities.groups.tournament.proposal import Proposal
from cribtutor.ui.controls.entry_line import EntryLine


class ResultEntry(EntryLine):
    """A line that would replace a result stands out while it is still being typed."""

    def __init__(self, propose: Callable[[str], Proposal], take: Callable[[str], None]) -> None:
        self._propose = propose
        super().__init__("A result", "Type a result", "Enter", take)

    def _reading(self, text: str) -> tuple[str, str]:
        proposal = self._propose(text)
        return proposal.words, "missed" if proposal.replaces else "small"
