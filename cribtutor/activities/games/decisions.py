"""The decisions in a game for two, each with all that its player could see."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from msgspec import structs

from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.lessons.strategy_tasks import card_task, own_first, throw_task
from cribtutor.coach.grading import Decision
from cribtutor.coach.view import PlayerView
from cribtutor.rules.actions import Throw
from cribtutor.rules.agreement import Skunks
from cribtutor.rules.cards import Card, Cards, without
from cribtutor.rules.corrections import withdrawn
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Journal
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Play, is_a_choice
from cribtutor.rules.show import HAND_SIZE


@dataclass(frozen=True, slots=True)
class Moment:
    """`game` is as it stood just before the decision."""

    game: Game
    seat: int
    view: PlayerView
    chosen: Decision

    def as_task(self) -> Task:
        ledger, play = ledger_from(self.game, self.seat), self.game.round.play
        if play is None:
            return throw_task(self.view, ledger, to_win=True)
        return card_task(self.view, play_from(play, self.seat), ledger, to_win=True)


def ledger_from(game: Game, seat: int) -> Ledger:
    """From a player's chair, which in a task is seat 0."""
    pegs = game.ledger.pegs
    return structs.replace(game.ledger, pegs=(pegs[seat], pegs[1 - seat]))


def play_from(play: Play, seat: int) -> Play:
    """From a player's chair, with the hands hidden."""
    return replace(
        play,
        turn=int(play.turn != seat),
        hands=None,
        played=tuple(replace(entry, seat=int(entry.seat != seat)) for entry in play.played),
        said_go=frozenset(int(each != seat) for each in play.said_go),
    )


def view_for(game: Game, seat: int, thrown: Cards = (), kept: Cards = ()) -> PlayerView:
    """`kept` stands in for a hand that the game did not yet know."""
    cards, play = game.round, game.round.play
    hand = kept or cards.hands[seat]
    for laid in play.laid_by(seat) if play else ():
        same_rank = [card for card in hand if card.rank is laid.rank]
        hand = without(hand, [laid] if laid in hand else same_rank[:1])
    played = tuple((entry.seat == seat, entry.card) for entry in play.played) if play else ()
    scores, series = own_first(game.ledger, seat), play.series if play else ()
    dealer, skunks = cards.dealer == seat, game.agreement.skunk_rule is not Skunks.OFF
    return PlayerView(hand, dealer, scores, thrown, cards.starter, played, series, skunks)


def thrown_by(journal: Journal, seat: int, deal: int) -> Cards:
    in_deal = (each.action for each in journal.applied() if each.before.deal == deal)
    throws = (action for action in in_deal if isinstance(action, Throw))
    return next((throw.cards for throw in throws if throw.seat == seat), ())


def moments(journal: Journal) -> Iterator[Moment]:
    """Only real choices, and beside a real deck only where the whole hand came to be known."""
    if journal.game.agreement.players != 2:
        return
    ends = {game.deal: game.round for game in journal.states}
    taken_back = withdrawn(journal)
    for place, (game, action, *_) in enumerate(journal.applied()):
        play = game.round.play
        if place in taken_back or (play and game.round.starter is None):
            continue
        if isinstance(action, Throw):
            yield Moment(game, action.seat, view_for(game, action.seat), action.cards)
        elif isinstance(action, Card) and play:
            seat = play.turn
            kept = ends[game.deal].held(seat)
            view = view_for(game, seat, thrown_by(journal, seat, game.deal), kept)
            fitting = tuple(filter(play.fits, view.hand))
            whole = len(kept) == HAND_SIZE == len(view.hand) + len(play.laid_by(seat))
            chosen = is_a_choice(fitting) and action.rank in {card.rank for card in fitting}
            if whole and chosen:
                yield Moment(game, seat, view, action)
