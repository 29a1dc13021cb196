"""Tells what is new among the cards on the table, in a lesson or in a game."""

from cribtutor.activities.aloud.bulletin import Ear, Phrase, phrases
from cribtutor.activities.aloud.wording import (
    cards_in,
    count_aloud,
    faults_in,
    running_total,
    series_so_far,
    whole_play,
)
from cribtutor.activities.scene import Counting, Pegging, View


def cards_changed(before: View | None, view: View | None) -> list[Phrase]:
    """With nothing `before`, all of them. Only a screen reader names them.

    To a child who is asked to find the queen, the voice would be giving the answer.
    """
    known = cards_in(before, backs=False)
    piles = [pile for pile in cards_in(view, backs=before is None) if pile not in known]
    if not isinstance(view, Pegging):
        return phrases(piles)
    if not (isinstance(before, Pegging) and _goes_on(before, view)):
        return phrases((*whole_play(view), running_total(view), *piles))
    series = series_so_far(view)
    return phrases((series if series != series_so_far(before) else "", *piles))


def count_shown(before: View | None, view: View | None) -> list[Phrase]:
    """A hand is counted aloud when its chart appears, and so never ahead of the learner."""
    if not isinstance(view, Counting):
        return []
    was = before if isinstance(before, Counting) and before.hand == view.hand else None
    calls, faults = count_aloud(view.chart), faults_in(view)
    if was and len(count_aloud(was.chart)) == len(calls):
        calls, faults = [], [fault for fault in faults if fault not in faults_in(was)]
    return [*(Phrase(words, Ear.ALL, row) for words, row in calls), *phrases(faults)]


def _goes_on(before: Pegging, view: Pegging) -> bool:
    """Whether it is the same play. The cards added to it are told as they are laid."""
    earlier = before.play.cards
    return earlier == view.play.cards[: len(earlier)]
