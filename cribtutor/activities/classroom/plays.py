"""The play in front of a class: a typed sequence, or a whole deal with the hands open."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from cribtutor.activities.classroom.counts import HandSection
from cribtutor.activities.classroom.slides import Section, Slide
from cribtutor.activities.narrator import Narrator, total_and_call
from cribtutor.activities.scene import STARTER, Pegging, Pile, Rows, Spread
from cribtutor.coach.beginner import choose_move, choose_throw
from cribtutor.rules.cards import DECK, Card, Cards, require_one_deck
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import GO, IN_THE_SHOW_TOO, Move, Moved, Play, Reason
from cribtutor.rules.round import CARDS_IN_A_DEAL, Round, deal_out
from cribtutor.rules.show import ALL_KINDS, DEALT, Kind, heels
from cribtutor.rules.words import listed

SIDES = ("Blue", "Orange")
_NARRATOR = Narrator(SIDES)
_PONE, _DEALER = 0, 1


@dataclass(frozen=True)
class PlaySection(Section):
    moves: tuple[Move, ...]
    kinds: tuple[Kind, ...] = ALL_KINDS

    @property
    def cards(self) -> Cards:
        return tuple(move for move in self.moves if isinstance(move, Card))

    def with_cards(self, cards: Cards) -> Section:
        new = iter(cards)
        return replace(self, moves=tuple(move if move is GO else next(new) for move in self.moves))

    def with_kinds(self, kinds: tuple[Kind, ...]) -> Section:
        return replace(self, kinds=kinds)

    def build(self) -> list[Slide]:
        say = "One line is for the running total, and the other for the score."
        slides, play = [Slide("The play", Pegging(Play()), Ledger(), SIDES, say=say)], Play()
        for move in self.moves:
            before, (play, moved) = play, play.apply(move)
            slides += _move_slides(before, moved, play, slides[-1].ledger, self.kinds)
        return slides


@dataclass(frozen=True)
class DealSection(Section):
    """`dealt` is the pone's six, the dealer's six and the starter. Both play as beginners do."""

    dealt: Cards
    kinds: tuple[Kind, ...] = ALL_KINDS

    @classmethod
    def shuffled(cls, rng: Random, kinds: tuple[Kind, ...]) -> "DealSection":
        (pones, dealers), starter = deal_out(rng.sample(DECK, CARDS_IN_A_DEAL))
        return cls((*pones, *dealers, starter), kinds)

    @property
    def cards(self) -> Cards:
        return self.dealt

    def with_cards(self, cards: Cards) -> Section:
        return replace(self, dealt=cards)

    def with_kinds(self, kinds: tuple[Kind, ...]) -> Section:
        return replace(self, kinds=kinds)

    def build(self) -> list[Slide]:
        require_one_deck(self.dealt)
        hands = (self.dealt[:DEALT], self.dealt[DEALT:-1])
        cards = Round(_DEALER, ((), ())).deal(hands, ())
        words = f"{SIDES[_DEALER]} deals six cards each, and has the crib."
        slides = [_open_hands("The deal", cards, Ledger(), words, "Which two would you throw?")]
        for seat in (_PONE, _DEALER):
            thrown = choose_throw(hands[seat])
            cards = cards.throw(seat, thrown)
            words = f"{SIDES[seat]} throws {listed(card.label for card in thrown)}."
            slides.append(_open_hands("The throw", cards, Ledger(), words, "Was that your choice?"))
        cards, points = (
            cards.cut(self.dealt[-1]),
            heels(self.dealt[-1]) if Kind.NOBS in self.kinds else 0,
        )
        words = f"A jack: {SIDES[_DEALER]} pegs {points}." if points else "This is the starter."
        ledger = Ledger().peg(_DEALER, points)
        slides.append(
            _open_hands("The cut", cards, ledger, words, "Both hands and the crib share it.")
        )
        while cards.play and not cards.play.finished:
            before = cards.play
            cards, moved = cards.move(choose_move(before))
            assert cards.play is not None
            slides += _move_slides(before, moved, cards.play, slides[-1].ledger, self.kinds)
        while cards.shown <= cards.players:
            seat, hand = cards.next_show()
            title = _NARRATOR.label(seat, crib=hand.crib)
            slides += HandSection(hand, self.kinds, title, slides[-1].ledger, SIDES, seat).slides
            cards = cards.skip()
        return slides


def _open_hands(title: str, cards: Round, ledger: Ledger, words: str, say: str) -> Slide:
    pone, dealer = (Pile(name, hand) for name, hand in zip(SIDES, cards.hands, strict=True))
    crib = (Pile("Crib", cards.crib, face_down=True),) if cards.crib else ()
    starter = (Pile(STARTER, (cards.starter,)),) if cards.starter else ()
    return Slide(title, Spread(((pone, *starter), (dealer, *crib))), ledger, SIDES, words, say=say)


def _move_slides(
    before: Play, moved: Moved, after: Play, ledger: Ledger, kinds: tuple[Kind, ...]
) -> Iterator[Slide]:
    """A card is laid on one press and called on the next."""
    before, after = _only(before, kinds), _only(after, kinds)
    moved = replace(moved, last=after.played[-1], reasons=_switched_on(moved.reasons, kinds))
    held = _held(after)
    if isinstance(moved.move, Card):
        laid, called = Pegging(before, held, moved.move, names=SIDES), total_and_call(moved.last)
        say = "What is the total now? Does it score?"
        yield Slide("The play", laid, ledger, SIDES, _NARRATOR.tell(moved), say=say, answer=called)
    else:
        called = _NARRATOR.call(moved)
    pegged = ledger.peg(moved.last.seat, moved.points)
    yield Slide("The play", Pegging(after, held, names=SIDES), pegged, SIDES, called, say=called)


def _held(play: Play) -> Rows:
    piles = tuple(Pile(name, play.held_by(seat)) for seat, name in enumerate(SIDES))
    return (piles,) if play.hands else ()


def _switched_on(reasons: tuple[Reason, ...], kinds: tuple[Kind, ...]) -> tuple[Reason, ...]:
    return tuple(r for r in reasons if IN_THE_SHOW_TOO.get(r.kind) in (None, *kinds))


def _only(play: Play, kinds: tuple[Kind, ...]) -> Play:
    played = (replace(entry, reasons=_switched_on(entry.reasons, kinds)) for entry in play.played)
    return replace(play, played=tuple(played))
