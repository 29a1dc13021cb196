"""Deals between two computer players."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from cribtutor.coach.discards import analyze_discards
from cribtutor.coach.patterns import hand_points
from cribtutor.coach.pegging import best_card_for_points
from cribtutor.coach.street.deals import DEALER, PONE
from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import DECK, Card, Cards
from cribtutor.rules.play import GO, Move, Play
from cribtutor.rules.round import CARDS_IN_A_DEAL
from cribtutor.rules.show import DEALT, heels


@dataclass(frozen=True, slots=True)
class Player:
    throw: Callable[[PlayerView], Cards]
    card: Callable[[PlayerView], Card]


FOR_POINTS = Player(
    lambda view: analyze_discards(view.hand, dealer=view.dealer)[0].throw, best_card_for_points
)


def play_deal(
    shuffle: Random, players: tuple[Player, Player], start: tuple[int, int] = (0, 0)
) -> Iterator[tuple[int, int]]:
    """Each seat that scores, with its points, in order. Pone is first in `players` and `start`."""
    return play_cards(shuffle.sample(DECK, CARDS_IN_A_DEAL), players, start)


def play_cards(
    deck: Sequence[Card], players: tuple[Player, Player], start: tuple[int, int]
) -> Iterator[tuple[int, int]]:
    """The same for a given `deck`: pone's six cards, the dealer's six, and the starter."""
    *cards, starter = deck
    dealt, scores = (tuple(cards[:DEALT]), tuple(cards[DEALT:])), list(start)

    def own_first(seat: int) -> tuple[int, int]:
        return scores[seat], scores[1 - seat]

    thrown = [players[s].throw(PlayerView(dealt[s], s == DEALER, own_first(s))) for s in (0, 1)]
    kept = tuple(tuple(card for card in dealt[s] if card not in thrown[s]) for s in (0, 1))
    scores[DEALER] += heels(starter)
    yield DEALER, heels(starter)
    play = Play(hands=kept)
    while not play.finished:
        seat = play.turn
        move: Move = GO
        if play.playable:
            played = tuple((entry.seat == seat, entry.card) for entry in play.played)
            seen = (thrown[seat], starter, played, play.series)
            move = players[seat].card(
                PlayerView(play.held_by(seat), seat == DEALER, own_first(seat), *seen)
            )
        play, moved = play.apply(move)
        if moved.points:
            # After a go, the point is not always for the seat that said it.
            scores[moved.last.seat] += moved.points
            yield moved.last.seat, moved.points
    yield PONE, hand_points(kept[PONE], starter)
    yield DEALER, hand_points(kept[DEALER], starter)
    yield DEALER, hand_points(thrown[PONE] + thrown[DEALER], starter, crib=True)
