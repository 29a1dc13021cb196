"""A journal as stored: its agreement, and its edits as lines of the game record."""

import msgspec

from cribtutor.rules.agreement import Agreement
from cribtutor.rules.journal import Edit, Journal
from cribtutor.rules.record_lines import action_line, read_actions, split_line


class _Stored(msgspec.Struct):
    agreement: Agreement
    edits: list[tuple[int, list[str]]]
    done: int


def encode(journal: Journal) -> str:
    agreement = journal.game.agreement
    edits = [(edit.start, _lines(edit, agreement)) for edit in journal.edits]
    return msgspec.json.encode(_Stored(agreement, edits, journal.done)).decode()


def _lines(edit: Edit, agreement: Agreement) -> list[str]:
    return [action_line(action, agreement) for action in edit.actions]


def decode(text: str) -> Journal:
    stored = msgspec.json.decode(text, type=_Stored)

    def edit(start: int, texts: list[str]) -> Edit:
        lines = filter(None, map(split_line, texts))
        return Edit(start, tuple(a for line in lines for a in read_actions(line, stored.agreement)))

    return Journal.new(stored.agreement).restored([edit(*e) for e in stored.edits], stored.done)
