"""Decisions as they come up between careless players, at every kind of score."""

from random import Random

from cribtutor.coach.view import PlayerView
from cribtutor.rules.cards import DECK
from cribtutor.rules.play import GO, Play, is_a_choice

LEVEL, LOST, WON, FINISH = (
    (range(40, 60), range(40, 60)),
    (range(55, 88), range(108, 120)),
    (range(108, 120), range(55, 88)),
    (range(105, 121), range(105, 121)),
)
ANYWHERE = (range(121), range(121))


def positions(seed, kinds):
    """For each deal: a throw, and every card of either player that is a real choice."""
    rng = Random(seed)
    while True:
        *cards, starter = rng.sample(DECK, 13)
        sixes = tuple(cards[:6]), tuple(cards[6:])
        scores = tuple(map(rng.choice, rng.choice(kinds)))
        for seat in (0, 1):
            yield PlayerView(tuple(sorted(sixes[seat])), bool(seat), scores)
        play = Play(hands=tuple(six[:4] for six in sixes))
        while not play.finished:
            seat = play.turn
            if is_a_choice(play.playable):
                played = tuple((entry.seat == seat, entry.card) for entry in play.played)
                seen = (sixes[seat][4:], starter, played, play.series)
                yield PlayerView(play.held_by(seat), bool(seat), scores, *seen)
            play = play.apply(rng.choice(play.playable) if play.playable else GO)[0]
