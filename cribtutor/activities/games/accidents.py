"""The accidents of a real table, each with the one step that mends it."""

from collections.abc import Callable, Iterator
from functools import partial

from cribtutor.activities.games.prompt import Option, Prompt
from cribtutor.activities.games.session import GameSession
from cribtutor.rules.actions import Misdeal, Peg
from cribtutor.rules.corrections import can_change_sides, for_another_seat, with_dealer
from cribtutor.rules.journal import Journal
from cribtutor.rules.words import counted, shortened


def mends(session: GameSession) -> Iterator[Option]:
    """Those that could have happened by now. Each can be undone."""
    journal, game = session.journal, session.game
    names, sides = game.agreement.names, game.agreement.side_names

    def change(correction: Callable[[], Journal]) -> Callable[[], None]:
        return lambda: session.change(correction())

    if game.log and can_change_sides(journal, last := game.log[-1]):
        for seat in game.opponents(last.seat):
            words = f"The last {last.points} was for {shortened(sides[game.side(seat)])}"
            yield Option(words, "", change(partial(for_another_seat, journal, last, seat)))
    if game.over:
        return
    for seat, name in enumerate(names):
        if seat != game.round.dealer:
            yield Option(
                f"It is {shortened(name)}’s deal", "", change(partial(with_dealer, journal, seat))
            )
    if pegged := [entry for entry in game.log if entry.deal == game.deal]:
        words = f"Misdeal: take back {counted(len(pegged), 'score')}"
        yield Option(words, "", partial(session.do, Misdeal()))
    elif game.round.play:
        yield Option("Misdeal: deal again", "", partial(session.do, Misdeal()))
    for side, name in enumerate(sides):
        if game.ledger.scores[side]:
            yield Option(
                f"Penalty: {shortened(name)} goes back…", "", partial(session.note, penalized=side)
            )


def penalty_prompt(session: GameSession, side: int) -> Prompt:
    def go_back(points: int) -> None:
        if points:
            session.do(Peg(side, -points))

    return Prompt(
        f"How far does {session.game.agreement.side_names[side]} go back?",
        options=(Option("No penalty", "N", session.cancel),),
        take_number=go_back,
    )
