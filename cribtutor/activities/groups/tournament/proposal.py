"""What a typed result would do, and the question that must be answered first, if there is one."""

from dataclasses import dataclass

from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.score_line import Scoring, Scorings
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.rules.words import dashed, shortened

_LONGEST_ANSWER = 18


@dataclass(frozen=True, slots=True)
class Ruling:
    """Without a `scoring`, it enters nothing."""

    label: str
    scoring: Scoring | None


@dataclass(frozen=True, slots=True)
class Proposal:
    """With two `answers`, the `words` are a question. With one, there is nothing to ask."""

    words: str
    answers: tuple[Ruling, ...]
    replaces: bool = False


def propose(lineup: Lineup, scorings: Scorings) -> Proposal:
    first = scorings[0]
    place, game = lineup.place(first.number, first.pairing), lineup.game(first.pairing)
    if scorings[1:]:
        names = (shortened(name, _LONGEST_ANSWER) for name in lineup.sides(first.pairing))
        scores = dashed(first.pairing.scores or ())
        return Proposal(f"{place}: who won {scores}?", tuple(map(Ruling, names, scorings)))
    if was := replaced_by(lineup, first):
        words = f"{place} has a result: {lineup.game(was)}. Replace it with “{game}”?"
        return Proposal(words, (Ruling("Keep it", None), Ruling("Replace it", first)), True)
    if echoed := _called_out_again(lineup, first):
        words = f"“{lineup.game(echoed)}” is in already. Is “{game}” a new result?"
        return Proposal(words, (Ruling("No, skip it", None), Ruling("Yes, enter it", first)))
    return Proposal(f"{place}: {game}.", (Ruling("Enter", first),))


def _called_out_again(lineup: Lineup, scoring: Scoring) -> Pairing | None:
    """The last game, if one of these players had the same scores in it and this round has none.

    A round's last result turns the page, so its other player's call would go to the next round.
    """
    if not scoring.number or lineup.schedule[scoring.number].played:
        return None
    for player in scoring.pairing.players:
        last = lineup.schedule[scoring.number - 1].pairing_of(player)
        if last and last.scores_from(player) == scoring.pairing.scores_from(player):
            return last
    return None


def replaced_by(lineup: Lineup, scoring: Scoring) -> Pairing | None:
    """The game as it stands, if it has a different result."""
    was = lineup.schedule[scoring.number].pairing_of(scoring.pairing.players[0])
    return was if was and was.scores and was.scores != scoring.pairing.scores else None
