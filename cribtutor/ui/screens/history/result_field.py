"""The line in which a result from elsewhere is typed."""

from collections.abc import Callable

from cribtutor.activities.games.entered_results import EnteredResult
from cribtutor.activities.games.result_line import EXAMPLE
from cribtutor.storage.database import Database
from cribtutor.ui.controls.entry_line import EntryLine


class ResultField(EntryLine):
    """`on_entry` is given each result that was understood and is to be added."""

    def __init__(self, database: Database, on_entry: Callable[[EnteredResult], object]) -> None:
        super().__init__(
            "A result played elsewhere",
            f"Played elsewhere? Type it like this: yesterday {EXAMPLE}",
            "Add result",
            take=lambda text: on_entry(EnteredResult(database, text)),
            read=lambda text: EnteredResult(database, text).reading,
        )
