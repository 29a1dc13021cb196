"""A decision set out as a task: for a lesson, a drill, or a position tried again."""

from dataclasses import replace
from functools import partial
from random import Random

from msgspec import structs

from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.narrator import IN_LESSONS
from cribtutor.activities.scene import OPPONENT, STARTER, YOU, Pegging, Pile, Scene, Spread
from cribtutor.coach.beginner import choose_move, choose_throw
from cribtutor.coach.grading import Decision, judge
from cribtutor.coach.view import PlayerView
from cribtutor.learning.questions.on_strategy import BestCardQuestion, BestThrowQuestion
from cribtutor.rules.cards import DECK, Card, Cards, require_one_deck, without
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Play, is_a_choice
from cribtutor.rules.round import CARDS_IN_A_DEAL, deal_out
from cribtutor.rules.show import DEALT, HAND_SIZE


def throw_task(view: PlayerView, ledger: Ledger, *, to_win: bool = False) -> Task:
    crib = IN_LESSONS.label(YOU if view.dealer else OPPONENT, crib=True)
    rows = ((Pile(crib, ()),), (Pile(IN_LESSONS.label(YOU), view.hand),))
    question = BestThrowQuestion(view, to_win)
    return Task(
        Scene(ledger, Spread(rows)),
        question,
        title="The best throw",
        text=f"It is **{crib.lower()}**. Which two cards do you throw{_aim(to_win)}?",
        consequence=partial(_throws_compared, question, ledger),
    )


def card_task(view: PlayerView, play: Play, ledger: Ledger, *, to_win: bool = False) -> Task:
    """In `play`, the learner has seat 0."""
    piles = (
        Pile(IN_LESSONS.label(YOU), view.hand),
        Pile(STARTER, (view.starter,) if view.starter else ()),
    )
    question, pad = BestCardQuestion(view, to_win), Pegging(play, (piles,))
    return Task(
        Scene(ledger, pad),
        question,
        title="The best card",
        text=f"Which card do you play{_aim(to_win)}?",
        consequence=partial(_card_played_out, question, ledger, pad),
    )


def view_of_play(play: Play, held: Cards, starter: Card, ledger: Ledger) -> PlayerView:
    """For seat 0, whose turn it must be."""
    require_one_deck((*held, starter, *play.cards))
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
            if not all(judge(view, card, to_win=False).is_sound for card in play.playable):
                return task


def _throws_compared(
    question: BestThrowQuestion, ledger: Ledger, answer: Decision, revealed: bool
) -> Scene | None:
    """Until the answer is out, the six cards stay where they are for another try."""
    found = question.judgment(answer)
    if not (found and revealed):
        return None

    def split(throw: Decision, kept_label: str, thrown_label: str) -> tuple[Pile, Pile]:
        assert isinstance(throw, tuple)
        kept = without(question.view.hand, throw)
        return Pile(kept_label, tuple(sorted(kept))), Pile(thrown_label, throw)

    mine = split(found.chosen, "You kept", "You threw")
    return Scene(ledger, Spread((mine, split(found.best, "Best keep", "Best throw"))))


def _card_played_out(
    question: BestCardQuestion, ledger: Ledger, pad: Pegging, answer: Decision, revealed: bool
) -> Scene | None:
    """The hand stays whole under the scratchpad, for another try."""
    found = question.judgment(answer)
    if found is None:
        return None
    card, play = found.best if revealed and found.passed_up else found.chosen, pad.play
    assert isinstance(card, Card)
    for seat, laid in ((YOU, card), (OPPONENT, found.reply)):
        if laid and play.turn == seat:
            play, moved = play.apply(laid)
            ledger = ledger.peg(seat, moved.points)
    return Scene(ledger, structs.replace(pad, play=play))


def _aim(to_win: bool) -> str:
    return ", to win from this score" if to_win else ""
