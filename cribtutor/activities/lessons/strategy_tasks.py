"""A decision set out as a task: for a lesson, a drill, or a position tried again."""

from dataclasses import replace
from random import Random

from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.narrator import IN_LESSONS
from cribtutor.activities.scene import OPPONENT, STARTER, YOU, Pegging, Pile, Scene, Spread
from cribtutor.coach.beginner import choose_move, choose_throw
from cribtutor.coach.grading import judge
from cribtutor.coach.view import PlayerView
from cribtutor.learning.questions.on_strategy import BestCardQuestion, BestThrowQuestion
from cribtutor.rules.cards import DECK, Card, Cards, require_one_deck
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Play, is_a_choice
from cribtutor.rules.round import CARDS_IN_A_DEAL, deal_out
from cribtutor.rules.show import DEALT, HAND_SIZE


def throw_task(view: PlayerView, ledger: Ledger, *, to_win: bool = False) -> Task:
    crib = IN_LESSONS.label(YOU if view.dealer else OPPONENT, crib=True)
    rows = ((Pile(crib, ()),), (Pile(IN_LESSONS.label(YOU), view.hand),))
    return Task(
        Scene(ledger, Spread(rows)),
        BestThrowQuestion(view, to_win),
        title="The best throw",
        text=f"It is **{crib.lower()}**. Which two cards do you throw{_aim(to_win)}?",
    )


def card_task(view: PlayerView, play: Play, ledger: Ledger, *, to_win: bool = False) -> Task:
    """In `play`, the learner has seat 0."""
    piles = (
        Pile(IN_LESSONS.label(YOU), view.hand),
        Pile(STARTER, (view.starter,) if view.starter else ()),
    )
    return Task(
        Scene(ledger, Pegging(play, (piles,))),
        BestCardQuestion(view, to_win),
        title="The best card",
        text=f"Which card do you play{_aim(to_win)}?",
    )


def view_of_play(play: Play, held: Cards, starter: Card, ledger: Ledger) -> PlayerView:
    """For seat 0, whose turn it must be."""
    require_one_deck((*held, starter, *(entry.card for entry in play.played)))
    if play.turn != YOU or not any(map(play.fits, held)):
        raise IllegalError("It must be the learner’s turn, with a card that fits.")
    if len(held) + len(play.laid_by(YOU)) != HAND_SIZE:
        raise IllegalError("The cards that the learner holds and has played must make four.")
    played = tuple((entry.seat == YOU, entry.card) for entry in play.played)
    dealer = bool(played) and not played[0][0]
    return PlayerView(held, dealer, own_first(ledger, YOU), (), starter, played, play.series)


def own_first(ledger: Ledger, side: int) -> tuple[int, int]:
    """A game to 61 is the second half of a game to 121."""
    ahead = Ledger().target - ledger.target
    return ledger.scores[side] + ahead, ledger.scores[1 - side] + ahead


def throw_drill(rng: Random, ledger: Ledger) -> Task:
    return throw_task(
        PlayerView(tuple(sorted(rng.sample(DECK, DEALT))), rng.random() < 0.5), ledger
    )


def card_drill(rng: Random, ledger: Ledger) -> Task:
    """A position from a deal between beginners, in which some card is a poor choice."""
    while True:
        sixes, starter = deal_out(rng.sample(DECK, CARDS_IN_A_DEAL))
        hands = tuple(tuple(sorted(set(six) - set(choose_throw(six)))) for six in sixes)
        play, choices = Play(turn=rng.randrange(2), hands=hands), []
        while not play.finished:
            if play.turn == YOU and is_a_choice(play.playable):
                choices.append(play)
            play = play.apply(choose_move(play))[0]
        if choices:
            play = rng.choice(choices)
            view = view_of_play(play, play.held_by(YOU), starter, Ledger())
            task = card_task(view, replace(play, hands=None), ledger)
            if not all(
                judge(view, card, to_win=False).is_sound(to_win=False) for card in play.playable
            ):
                return task


def _aim(to_win: bool) -> str:
    return ", to win from this score" if to_win else ""
