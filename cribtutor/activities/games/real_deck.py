"""Following real cards as they are entered: the cut, the play, and a renege that they reveal."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.referee import SKIP
from cribtutor.activities.games.session import GameSession
from cribtutor.activities.games.views import starter_view
from cribtutor.rules.actions import Cut, Renege, Skip, Source
from cribtutor.rules.cards import Card
from cribtutor.rules.play import GO, Move
from cribtutor.rules.renege import RENEGE_POINTS, FalseGo
from cribtutor.rules.round import Phase
from cribtutor.rules.rulebook import Rule, rules_behind
from cribtutor.rules.words import counted, listed, shortened

_GO_RULES = (Rule.PLAY, Rule.GO, Rule.RESET)


@dataclass(frozen=True, slots=True)
class DealProgress:
    """The parts of a deal by name, and the place of the one that it has reached."""

    names: tuple[str, ...]
    current: int


def deal_progress(session: GameSession) -> DealProgress:
    game, claimed = session.game, session.unseen_count
    cards, names, earned = (
        game.round,
        game.agreement.names,
        game.due or (claimed and claimed.earned),
    )
    # After a crib the deal has already passed, but its count may still be on the screen.
    dealer = earned.seat if earned and earned.source is Source.CRIB else cards.dealer
    order = [(dealer + 1 + step) % cards.players for step in range(cards.players)]
    if earned and earned.hand:
        current = 2 + (cards.players if earned.hand.crib else order.index(earned.seat))
    elif cards.phase is Phase.SHOW and not earned:
        current = 2 + cards.shown
    else:
        current = int(cards.play is not None)
    return DealProgress(
        ("Cut", "The play", *(f"{shortened(names[seat], 10)}’s hand" for seat in order), "Crib"),
        current,
    )


def cut_prompt(session: GameSession) -> Prompt:
    game = session.game
    dealer, pone = (game.agreement.names[seat] for seat in (game.round.dealer, game.round.pone))
    return Prompt(
        f"{dealer} deals and {pone} cuts. What is the starter? (Type T for a ten.)",
        (Rule.HEELS,),
        starter_view(game),
        take_card=lambda card: session.do(Cut(card)),
    )


def play_prompt(session: GameSession) -> Prompt:
    game, too_high, view = session.game, session.draft.too_high, session.play_view
    play = view.play
    if too_high:
        return Prompt(
            f"{too_high.label} on {play.total} would pass 31. Was there a go?",
            (*_GO_RULES, Rule.LAST_CARD),
            view,
            (
                Option("No, wrong card", "N", session.undo),
                Option("Yes: nobody could play", ENTER, partial(_go_then, session, too_high)),
            ),
        )

    def take_card(card: Card) -> None:
        if play.fits(card):
            session.do(card)
        else:
            session.note(too_high=card)

    assert game.round.starter is not None
    skipping = Option("Skip to the show", SKIP, partial(session.do, Skip()))
    return Prompt(
        f"{game.agreement.names[play.turn]} to play. The starter is {game.round.starter.label}.",
        (*_GO_RULES, *rules_behind(Source.PLAY)),
        view,
        () if play.played else (skipping,),
        take_card,
        partial(session.do, GO) if play.go_is_possible else None,
    )


def renege_prompt(session: GameSession, found: FalseGo, waive: Callable[[], None]) -> Prompt:
    name = session.game.agreement.names[found.go.play.turn]
    rulings = (
        Option(
            f"{counted(cards, 'card')}: {RENEGE_POINTS * cards} points",
            key,
            partial(session.do, Renege(cards)),
        )
        for key, cards in zip("RUV", found.could_have_played, strict=False)
    )
    held = listed(card.label for card in found.cards)
    return Prompt(
        f"A renege: {name} said go on {found.go.play.total}, but held {held}. "
        "Go back, with a penalty for each card that would have fitted?",
        (Rule.RENEGE,),
        session.play_view,
        (*rulings, Option("Play on", "P", waive)),
    )


def _go_then(session: GameSession, card: Card) -> None:
    """Everyone still in says go, and the card leads the next series."""
    game = session.game
    moves: list[Move] = []
    while game.round.play and game.round.play.series:
        moves.append(GO)
        game = game.after(GO)
    session.do(*moves, card)
