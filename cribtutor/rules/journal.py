"""A game with its past: every change can be undone and redone, corrections included."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from cribtutor.rules.actions import Action, Renege
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.events import Event
from cribtutor.rules.game import Game


class Edit(Struct, frozen=True):
    """Everything from the action at `start` onward becomes `actions`."""

    start: int
    actions: tuple[Action, ...]


class Applied(NamedTuple):
    """An action, between the game before it and the game after, with what came of it."""

    before: Game
    action: Action
    after: Game
    events: tuple[Event, ...]


class Journal(Struct, frozen=True):
    """The first `done` edits are in force. `states[n]` is the game after its first n actions.

    Actions past the winning point are kept but have no state: a correction may bring them back.
    """

    states: tuple[Game, ...]
    edits: tuple[Edit, ...] = ()
    done: int = 0
    actions: tuple[Action, ...] = ()
    events: tuple[tuple[Event, ...], ...] = ()

    @classmethod
    def new(cls, agreement: Agreement) -> "Journal":
        return cls((Game.new(agreement),))

    @property
    def game(self) -> Game:
        return self.states[-1]

    @property
    def counted(self) -> tuple[Action, ...]:
        return self.actions[: self.game.applied]

    def applied(self, start: int = 0) -> Iterator[Applied]:
        """The actions that count, from this place on."""
        for place in range(start, len(self.events)):
            before, after = self.states[place : place + 2]
            yield Applied(before, self.actions[place], after, self.events[place])

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.edits)

    def add(self, *actions: Action) -> "Journal":
        """Several actions added together are one step to undo."""
        self.game.apply(actions[0])
        return self.edit(Edit(self.game.applied, actions))

    def edit(self, edit: Edit) -> "Journal":
        return self.restored((*self.edits[: self.done], edit), self.done + 1)

    def undo(self) -> "Journal":
        return self.restored(self.edits, max(self.done - 1, 0))

    def redo(self) -> "Journal":
        return self.restored(self.edits, min(self.done + 1, len(self.edits)))

    def under(self, agreement: Agreement) -> "Journal":
        """The same edits, with other names or another match score."""
        return Journal.new(agreement).restored(self.edits, self.done)

    def restored(self, edits: Sequence[Edit], done: int) -> "Journal":
        actions: list[Action] = []
        for edit in edits[:done]:
            actions[edit.start :] = edit.actions
        shared = 0
        while (
            shared < min(self.game.applied, len(actions))
            and actions[shared] == self.actions[shared]
        ):
            shared += 1
        states, events = list(self.states[: shared + 1]), list(self.events[:shared])
        for action in actions[shared:]:
            if not counts(states[-1], action):
                break
            game, happened = states[-1].apply(action)
            states.append(game)
            events.append(happened)
        return Journal(tuple(states), tuple(edits), done, tuple(actions), tuple(events))


def counts(game: Game, action: Action) -> bool:
    """Nothing does after the winning point, except a ruling that takes that point back."""
    return not game.over or (isinstance(action, Renege) and game.false_go is not None)
