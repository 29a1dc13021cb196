"""A game, a step at a time."""

from dataclasses import dataclass

from cribtutor.activities.games.views import latest_view
from cribtutor.activities.narrator import claim_outcome, ending, pegged
from cribtutor.activities.scene import View
from cribtutor.rules.actions import Action, Cut
from cribtutor.rules.cards import Card
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.play import GO


@dataclass(frozen=True, slots=True)
class Frame:
    game: Game
    words: str

    @property
    def view(self) -> View | None:
        return latest_view(self.game)


def frames(journal: Journal) -> list[Frame]:
    """One for the start, and one for each action that there is something to say about."""
    start = journal.states[0]
    found = [Frame(start, f"{start.agreement.names[start.round.dealer]} deals first.")]
    steps = zip(journal.states, journal.counted, journal.states[1:], strict=False)
    for before, action, after in steps:
        words = [
            _done(before, action),
            claim_outcome(after, after.settled) if after.settled else "",
            *(pegged(after, entry) for entry in after.log if entry.action == before.applied),
        ]
        if after.over:
            words.append(ending(after))
        elif after.deal != before.deal:
            words.append(f"{after.agreement.names[after.round.dealer]} deals next.")
        if any(words):
            found.append(Frame(after, " ".join(filter(None, words))))
    return found


def _done(game: Game, action: Action) -> str:
    play = game.round.play
    if play is None:
        return f"The starter is {action.starter.label}." if isinstance(action, Cut) else ""
    name = game.agreement.names[play.turn]
    if isinstance(action, Card):
        return f"{name} plays {action.label}."
    return f"{name} says go." if action is GO else ""
