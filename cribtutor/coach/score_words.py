"""The score as the coach speaks of it, when it bears on a choice."""

from cribtutor.coach.aims import Aim, Race
from cribtutor.coach.patterns import hand_points
from cribtutor.coach.view import GAME, PlayerView

# A player who needs more than this is unlikely to go out in this deal.
_IN_REACH = 26


def standing(view: PlayerView, race: Race) -> str:
    """What each side needs, or who leads if the end is still far off."""
    need, theirs = (GAME - score for score in race.scores)
    if race.aim is Aim.ESCAPE:
        needs = f"You need {need} to escape a skunk, and your opponent needs {theirs} to win."
        return f"The game is all but lost. {needs}"
    if race.aim is Aim.SKUNK:
        needs = f"You need {need} to win, and your opponent needs {theirs} to escape a skunk."
        return f"The game is all but won. {needs}"
    if min(need, theirs) > _IN_REACH:
        lead = f"{abs(need - theirs)} {'ahead' if need < theirs else 'behind'}"
        return f"You are {lead if need != theirs else 'level'}, and here the score matters."
    if view.dealer:
        return f"You need {need}, but your opponent needs {theirs} and counts first."
    in_hand = hand_to_count(view)
    enough = f" Your hand has {in_hand}, which is enough." if in_hand >= need else ""
    return f"You need {need} and count first.{enough} Your opponent needs {theirs}."


def only_points_left(win: float) -> str:
    return f"The game is all but {'won' if win > 0.5 else 'lost'}, so this goes by points."


def chances_compared(race: Race, better: float, worse: float) -> str:
    high, low = percents(better, worse)
    return f"The chance of {race.aim.value} is {high} with the better choice, against {low}."


def percents(one: float, other: float) -> tuple[str, str]:
    """With a decimal only if it takes one to tell them apart."""
    places = 0 if abs(one - other) >= 0.02 else 1
    return f"{one:.{places}%}", f"{other:.{places}%}"


def hand_to_count(view: PlayerView) -> int:
    """What the player will count in the show, which is unknown until the starter is cut."""
    kept = (*view.hand, *(card for by_me, card in view.played if by_me))
    return hand_points(kept, view.starter) if view.starter else 0
