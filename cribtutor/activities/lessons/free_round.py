"""Unscripted deals against a beginner, with shuffled cards or the learner's own deck."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from cribtutor.activities.lessons.deal_tasks import counting, cutting, throwing
from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.lessons.play_tasks import taking_turns
from cribtutor.activities.narrator import DEALS, IN_LESSONS, REACHES_FIRST, Sentence
from cribtutor.activities.scene import NAMES, OPPONENT, YOU, Pile, Scene, Spread
from cribtutor.coach.beginner import choose_throw
from cribtutor.learning.counting.ways import Way
from cribtutor.learning.questions.moves import Choice, TypedCardsQuestion
from cribtutor.rules.actions import Count, Cut, Deal, Throw
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import DECK, Cards, listed_labels
from cribtutor.rules.game import Game
from cribtutor.rules.round import Phase
from cribtutor.rules.show import DEALT

SHUFFLE, OWN_DECK, STOP = range(3)
_OPTIONS = ("Shuffle and deal for me", "I will deal from my own deck", "Stop here")
_THE_DECK = Pile("The deck", DECK[:3], face_down=True)
_CHOOSE_TWO = Sentence(
    "Choose two cards to throw to your opponent’s crib.", "Choose two cards to throw to your crib."
)
_YOUR_TURN = (
    "Take turns to play a card, or say go if none fits. Announce your totals and call your points."
)


def free_round(seed: int) -> Task:
    return _offer(Game.new(Agreement(NAMES, OPPONENT)), seed)


def _offer(game: Game, seed: int) -> Task:
    def chosen(option: int) -> Task | None:
        return None if option == STOP else _Round(seed, option == OWN_DECK).deal(game)

    return Task(
        _spread(game),
        Choice(_OPTIONS),
        news=IN_LESSONS.say(DEALS, game.round.dealer),
        follow=chosen,
    )


def _spread(game: Game, *piles: Pile) -> Scene:
    return Scene(game.ledger, Spread((piles or (_THE_DECK,),)))


@dataclass(frozen=True)
class _Round:
    """One deal. Its shuffle comes from the seed, so going back finds the same cards."""

    seed: int
    own_deck: bool

    def deal(self, game: Game) -> Task:
        def dealt(yours: Cards, partners: Cards) -> Task:
            return self._throw(game.after(Deal((tuple(sorted(yours)), partners))))

        def second_hand(yours: Cards) -> Task:
            scene = _spread(game, Pile(IN_LESSONS.label(YOU), yours))
            text = "Now type your opponent’s six cards. Cribtutor will play them."
            return self._draw(DEALT, yours, scene, "Their cards", text, lambda c: dealt(yours, c))

        text = "Shuffle, and deal two hands of six, face up. Type the six that are yours."
        return self._draw(DEALT, (), _spread(game), "Your cards", text, second_hand)

    def _draw(
        self,
        number: int,
        seen: Cards,
        scene: Scene,
        title: str,
        text: str,
        then: Callable[[Cards], Task],
    ) -> Task:
        deck = Random(self.seed).sample(DECK, len(DECK))
        drawn = tuple(card for card in deck if card not in seen)[:number]
        if not self.own_deck:
            return then(drawn)
        question = TypedCardsQuestion(drawn, False, title, seen)
        return Task(scene, question, follow=then, title=title, text=text)

    def _throw(self, game: Game) -> Task:
        task = throwing(game, choose_throw(game.round.hands[YOU]), scripted=False)
        partners = choose_throw(game.round.hands[OPPONENT])

        def thrown(yours: Cards) -> Task:
            after = game.after(Throw(YOU, yours), Throw(OPPONENT, partners))
            scene = _spread(after, Pile(IN_LESSONS.label(YOU), after.round.hands[YOU]))
            text = (
                f"Your opponent throws {listed_labels(partners)}. "
                "Cut the rest of the deck, and enter the starter."
            )
            seen = sum(game.round.hands, ())
            return self._draw(1, seen, scene, "The starter", text, lambda c: self._cut(after, c))

        text = IN_LESSONS.say(_CHOOSE_TWO, game.round.dealer)
        return replace(task, follow=thrown, title="Your throw", text=text)

    def _cut(self, game: Game, cards: Cards) -> Task:
        after = game.after(Cut(cards[0]))
        return replace(
            cutting(game, cards[0]),
            follow=lambda _: _during_the_play(taking_turns(after, None, self._show)),
            title="The cut",
            text="The starter is turned up. Does the dealer peg anything?",
        )

    def _show(self, game: Game) -> Task:
        if game.ledger.winner is not None:
            text = IN_LESSONS.say(REACHES_FIRST, game.ledger.winner, target=game.ledger.target)
            return Task(_spread(game), title="Game over", text=text)
        if game.phase is Phase.DEAL:
            text = "That is the whole round. Play on toward 121, or stop here."
            return replace(_offer(game, self.seed + 1), title="Another deal?", text=text)
        seat, hand = game.round.next_show()
        return replace(
            counting(game.ledger, seat, hand, Way.TOTAL),
            follow=lambda _: self._show(game.after(Count())),
            title=IN_LESSONS.label(seat, crib=hand.crib),
            text="Count these four cards with the starter, and enter the total.",
        )


def _during_the_play(task: Task | None) -> Task | None:
    """Give the play's own words to this task and those that follow, up to the show."""
    if task is None or task.title:
        return task
    follow = task.follow
    return replace(
        task,
        title="The play",
        text=_YOUR_TURN,
        follow=follow and (lambda answer: _during_the_play(follow(answer))),
    )
