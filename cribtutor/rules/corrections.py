"""Changing something entered earlier, after which everything later is worked out again."""

from dataclasses import dataclass

from cribtutor.rules.actions import Action, Agreed, Call, Crib, Cut, Kept, Muggins, Peg, Source
from cribtutor.rules.cards import Card, Rank
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.events import Scored
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Edit, Journal, counts


@dataclass(frozen=True, slots=True)
class Entered:
    """A card as it was first entered: in which action, and at which place in that action."""

    card: Card
    pile: str
    action: int
    place: int = 0


def with_points(journal: Journal, entry: Scored, points: int, seat: int | None = None) -> Journal:
    """A peg can also go to another seat, and one of 0 points is removed."""
    if entry.source is not Source.BOARD:
        overruled = journal.actions[entry.action]
        return _replaced(journal, entry.action, Agreed(entry.source, points), overruled)
    if not points:
        return _replaced(journal, entry.action)
    return _replaced(journal, entry.action, Peg(entry.seat if seat is None else seat, points))


def cards_entered(journal: Journal, deal: int) -> list[Entered]:
    found = []
    for index, (game, action, *_) in enumerate(journal.applied()):
        if game.deal != deal or _restates(game, action):
            continue
        match action:
            case Cut(starter):
                found.append(Entered(starter, "starter", index))
            case Card():
                found.append(Entered(action, "play", index))
            case Crib(cards) | Kept(_, cards):
                pile = "crib" if isinstance(action, Crib) else "hand"
                found += [Entered(card, pile, index, place) for place, card in enumerate(cards)]
    return found


def with_rank(journal: Journal, entered: Entered, rank: Rank) -> Journal:
    action, card, place = journal.actions[entered.action], Card(rank), entered.place
    match action:
        case Crib(cards) | Kept(_, cards):
            cards = (*cards[:place], card, *cards[place + 1 :])
            action = Kept(action.seat, cards) if isinstance(action, Kept) else Crib(cards)
        case _:
            action = Cut(card) if isinstance(action, Cut) else card
    return _replaced(journal, entered.action, action)


def _restates(game: Game, action: Action) -> bool:
    match action:
        case Cut():
            return game.round.starter is not None
        case Crib(cards):
            return len(game.round.crib) == len(cards)
        case Kept(seat, cards):
            return len(game.round.held(seat)) == len(cards)
    return False


def _replaced(journal: Journal, index: int, *actions: Action) -> Journal:
    """Suits and claims that no longer apply are dropped. Any other clash refuses the change."""
    game, kept = journal.states[index], []
    for action in (*actions, *journal.actions[index + 1 :]):
        try:
            game = game.apply(action)[0] if counts(game, action) else game
        except CribbageError as error:
            if isinstance(action, Call | Muggins) or _restates(game, action):
                continue
            raise IllegalError(f"That does not fit the rest of the deal. {error}") from None
        kept.append(action)
    return journal.edit(Edit(index, tuple(kept)))
