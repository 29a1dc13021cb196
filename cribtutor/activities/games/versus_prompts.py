"""What the learner is shown and asked in a game against the computer."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from cribtutor.activities.games.computer import COMPUTER, LEARNER
from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.versus import Versus
from cribtutor.activities.games.views import counted_view
from cribtutor.activities.lessons.deal_tasks import table_scene
from cribtutor.activities.lessons.play_tasks import play_scene
from cribtutor.activities.narrator import claim_outcome, skunk_words
from cribtutor.activities.scene import Counting, Pegging, Spread, View
from cribtutor.coach.grading import described
from cribtutor.rules.actions import Call, Count, Cut, Source
from cribtutor.rules.cards import Card
from cribtutor.rules.events import Earned, believable
from cribtutor.rules.game import Game
from cribtutor.rules.play import GO
from cribtutor.rules.round import Phase
from cribtutor.rules.show import count, spoken_total

NAMES = ("You", "Computer")
_OBJECTS = ("you", "the computer")
_WHOSE = ("Your", "The computer’s")


class Picking(Enum):
    """What a click on a card means."""

    NOTHING = auto()
    THROW = auto()
    CARD = auto()


def prompt(versus: Versus) -> tuple[Prompt, Picking]:
    game = versus.game
    onward = (Option("Go on", ENTER, versus.look_on),)
    if (past := versus.unseen) and past.settled:
        view = _counted(past, past.settled, revealed=True)
        view = replace(view, chart=versus.diagnosis.marked(view.chart))
        return Prompt(
            claim_outcome(_renamed(past), past.settled), "", view, onward
        ), Picking.NOTHING
    if game.over:
        won, (mine, theirs) = game.ledger.winner == LEARNER, game.ledger.scores
        how = skunk_words(game)
        words = (
            f"You win, {mine}–{theirs}{how}!"
            if won
            else f"The computer wins, {theirs}–{mine}{how}."
        )
        return Prompt(words, ""), Picking.NOTHING
    if game.due:
        asked = Prompt(
            f"What do you peg for {_to_claim(versus)}?", "", _playing(game, hide_score=True)
        )

        def claim(points: int) -> None:
            versus.do(Call(believable(points, in_the_show=False)))

        return replace(asked, take_number=claim), Picking.NOTHING
    if game.phase is Phase.SHOW:
        if game.round.shown or versus.play_seen:
            return _counting(versus), Picking.NOTHING
        return Prompt("The play is over.", "", _playing(game), onward), Picking.NOTHING
    if game.phase is Phase.THROW:
        words = f"Throw two cards to {_WHOSE[game.round.dealer].lower()} crib."
        asked, picking = Prompt(words, "", _relabeled(table_scene(game).view)), Picking.THROW
    else:
        asked, picking = Prompt("Play a card.", "", _playing(game)), Picking.CARD
    if versus.doubted:
        anyway = Option("Do it anyway", "Y", partial(versus.decide, versus.doubted))
        words = f"Think again? You give up a lot if you {described(versus.doubted)}."
        asked = replace(asked, text=words, options=(anyway,))
    return asked, picking


def news(versus: Versus) -> str:
    """What has happened since the learner last acted."""
    journal, told = versus.journal, []
    steps = zip(journal.states, journal.counted, journal.states[1:], strict=False)
    for before, action, after in list(steps)[versus.since :]:
        play, earned = before.round.play, after.settled
        if isinstance(action, Cut):
            told.append(f"The starter is {action.starter.label}.")
        elif play and isinstance(action, Card) and play.turn == COMPUTER:
            told.append(f"The computer plays {action.label}.")
        elif play and action is GO:
            told.append(
                "The computer cannot play." if play.turn == COMPUTER else "You cannot play."
            )
        if earned and earned.claimed is not None:
            told.append("" if earned.hand else claim_outcome(_renamed(after), earned))
        elif not after.due:
            pegs = (entry for entry in after.log if entry.action == before.applied)
            told += [f"{e.reason}: {e.points} to {_OBJECTS[e.seat]}." for e in pegs]
    return "\n".join(filter(None, told))


def _to_claim(versus: Versus) -> str:
    play = versus.game.round.play
    if versus.journal.counted[-1] is GO:
        return "the go"
    if play and play.finished:
        return "your card, the last of all"
    return (
        "your card (any go is claimed afterward)" if play and play.go_is_possible else "your card"
    )


def _counting(versus: Versus) -> Prompt:
    game = versus.game
    seat, hand = game.round.next_show()
    total, calling = count(hand).total, seat in game.callers
    view = _counted(game, Earned(seat, total, Source.HAND, "", hand), revealed=not calling)
    if calling:
        return Prompt(
            f"Count {view.label.lower()}.",
            "",
            view,
            take_number=lambda said: versus.do(
                Count(), Call(spoken_total(believable(said, in_the_show=True), total))
            ),
        )
    pegging = Option(f"Peg {total}", ENTER, partial(versus.do, Count()))
    return Prompt(f"{view.label} is {total}.", "", view, (pegging,))


def _counted(game: Game, earned: Earned, *, revealed: bool) -> Counting:
    view = counted_view(game, earned, revealed=revealed)
    return replace(view, label=f"{_WHOSE[earned.seat]} {'crib' if view.hand.crib else 'hand'}")


def _playing(game: Game, *, hide_score: bool = False) -> View:
    view = _relabeled(play_scene(game).view)
    return replace(view, hide_score=hide_score, names=NAMES) if isinstance(view, Pegging) else view


def _relabeled(view: View) -> View:
    """The table is laid as in a lesson, with the computer in the partner's chair."""
    if not isinstance(view, Spread | Pegging):
        return view
    rows = tuple(
        tuple(replace(pile, label=pile.label.replace("Partner", NAMES[COMPUTER])) for pile in row)
        for row in view.rows
    )
    return replace(view, rows=rows)


def _renamed(game: Game) -> Game:
    return replace(game, agreement=replace(game.agreement, names=("You", "The computer")))
