"""The topics of an `ask` step: each one's keys, its question, and the table that goes with it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from msgspec import structs

from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.narrator import IN_LESSONS
from cribtutor.activities.scene import (
    NAMES,
    OPPONENT,
    STARTER,
    YOU,
    Counting,
    Pegging,
    Pile,
    Scene,
    Spread,
    View,
    hand_piles,
)
from cribtutor.learning.course.lesson_format import AskStep, Step, Who
from cribtutor.learning.questions import on_odds, on_the_board, on_the_deck, on_turns
from cribtutor.learning.questions.on_house_rules import CardsDealt, ClaimedHand, renege_question
from cribtutor.learning.questions.on_the_play import points_so_far_question, running_total_question
from cribtutor.learning.questions.on_the_show import heels_question
from cribtutor.learning.questions.question import Question
from cribtutor.rules.agreement import Skunks
from cribtutor.rules.cards import DECK, Card, Cards, require_one_deck
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.notation import parse_card, parse_cards, parse_hand
from cribtutor.rules.show import DEALT, HAND_SIZE, Hand, heels

T = TypeVar("T")
SEATS: dict[Who, int] = {"you": YOU, "partner": OPPONENT}
_MOST_IN_A_ROW = 7

IDLE = Spread(((Pile("Deck", DECK[:DEALT], face_down=True),),))
_SHOWN = ("hand", "cards", "card")
# Every topic takes `given`, which lays a play on the table.
_KEYS = [
    key
    for key in AskStep.__struct_fields__
    if key not in (*Step.__struct_fields__, "about", "given")
]


class NothingInProgressError(IllegalError):
    """The step goes on from a deal or a play, and there is none."""


def ask_task(step: AskStep, scene: Scene) -> Task:
    """`scene` is what the step before left on the table."""
    if step.about not in TOPICS:
        raise IllegalError(f"there is no such choice as {step.about!r}, in `about`")
    declared = structs.replace(step, **dict.fromkeys(ignored_keys(step)))
    return TOPICS[step.about].task(_Ask(declared, scene))


def ignored_keys(step: AskStep) -> list[str]:
    """Those that the step gives and its topic has no use for."""
    topic, given = TOPICS[step.about], [key for key in _KEYS if getattr(step, key) is not None]
    used = topic.keys.split()
    if not topic.lays_table:
        used += [key for key in _SHOWN if getattr(step, key)][:1]
    if step.given:
        used.append("leader")
    return [key for key in given if key not in used]


@dataclass(frozen=True, slots=True)
class _Ask:
    """A step's keys as a topic reads them, and the table that the step before left."""

    step: AskStep
    scene: Scene

    def needs(self, key: str, value: T | None) -> T:
        if value is None or value in ("", ()):
            raise IllegalError(f"Asking about {self.step.about} needs `{key}`.")
        return value

    @property
    def ledger(self) -> Ledger:
        return self.scene.ledger

    @property
    def cards(self) -> Cards:
        return self.needs("cards", parse_cards(self.step.cards) if self.step.cards else None)

    @property
    def card(self) -> Card:
        return parse_card(self.needs("card", self.step.card))

    @property
    def hand(self) -> Hand:
        return parse_hand(self.needs("hand", self.step.hand))

    @property
    def points(self) -> int:
        return self.needs("points", self.step.points)

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.needs("numbers", self.step.numbers)

    @property
    def dealer(self) -> int:
        return SEATS[self.needs("dealer", self.step.dealer)]

    @property
    def seat(self) -> int:
        return SEATS[self.step.who or "you"]

    @property
    def pad(self) -> Pegging:
        if not isinstance(self.scene.view, Pegging):
            raise NothingInProgressError("This step needs a play on the table before it.")
        return self.scene.view

    def task(
        self, question: Question[Any], view: View | None = None, then: Ledger | None = None
    ) -> Task:
        """`then` is the board once the answer is out."""
        view = view or self._own_cards
        return Task(Scene(self.ledger, view), question, Scene(then or self.ledger, view))

    def on(self, ledger: Ledger) -> "_Ask":
        return replace(self, scene=structs.replace(self.scene, ledger=ledger))

    @property
    def _own_cards(self) -> View:
        if self.step.hand:
            return Spread((hand_piles(self.hand),))
        if self.step.cards:
            return loose(self.cards)
        if self.step.card:
            return loose((self.card,))
        # A count left on the table would look like the thing being asked about.
        return self.scene.view if isinstance(self.scene.view, Pegging) else IDLE


def _heels(ask: _Ask) -> Task:
    starter = ask.hand.starter
    return ask.task(heels_question(starter), then=ask.ledger.peg(YOU, heels(starter)))


def _running_total(ask: _Ask) -> Task:
    hidden = structs.replace(ask.scene, view=structs.replace(ask.pad, hide_total=True))
    return Task(hidden, running_total_question(ask.pad.play), ask.scene)


def _beside_pad(ask: _Ask, seat: int, question: Question[Any]) -> Task:
    require_one_deck((*ask.pad.play.cards, *ask.cards))
    return ask.task(
        question, structs.replace(ask.pad, rows=((Pile(IN_LESSONS.label(seat), ask.cards),),))
    )


def _landing(ask: _Ask) -> Task:
    question = on_the_board.landing_question(ask.ledger, ask.seat, ask.points)
    return ask.task(question, then=ask.ledger.peg(ask.seat, ask.points))


def _just_pegged(ask: _Ask, question: Callable[[Ledger, int], Question[Any]]) -> Task:
    ledger = ask.ledger.peg(ask.seat, ask.points)
    return ask.on(ledger).task(question(ledger, ask.seat))


def _game_over(ask: _Ask, question: Callable[[Ledger], Question[Any]]) -> Task:
    won = on_the_board.pegged_out(ask.ledger)
    return ask.on(won).task(question(won))


def _whose_count(ask: _Ask, question: Callable[[tuple[str, ...], int], Question[Any]]) -> Task:
    return ask.task(question(NAMES, ask.dealer), _before_the_show(ask.dealer))


def _winner(ask: _Ask) -> Task:
    theirs = parse_cards(ask.needs("partner", ask.step.partner), 4)
    require_one_deck((*ask.hand.cards, *theirs))
    hands = (ask.hand, Hand(theirs, ask.hand.starter))
    return ask.task(
        on_turns.winner_question(NAMES, ask.ledger, ask.dealer, hands),
        _both_hands(hands, ask.dealer),
        on_turns.shown_in_order(ask.ledger, ask.dealer, hands),
    )


def _claim(ask: _Ask, question: Callable[[ClaimedHand], Question[Any]]) -> Task:
    claim = ClaimedHand(ask.hand, OPPONENT, ask.needs("claimed", ask.step.claimed), ask.step.called)
    view = Counting(claim.hand, IN_LESSONS.label(OPPONENT, crib=claim.hand.crib))
    return ask.task(question(claim), view, claim.settled(ask.ledger))


def _dealing(ask: _Ask, question: Callable[[CardsDealt], Question[Any]]) -> Task:
    dealing = CardsDealt(ask.needs("players", ask.step.players))
    task = ask.task(question(dealing), _seats(dealing, dealt=False))
    return replace(task, after=Scene(ask.ledger, _seats(dealing, dealt=True)))


@dataclass(frozen=True, slots=True)
class Topic:
    """`keys` are those that it reads. It is given no others.

    Unless it `lays_table` itself, it also shows the first given of `hand`, `cards` and `card`.
    """

    task: Callable[[_Ask], Task]
    keys: str = ""
    lays_table: bool = False


TOPICS = {
    "suit": Topic(lambda ask: ask.task(on_the_deck.suit_question(ask.card)), "card"),
    "rank": Topic(lambda ask: ask.task(on_the_deck.rank_question(ask.card)), "card"),
    "value": Topic(lambda ask: ask.task(on_the_deck.value_question(ask.cards)), "cards"),
    "to-fifteen": Topic(lambda ask: ask.task(on_the_deck.to_fifteen_question(ask.cards)), "cards"),
    "card": Topic(
        lambda ask: ask.task(on_the_deck.card_question(ask.cards, ask.card)), "cards card"
    ),
    "same-suit": Topic(
        lambda ask: ask.task(on_the_deck.same_suit_question(ask.cards, ask.card)), "cards card"
    ),
    "same-rank": Topic(
        lambda ask: ask.task(on_the_deck.same_rank_question(ask.cards, ask.card)), "cards card"
    ),
    "ten-cards": Topic(lambda ask: ask.task(on_the_deck.ten_cards_question(ask.cards)), "cards"),
    "lowest": Topic(lambda ask: ask.task(on_the_deck.lowest_question(ask.cards)), "cards"),
    "to-go": Topic(lambda ask: ask.task(on_the_board.to_go_question(ask.ledger, YOU))),
    "landing": Topic(_landing, "points who"),
    "back-peg": Topic(lambda ask: _just_pegged(ask, on_the_board.back_peg_question), "points who"),
    "last-score": Topic(
        lambda ask: _just_pegged(ask, on_the_board.last_score_question), "points who"
    ),
    "gap": Topic(lambda ask: ask.task(on_the_board.gap_question(ask.ledger))),
    "skunk": Topic(lambda ask: _game_over(ask, on_the_board.skunk_question)),
    "match-points": Topic(
        lambda ask: _game_over(
            ask, lambda won: on_the_board.match_points_question(won, ask.step.skunks or Skunks.ON)
        ),
        "skunks",
    ),
    "heels": Topic(_heels, "hand"),
    "running-total": Topic(_running_total, lays_table=True),
    "points-so-far": Topic(
        lambda ask: ask.task(points_so_far_question(ask.pad.play, YOU), ask.pad), lays_table=True
    ),
    "fits": Topic(
        lambda ask: _beside_pad(ask, YOU, on_the_deck.fits_question(ask.cards, ask.pad.play)),
        "cards",
        lays_table=True,
    ),
    "renege": Topic(
        lambda ask: _beside_pad(ask, OPPONENT, renege_question(ask.pad.play, ask.cards)),
        "cards",
        lays_table=True,
    ),
    "next-card": Topic(
        lambda ask: ask.task(on_turns.next_card_question(NAMES, ask.pad.play), ask.pad),
        lays_table=True,
    ),
    "first-count": Topic(
        lambda ask: _whose_count(ask, on_turns.first_count_question), "dealer", lays_table=True
    ),
    "crib-owner": Topic(
        lambda ask: _whose_count(ask, on_turns.crib_owner_question), "dealer", lays_table=True
    ),
    "winner": Topic(_winner, "dealer hand partner", lays_table=True),
    "muggins": Topic(
        lambda ask: _claim(ask, ClaimedHand.muggins_question),
        "hand claimed called",
        lays_table=True,
    ),
    "pegged": Topic(
        lambda ask: _claim(ask, ClaimedHand.pegged_question), "hand claimed called", lays_table=True
    ),
    "cards-dealt": Topic(
        lambda ask: _dealing(ask, CardsDealt.dealt_question), "players", lays_table=True
    ),
    "cards-thrown": Topic(
        lambda ask: _dealing(ask, CardsDealt.thrown_question), "players", lays_table=True
    ),
    "cards-to-crib": Topic(
        lambda ask: _dealing(ask, CardsDealt.crib_question), "players", lays_table=True
    ),
    "impossible": Topic(lambda ask: ask.task(on_odds.impossible_question(ask.numbers)), "numbers"),
    "commonest": Topic(lambda ask: ask.task(on_odds.commonest_question(ask.numbers)), "numbers"),
    "average": Topic(lambda ask: ask.task(on_odds.average_question())),
    "how-often": Topic(lambda ask: ask.task(on_odds.how_often_question(ask.points)), "points"),
}


def loose(cards: Cards) -> Spread:
    starts = range(0, len(cards), _MOST_IN_A_ROW)
    return Spread(tuple((Pile("", cards[n : n + _MOST_IN_A_ROW]),) for n in starts))


def _both_hands(hands: tuple[Hand, Hand], dealer: int) -> Spread:
    def pile(seat: int) -> Pile:
        role = "dealer" if seat == dealer else "pone"
        return Pile(f"{IN_LESSONS.label(seat)} ({role})", hands[seat].held)

    return Spread(((pile(1 - YOU),), (pile(YOU), Pile(STARTER, (hands[YOU].starter,)))))


def _before_the_show(dealer: int) -> Spread:
    labels = (f"{name} (dealer)" if seat == dealer else name for seat, name in enumerate(NAMES))
    return Spread((tuple(_backs(label, HAND_SIZE) for label in (*labels, "Crib")),))


def _seats(dealing: CardsDealt, *, dealt: bool) -> Spread:
    """Empty places until the cards are `dealt`, so that they give no answer away."""
    hands = [
        _backs(f"Player {n + 1}", dealing.each if dealt else 0) for n in range(dealing.players)
    ]
    return Spread((tuple(hands[:2]), (*hands[2:], _backs("Crib", dealing.to_crib if dealt else 0))))


def _backs(label: str, number: int) -> Pile:
    return Pile(label, DECK[:number], face_down=True)
