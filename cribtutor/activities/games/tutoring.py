"""Claims made in a game are diagnosed, and count for the learner who made them."""

from dataclasses import replace
from datetime import UTC, datetime

from cribtutor.learning.diagnosis.causes import Diagnosis, diagnose_call, diagnose_total
from cribtutor.learning.schedule.knowledge import Attempt
from cribtutor.learning.schedule.skills import Skill, skill_of_call
from cribtutor.rules.game import Game
from cribtutor.storage.attempts import knowledge_of, log_attempt
from cribtutor.storage.database import Database
from cribtutor.storage.learners import Learners


def tutor_claim(
    database: Database, before: Game, game: Game, game_id: str, learner: str | None = None
) -> Diagnosis:
    """Log the claim that the action between two states settled, if it settled one.

    Unless a learner is given, it goes to the one with the player's name, who is added if need be.
    """
    earned, play = game.settled, before.round.play
    if earned is None or earned.claimed is None:
        return Diagnosis()
    if learner is None:
        learners, name = Learners(database), game.agreement.names[earned.seat]
        learner = learners.called(name)
        learner = learners.add(name) if learner is None else learner
    beliefs = knowledge_of(database, learner).beliefs
    if earned.hand:
        skill, cards = Skill.CRIBS if earned.hand.crib else Skill.HANDS, str(earned.hand)
        diagnosis = diagnose_total(earned.hand, earned.claimed, beliefs)
    else:
        assert play is not None
        skill, cards = skill_of_call(play), " ".join(str(entry.card) for entry in play.played)
        # A go is claimed apart from its card, whose own points are already pegged.
        already = play.played[-1].points - earned.points
        diagnosis = diagnose_call(play.played, already + earned.claimed, beliefs)
    attempt = Attempt(
        f"{game_id}:{before.deal}:{cards}:{earned.reason}",
        datetime.now(UTC),
        skill.value,
        earned.claimed == earned.points,
        cards,
        str(earned.claimed),
        exposed=tuple(map(str, diagnosis.exposed)),
        suspects=diagnosis.chances,
        game=game_id,
        points_missed=max(0, earned.points - earned.claimed),
    )
    log_attempt(database, learner, attempt)
    # A game takes a total only, so there is no use in asking for subtotals.
    return replace(diagnosis, from_total=False)
