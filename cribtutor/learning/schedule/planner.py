"""Choosing what to practice next: suspected mistakes, weak and due skills, then the unknown."""

from collections.abc import Sequence
from datetime import datetime

from cribtutor.learning.diagnosis.mistakes import IN_THE_SHOW, Mistake
from cribtutor.learning.schedule.knowledge import Knowledge, Mastery
from cribtutor.learning.schedule.skills import SUBJECTS, Skill, Subject

_SUSPECTED = 0.3
# One answer seldom tells a rare mistake from a slip, so a rise this steep is followed up too.
_RISEN = 2.5
_NEED = {
    Mastery.WEAK: 2.0,
    Mastery.DUE: 1.6,
    Mastery.NEW: 1.0,
    Mastery.BEGUN: 0.5,
    Mastery.LEARNING: 0.5,
    Mastery.STRONG: 0.2,
}
# Each drill on a subject makes another less urgent, so that a session has some variety.
_TIRING = 0.45


def next_subject(knowledge: Knowledge, now: datetime, so_far: Sequence[Subject]) -> Subject:
    def need(subject: Subject) -> float:
        return _need(knowledge, now, subject) - _TIRING * so_far.count(subject)

    return max(SUBJECTS.values(), key=need)


def curiosity(knowledge: Knowledge) -> dict[str, float]:
    """The mistakes that no cards have tested yet."""
    return {mistake: 1.0 for mistake in IN_THE_SHOW if mistake not in knowledge.beliefs}


def _need(knowledge: Knowledge, now: datetime, subject: Subject) -> float:
    standing, level = knowledge.skills.get(subject), knowledge.level(subject, now)
    weakness = 1 - standing.accuracy if standing else 0
    if subject in (Skill.DISCARDING, Skill.PEGGING) and level is Mastery.NEW:
        # Strategy waits until the learner has met it, in a lesson, a drill or a game.
        return _NEED[Mastery.STRONG]
    if not isinstance(subject, Mistake):
        return _NEED[level] + weakness * (1 if level in (Mastery.WEAK, Mastery.DUE) else 0.5)
    belief = knowledge.beliefs.get(subject)
    if belief is None:
        # One hand tests several mistakes at once, so those of the show come first.
        return _NEED[Mastery.NEW] + subject.share + (0.2 if subject in IN_THE_SHOW else 0)
    if belief >= min(_SUSPECTED, _RISEN * subject.share):
        return 3 + belief
    was_trouble = standing is not None and weakness > 0 and standing.is_due(now)
    return _NEED[Mastery.DUE] if was_trouble else belief
