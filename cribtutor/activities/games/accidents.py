"""The accidents of a real table, each with the one step that mends it."""

from collections.abc import Callable, Iterator
from functools import partial

from cribtutor.activities.games.prompt import Option, Prompt
from cribtutor.activities.games.session import GameSession
from cribtutor.rules.actions import Misdeal, Peg
from cribtutor.rules.corrections import (
    can_change_sides,
    cards_entered,
    for_another_seat,
    with_dealer,
    with_starter_as_lead,
)
from cribtutor.rules.journal import Journal
from cribtutor.rules.round import Phase
from cribtutor.rules.words import counted, shortened


def mends(session: GameSession) -> Iterator[Option]:
    """Those that could have happened by now, the ones that always can first. Each can be undone."""
    journal, game = session.journal, session.game
    names, sides = game.agreement.names, game.agreement.side_names

    def change(correction: Callable[..., Journal], *given: object) -> Callable[[], None]:
        return lambda: session.change(correction(journal, *given))

    def deal_again() -> None:
        session.do(Misdeal())
        session.notice = "That was a misdeal, so it starts again."

    for seat, name in enumerate(names):
        if seat != game.round.dealer and not game.over:
            yield Option(f"It is {shortened(name)}’s deal", "", change(with_dealer, seat))
    if game.log and can_change_sides(journal, last := game.log[-1]):
        for seat in game.opponents(last.seat):
            words = f"The last {last.points} was for {shortened(sides[game.side(seat)])}"
            yield Option(words, "", change(for_another_seat, last, seat))
    if game.over:
        return
    entered = cards_entered(journal, game.deal)
    if starter := next((each for each in entered if each.pile == "starter"), None):
        card = starter.card.rank.word
        yield Option(f"The starter is not the {card}…", "", partial(session.note, mending=starter))
        if starter is entered[0] and game.phase is Phase.PLAY:
            words = f"The {card} was the first card played"
            yield Option(words, "", change(with_starter_as_lead, starter))
    for side, name in enumerate(sides):
        if game.ledger.scores[side]:
            words = f"Penalty: {shortened(name)} goes back…"
            yield Option(words, "", partial(session.note, penalized=side))
    if pegged := [entry for entry in game.log if entry.deal == game.deal]:
        yield Option(f"Misdeal: take back {counted(len(pegged), 'score')}", "", deal_again)
    elif game.round.play:
        yield Option("Misdeal: deal again", "", deal_again)


def penalty_prompt(session: GameSession, side: int) -> Prompt:
    def go_back(points: int) -> None:
        if points:
            session.do(Peg(side, -points))

    return Prompt(
        f"How far does {session.game.agreement.side_names[side]} go back?",
        options=(Option("No penalty", "N", session.cancel),),
        take_number=go_back,
    )
