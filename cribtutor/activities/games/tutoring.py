"""Claims made in a game are diagnosed, and count for the learner who made them."""

from dataclasses import replace
from datetime import UTC, datetime

from cribtutor.learning.diagnosis.causes import Diagnosis, diagnose_call, diagnose_total
from cribtutor.learning.schedule.knowledge import Attempt
from cribtutor.learning.schedule.skills import Skill, skill_of_call
from cribtutor.rules.cards import in_notation
from cribtutor.rules.claiming import goes_without_saying
from cribtutor.rules.journal import Applied
from cribtutor.storage.attempts import knowledge_of, log_attempt
from cribtutor.storage.games import SavedGame


def tutor_claim(saved: SavedGame, applied: Applied) -> Diagnosis:
    """Diagnose and log the claim that an action settled."""
    database, before = saved.database, applied.before
    earned, play = applied.after.settled, before.round.play
    assert earned is not None
    assert earned.claimed is not None
    learner = saved.person_in(earned.seat)
    beliefs = knowledge_of(database, learner).beliefs if learner else {}
    if earned.hand:
        skill, cards = Skill.CRIBS if earned.hand.crib else Skill.HANDS, str(earned.hand)
        diagnosis = diagnose_total(earned.hand, earned.claimed, beliefs)
    else:
        assert play is not None
        skill, cards = skill_of_call(play), in_notation(play.cards)
        # A go is claimed apart from its card, whose own points are already pegged.
        already = play.played[-1].points - earned.points
        diagnosis = diagnose_call(play.played, already + earned.claimed, beliefs)
    attempt = Attempt(
        f"{saved.id}:{before.deal}:{cards}:{earned.source}:{len(before.gos)}",
        datetime.now(UTC),
        skill.value,
        earned.claimed == earned.points,
        cards,
        str(earned.claimed),
        exposed=tuple(map(str, diagnosis.exposed)),
        suspects=diagnosis.chances,
        game=saved.id,
        points_missed=max(0, earned.points - earned.claimed),
    )
    if learner and not goes_without_saying(earned, play):
        log_attempt(database, learner, attempt)
    # A game takes a total only, so there is no use in asking for subtotals.
    return replace(diagnosis, from_total=False)
