"""The computer's choices at each level. The same view always gives the same choice."""

from cribtutor.coach import beginner, club, gentle
from cribtutor.coach.discards import analyze_discards, best_throw
from cribtutor.coach.levels import Level
from cribtutor.coach.pegging import best_card, playable
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.cards import DECK, Card, Cards
from cribtutor.rules.errors import IllegalError


def choose_throw(level: Level, view: PlayerView) -> Cards:
    if level == Level.GENTLE:
        return gentle.choose_throw(view.hand)
    if level == Level.BEGINNER:
        return beginner.choose_throw(view.hand)
    if level == Level.CLUB:
        return club.choose_throw(view.hand, dealer=view.dealer)
    return best_throw(view)


def choose_card(level: Level, view: PlayerView) -> Card:
    cards = playable(view)
    if not cards:
        raise IllegalError("No card in the hand can be laid without passing 31.")
    if level == Level.GENTLE:
        return gentle.choose_card(cards)
    if level == Level.BEGINNER:
        return beginner.choose_card(view.series, cards)
    if level == Level.CLUB:
        return club.choose_card(view.series, cards)
    return best_card(view)


def warm_up() -> None:
    """Load every table, so that no later decision waits for one."""
    *dealt, starter, lead = DECK[::7]
    hand, played = tuple(dealt[:4]), ((False, lead),)
    best_card(PlayerView(hand, dealer=False, starter=starter))
    for scores in ((0, 0), (GAME - 1, GAME - 1)):
        analyze_discards(tuple(dealt), dealer=False, scores=scores)
        best_card(PlayerView(hand, True, scores, starter=starter, played=played, series=(lead,)))
