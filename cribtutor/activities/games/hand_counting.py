"""Counting one hand at any moment, from its five cards, whatever else is known of the deal."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from cribtutor.activities.games.prompt import Option, Prompt
from cribtutor.activities.games.referee import pegging_prompt
from cribtutor.activities.games.session import Entering, GameSession
from cribtutor.activities.scene import STARTER, Pile, Spread
from cribtutor.rules.actions import Peg, Shown, Source
from cribtutor.rules.cards import Card, Cards, in_notation, require_one_deck
from cribtutor.rules.corrections import start_of_the_deal
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.notation import read
from cribtutor.rules.rulebook import rules_behind
from cribtutor.rules.show import HAND_SIZE, IN_A_COUNT, Hand
from cribtutor.rules.words import counted


def counts_made(journal: Journal) -> list[Shown]:
    """In this deal. With more pegs since than there are players, it must be another deal by now."""
    made: list[Shown] = []
    pegs = 0
    for action in journal.counted[start_of_the_deal(journal) :]:
        if isinstance(action, Shown):
            made, pegs = [*made, action], 0
        elif isinstance(action, Peg):
            pegs += 1
            made = [] if pegs > journal.game.agreement.players else made
    return made


def show_order(game: Game) -> list[tuple[int, bool]]:
    """Each count of a deal: whose it is, and whether it is the crib."""
    cards = game.round
    seats = [(cards.pone + step) % cards.players for step in range(cards.players)]
    return [*((seat, False) for seat in seats), (cards.dealer, True)]


def entering_for(session: GameSession, side: int) -> Entering:
    """A side's next count. If it has made them all, a new deal has begun."""
    game = session.ahead
    made = counts_made(session.journal) if game.deal == session.game.deal else []
    own = [each for each in show_order(game) if game.side(each[0]) == side]
    done = {(each.seat, each.hand.crib) for each in made} | set(
        show_order(game)[: game.round.shown]
    )
    due = next((each for each in own if each not in done), None)
    return Entering(*(due or own[0]), kept_starter(game, made if due else []))


def kept_starter(game: Game, made: Sequence[Shown]) -> Card | None:
    return made[-1].hand.starter if made else game.round.starter


def cards_of(entering: Entering) -> tuple[Cards, Card | None]:
    """Those held, and the starter: the one marked, or a fifth card, or else the one kept."""
    reading = read(entering.typed)
    cards = reading.in_order
    if len(cards) > IN_A_COUNT:
        reading.hand()
    if reading.starter is not None or len(cards) == IN_A_COUNT:
        return cards[:-1], cards[-1]
    require_one_deck((*cards, *filter(None, [entering.starter])))
    return cards, entering.starter


def hand_prompt(
    session: GameSession, entering: Entering, leave: Option, *, either_kind: bool
) -> Prompt:
    """The cards can be tapped or typed, and changed, until the count is pegged."""

    def change(**changes: Any) -> None:
        session.note(entering=replace(entering, **changes), bonus=None)

    def lay(held: Cards, starter: Card | None) -> None:
        marked = f" ({starter})" if starter and starter != entering.starter else ""
        change(typed=in_notation(held) + marked, starter=starter and entering.starter)

    fault = ""
    try:
        held, starter = cards_of(entering)
    except CribbageError as error:
        held, starter, fault = (), entering.starter, str(error)

    def take_card(card: Card) -> None:
        require_one_deck((*held, card, *filter(None, [starter])))
        lay(*((held, card) if len(held) == HAND_SIZE else ((*held, card), starter)))

    def take_back(place: int) -> None:
        lay(held[:place] + held[place + 1 :], starter if place < len(held) else None)

    label = session.narrator.label(entering.seat, crib=entering.crib)
    if len(held) == HAND_SIZE and starter:
        hand = Hand(held, starter, entering.crib)
        asked = pegging_prompt(
            session,
            entering.seat,
            hand,
            lambda h: lay(h.held, h.starter),
            partial(Shown, entering.seat),
        )
    else:
        wanted = counted(HAND_SIZE - len(held), "more card" if held else "card")
        text = f"{label}: enter {wanted}." if len(held) < HAND_SIZE else "And the starter?"
        view = Spread(((Pile(label, held), Pile(STARTER, (starter,) if starter else ())),))
        why = rules_behind(Source.CRIB if entering.crib else Source.HAND)
        asked = Prompt(fault or text, why, view, take_card=take_card)
    if session.pending.bonus:
        return asked
    kind = Option(
        "It is a hand" if entering.crib else "It is the crib",
        "",
        partial(change, crib=not entering.crib),
    )
    return replace(
        asked,
        options=(leave, *([kind] if either_kind else []), *asked.options),
        typed=entering.typed,
        take_text=None if asked.take_number else lambda text: change(typed=text),
        tap=take_back,
    )
