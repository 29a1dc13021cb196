"""Games played out between two experts, from one player's six cards and the score."""

from functools import cache, partial
from random import Random

from cribtutor.coach.building.self_play import Player, play_cards
from cribtutor.coach.keeps import unseen
from cribtutor.coach.levels import Level
from cribtutor.coach.players import choose_card, choose_throw
from cribtutor.coach.street.deals import DEALER, PONE
from cribtutor.coach.view import GAME
from cribtutor.rules.cards import DECK
from cribtutor.rules.round import CARDS_IN_A_DEAL
from cribtutor.rules.show import DEALT


def share_won(view, games):
    # A view always gets the same answer, and the player's first ones come up again and again.
    expert = Player(*(cache(partial(each, Level.EXPERT)) for each in (choose_throw, choose_card)))
    shuffle = Random(f"{view.scores} {view.dealer}")
    return sum(_wins(view, expert, shuffle) for _ in range(games)) / games


def _wins(view, expert, shuffle):
    *theirs, starter = shuffle.sample(unseen(view.hand), DEALT + 1)
    me, scores, deck = PONE, list(view.scores), [*view.hand, *theirs, starter]
    if view.dealer:
        me, scores, deck = DEALER, scores[::-1], [*theirs, *view.hand, starter]
    while True:
        for seat, points in play_cards(deck, (expert, expert), tuple(scores)):
            scores[seat] += points
            if scores[seat] >= GAME:
                return seat == me
        me, scores, deck = 1 - me, scores[::-1], shuffle.sample(DECK, CARDS_IN_A_DEAL)
