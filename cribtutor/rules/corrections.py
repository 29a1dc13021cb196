"""Changing something entered earlier, after which everything later is worked out again."""

from collections.abc import Iterable
from itertools import dropwhile

from msgspec import Struct
from msgspec.structs import replace

from cribtutor.rules.actions import (
    Action,
    Agreed,
    Call,
    Count,
    Crib,
    Cut,
    CutLater,
    Deal,
    DealtBy,
    Kept,
    Misdeal,
    Muggins,
    Peg,
    Renege,
    Shown,
    Skip,
    Source,
    Throw,
)
from cribtutor.rules.cards import Card, Cards, Rank
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.events import Scored
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Edit, Journal, counts
from cribtutor.rules.play import Go, gos_to_end
from cribtutor.rules.show import Hand


class Entered(Struct, frozen=True):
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


def can_change_sides(journal: Journal, entry: Scored) -> bool:
    """Points from the referee's cards belong to whoever played them."""
    return isinstance(journal.actions[entry.action], Peg | Shown)


def for_another_seat(journal: Journal, entry: Scored, seat: int) -> Journal:
    action = journal.actions[entry.action]
    assert isinstance(action, Peg | Shown)
    return _replaced(journal, entry.action, replace(action, seat=seat))


def with_dealer(journal: Journal, seat: int) -> Journal:
    """The deal in progress was this seat's. Its cards move round with the deal."""
    game, start = journal.game, start_of_the_deal(journal)
    turned, players = seat - game.round.dealer, game.round.players
    later = (
        replace(action, seat=(action.seat + turned) % players)
        if isinstance(action, Kept)
        else action
        for action in journal.counted[start:]
        if not isinstance(action, DealtBy)
    )
    return _refitted(journal, start, (DealtBy(seat), *later))


def start_of_the_deal(journal: Journal) -> int:
    """The place of the first action of the deal in progress, since any misdeal."""
    place = journal.game.applied
    while place and journal.states[place - 1].deal == journal.game.deal:
        if isinstance(journal.actions[place - 1], Misdeal):
            break
        place -= 1
    return place


def withdrawn(journal: Journal) -> set[int]:
    """The places of the actions that a misdeal, or the ruling on a renege, took back."""
    places: set[int] = set()
    laid: list[int] = []
    begun = 0
    for place, (before, action, after, _) in enumerate(journal.applied()):
        if isinstance(action, Card):
            laid.append(place)
        on_the_table = len(after.round.play.played) if after.round.play else 0
        if isinstance(action, Renege):
            places.update(laid[on_the_table:])
        elif isinstance(action, Misdeal):
            places.update(range(begun, place))
        del laid[on_the_table:]
        begun = begun if after.deal == before.deal else place + 1
    return places


def cards_entered(journal: Journal, deal: int) -> list[Entered]:
    found, gone = [], withdrawn(journal)
    for index, (game, action, *_) in enumerate(journal.applied()):
        if game.deal != deal or index in gone or _restates(game, action):
            continue
        match action:
            case Cut(starter):
                found.append(Entered(starter, "starter", index))
            case Card():
                found.append(Entered(action, "play", index))
            case Shown(seat, hand):
                pile = "crib" if hand.crib else f"{game.agreement.names[seat]}’s hand"
                found += [Entered(card, pile, index, n) for n, card in enumerate(hand.cards)]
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
        case Shown(seat, hand):
            cards = (*hand.cards[:place], card, *hand.cards[place + 1 :])
            action = Shown(seat, Hand(cards[:-1], cards[-1], hand.crib))
        case _:
            action = Cut(card) if isinstance(action, Cut) else card
    return _replaced(journal, entered.action, action)


def without_card(journal: Journal, entered: Entered) -> Journal:
    """For a card of the play. Its claim goes with it."""
    later = dropwhile(_is_a_claim, journal.actions[entered.action + 1 :])
    return _refitted(journal, entered.action, later)


def with_card_before(journal: Journal, entered: Entered, card: Card) -> Journal:
    return _replaced(journal, entered.action, card, journal.actions[entered.action])


def with_starter_as_lead(journal: Journal, starter: Entered) -> Journal:
    """The starter was forgotten, and the first card played was entered in its place."""
    return _replaced(journal, starter.action, CutLater(), starter.card)


def without_last_card(journal: Journal) -> tuple[Journal, Cards]:
    """The latest card or go of this deal goes, and points pegged by hand since then stay.

    If it ended a hand or crib, the cards before it are given too.
    """
    start, gone = start_of_the_deal(journal), withdrawn(journal)
    for place in reversed(range(start, journal.game.applied)):
        action, before = journal.actions[place], journal.states[place]
        if isinstance(action, Count | Shown | Skip | Renege | Deal | Throw):
            break
        if isinstance(action, Card | Go | Cut | Kept | Crib) and place not in gone:
            later = (a for a in journal.counted[place + 1 :] if not _is_a_claim(a))
            typed: Cards = ()
            if isinstance(action, Kept | Crib) and not _restates(before, action):
                typed = action.cards[len(before.round.showing) : -1]
            return _refitted(journal, place, later), typed
    raise IllegalError("There is no card to take back. Undo takes back anything else.")


def _is_a_claim(action: Action) -> bool:
    return isinstance(action, Call | Muggins)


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
    return _refitted(journal, index, (*actions, *journal.actions[index + 1 :]))


def _refitted(journal: Journal, index: int, actions: Iterable[Action]) -> Journal:
    """Gos move to where the cards now need them, and suits and claims that no longer apply are
    dropped. Any other clash refuses the change.
    """
    game, kept = journal.states[index], list[Action]()
    for action in actions:
        play = game.round.play
        ends_a_series = isinstance(action, Card) and play and not play.fits(action)
        try:
            for step in (*(gos_to_end(play) if play and ends_a_series else ()), action):
                game = game.apply(step)[0] if counts(game, step) else game
                kept.append(step)
        except CribbageError as error:
            if not (isinstance(action, Call | Muggins | Go) or _restates(game, action)):
                raise IllegalError(f"That does not fit the rest of the deal. {error}") from None
    return journal.edit(Edit(index, tuple(kept)))
