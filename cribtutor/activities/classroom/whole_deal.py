"""A whole deal with the hands open, in which each half of the class chooses for one side."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from cribtutor.activities.classroom.counts import HandSection
from cribtutor.activities.classroom.plays import SIDES, held_piles, move_slides
from cribtutor.activities.classroom.slides import Section, Slide, Wanted
from cribtutor.activities.narrator import Narrator
from cribtutor.activities.scene import STARTER, Pegging, Pile, Spread
from cribtutor.coach.beginner import choose_move
from cribtutor.coach.keeps import Keep, rank_keeps
from cribtutor.rules.cards import DECK, Card, Cards, listed_labels, require_one_deck
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.round import CARDS_IN_A_DEAL, Round, deal_out
from cribtutor.rules.show import ALL_KINDS, DEALT, Kind, heels
from cribtutor.rules.words import counted

_PONE, _DEALER = 0, 1
_THROWN = 2
_SCORE = "That is one deal. {0} has {2}, and {1} has {3}. {0} deals next."
_NARRATOR = Narrator(SIDES)


@dataclass(frozen=True, slots=True)
class _Choice:
    """So many of the cards `offered` are to be chosen, on the slide at `place`."""

    place: int
    offered: Cards
    how_many: int
    picked: Cards
    suggested: Cards

    @property
    def made(self) -> Cards:
        return self.picked if len(self.picked) == self.how_many else self.suggested


@dataclass(frozen=True)
class DealSection(Section):
    """`dealt` is the pone's six, the dealer's six and the starter.

    `picks` has the cards picked at each choice so far. Where the class makes none, a beginner does.
    """

    dealt: Cards
    kinds: tuple[Kind, ...] = ALL_KINDS
    picks: tuple[Cards, ...] = ()

    @classmethod
    def shuffled(cls, rng: Random, kinds: tuple[Kind, ...]) -> "DealSection":
        (pones, dealers), starter = deal_out(rng.sample(DECK, CARDS_IN_A_DEAL))
        return cls((*pones, *dealers, starter), kinds)

    @property
    def cards(self) -> Cards:
        return self.dealt

    def with_cards(self, cards: Cards) -> Section:
        return DealSection(cards, self.kinds)

    def with_kinds(self, kinds: tuple[Kind, ...]) -> Section:
        return replace(self, kinds=kinds)

    def wanted(self, place: int) -> Wanted | None:
        choice = next((each for each in self._dealing.choices if each.place == place), None)
        if choice is None:
            return None
        labels = {n: f"{n}. {card.label}" for n, card in enumerate(choice.offered, start=1)}
        return Wanted(f"Enter the {counted(choice.how_many, 'card')} that they choose.", labels)

    def with_number(self, place: int, number: int | None) -> tuple[Section, int]:
        """A new choice undoes those after it, since the cards may no longer allow them."""
        choices = self._dealing.choices
        turn, choice = next((n, each) for n, each in enumerate(choices) if each.place == place)
        if number is None:
            picked = choice.picked[:-1]
        elif 1 <= number <= len(choice.offered):
            so_far = choice.picked if len(choice.picked) < choice.how_many else ()
            picked = tuple(dict.fromkeys((*so_far, choice.offered[number - 1])))
        else:
            raise IllegalError(f"The cards are numbered 1 to {len(choice.offered)}.")
        picks = (*(each.picked for each in choices[:turn]), picked)
        return replace(self, picks=picks), place + (len(picked) == choice.how_many)

    def build(self) -> list[Slide]:
        return self._dealing.slides

    @cached_property
    def _dealing(self) -> "_Dealer":
        require_one_deck(self.dealt)
        dealer = _Dealer(self.dealt, self.kinds, self.picks)
        dealer.throw(_PONE)
        dealer.throw(_DEALER)
        dealer.cut(self.dealt[-1])
        dealer.play()
        dealer.show()
        return dealer


class _Dealer:
    """Takes the cards through a deal, and makes its slides on the way."""

    def __init__(self, dealt: Cards, kinds: tuple[Kind, ...], picks: tuple[Cards, ...]) -> None:
        self._kinds, self._picks = kinds, picks
        self._cards = Round(_DEALER, ((), ())).deal((dealt[:DEALT], dealt[DEALT:-1]), ())
        self.choices: list[_Choice] = []
        words = f"{SIDES[_DEALER]} deals six cards each, and has the crib."
        say = f"Split the room: one half is {SIDES[_PONE]}, and the other {SIDES[_DEALER]}."
        self.slides = [self._open_hands("The deal", words, say, Ledger())]

    def throw(self, seat: int) -> None:
        held, name = self._cards.hands[seat], SIDES[seat]
        keeps = rank_keeps(held)
        choice = self._choice(held, _THROWN, keeps[0].throw)
        asked = (
            "which two go to your own crib?" if seat == _DEALER else "which two do you give away?"
        )
        so_far = f" So far: {choice.picked[0].label}." if len(choice.picked) == 1 else ""
        chosen = next(keep for keep in keeps if set(keep.throw) == set(choice.made))
        self.slides.append(
            Slide(
                f"{name}’s throw",
                Spread(((Pile(name, held),),)),
                names=SIDES,
                words=f"{name}, {asked}{so_far}",
                numbered=held,
                say="Take two suggestions, with reasons, and let that half vote.",
                answer=f"{_on_average(keeps[0])} No other hand does better. Next throws these.",
            )
        )
        self._cards = self._cards.throw(seat, choice.made)
        words = f"{name} throws {listed_labels(choice.made)}."
        thrown = self._open_hands(f"{name}’s throw", words, "What points are kept?", Ledger())
        self.slides.append(replace(thrown, answer=_on_average(chosen)))

    def cut(self, starter: Card) -> None:
        self._cards = self._cards.cut(starter)
        points = heels(starter) if Kind.NOBS in self._kinds else 0
        words = f"A jack: {SIDES[_DEALER]} pegs {points}." if points else "This is the starter."
        say = "Both hands and the crib share it. Whom does it help?"
        self.slides.append(self._open_hands("The cut", words, say, Ledger().peg(_DEALER, points)))

    def play(self) -> None:
        while (before := self._cards.play) and not before.finished:
            move, ledger = choose_move(before), self.slides[-1].ledger
            if isinstance(move, Card) and len(before.playable) > 1:
                choice = self._choice(before.playable, 1, (move,))
                self.slides.append(
                    Slide(
                        "The play",
                        Pegging(before, held_piles(before), names=SIDES),
                        ledger,
                        SIDES,
                        f"{SIDES[before.turn]}, which card?",
                        numbered=choice.offered,
                        say="Can they score? If not, which card gives least away?",
                        answer=f"If they choose none, Next plays {move.label}.",
                    )
                )
                move = choice.made[0]
            self._cards, moved = self._cards.move(move)
            assert self._cards.play is not None
            self.slides += move_slides(before, moved, self._cards.play, ledger, self._kinds)

    def show(self) -> None:
        while self._cards.shown <= self._cards.players:
            seat, hand = self._cards.next_show()
            title, ledger = _NARRATOR.label(seat, crib=hand.crib), self.slides[-1].ledger
            self.slides += HandSection(hand, self._kinds, title, ledger, SIDES, seat, True).slides
            self._cards = self._cards.skip()
        ledger = self.slides[-1].ledger
        words = _SCORE.format(*SIDES, *ledger.scores)
        say = "A game is about nine deals like this one."
        self.slides.append(Slide("The score", None, ledger, SIDES, words, board=True, say=say))

    def _choice(self, offered: Cards, how_many: int, suggested: Cards) -> _Choice:
        """For the slide that comes next."""
        turn = len(self.choices)
        picked = self._picks[turn] if turn < len(self._picks) else ()
        self.choices.append(_Choice(len(self.slides), offered, how_many, picked, suggested))
        return self.choices[-1]

    def _open_hands(self, title: str, words: str, say: str, ledger: Ledger) -> Slide:
        cards = self._cards
        pone, dealer = (Pile(name, hand) for name, hand in zip(SIDES, cards.hands, strict=True))
        # The cards just thrown stay in sight, since the class has chosen them.
        crib = (Pile("Crib", cards.crib, face_down=bool(cards.starter)),) if cards.crib else ()
        starter = (Pile(STARTER, (cards.starter,)),) if cards.starter else ()
        rows = ((pone, *starter), (dealer, *crib)) if starter else ((pone, *crib), (dealer,))
        return Slide(title, Spread(rows), ledger, SIDES, words, say=say)


def _on_average(keep: Keep) -> str:
    return f"Throwing {listed_labels(keep.throw)} keeps a hand worth {keep.hand:.1f} on average."
