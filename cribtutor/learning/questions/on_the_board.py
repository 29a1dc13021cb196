"""Questions on the board: where the pegs are, where they go, and how a game ends."""

from msgspec.structs import replace

from cribtutor.learning.questions.question import Fact, Pick
from cribtutor.rules.agreement import Agreement, Skunks
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import Ledger, Result
from cribtutor.rules.match import standing
from cribtutor.rules.words import counted

_ENDINGS = {
    Result.WIN: "an ordinary loss",
    Result.SKUNK: "a skunk",
    Result.DOUBLE_SKUNK: "a double skunk",
}


def to_go_question(ledger: Ledger, side: int) -> Fact:
    why = f"You are on {ledger.scores[side]}, and the game hole is {ledger.target}."
    clue = "Count the holes from your front peg to the game hole."
    return Fact("Points to go", ledger.to_go(side), clue, why)


def landing_question(ledger: Ledger, side: int, points: int) -> Pick:
    pegs, hole = ledger.pegs[side], ledger.peg(side, points).scores[side]
    why = f"{pegs.front} + {points} is {pegs.front + points}."
    if hole < pegs.front + points:
        why += f" The board ends at {hole}, so the peg stops there."
    # The usual slips: counting from the back peg, counting the peg's own hole, and not stopping.
    slips = (pegs.back + points, pegs.front + points, hole - 1)
    clue = "Start at the front peg, and count the hole just past it as 1."
    return Pick.among(_holes(hole, slips), _hole(hole), clue, why)


def back_peg_question(ledger: Ledger, side: int) -> Pick:
    pegs = ledger.pegs[side]
    clue = "Find the hollow peg, and count from the nearest printed number."
    why = f"The back peg is in hole {pegs.back}, where it marks the score before this one."
    return Pick.among(_holes(pegs.back, (pegs.front, pegs.back - 5)), _hole(pegs.back), clue, why)


def last_score_question(ledger: Ledger, side: int) -> Fact:
    pegs = ledger.pegs[side]
    clue = "Start just past the back peg, and count each hole until you land on the front one."
    why = f"The back peg is on {pegs.back}, and the front peg is on {pegs.front}."
    return Fact("Points pegged", pegs.front - pegs.back, clue, why)


def gap_question(ledger: Ledger) -> Fact:
    low, high = min(ledger.scores), max(ledger.scores)
    clue = "Count from one front peg to the other. You can ignore the back pegs."
    return Fact("Points ahead", high - low, clue, f"The front pegs are on {low} and {high}.")


def pegged_out(ledger: Ledger) -> Ledger:
    """The board once the side in front has won."""
    ahead = ledger.scores.index(max(ledger.scores))
    return ledger.peg(ahead, ledger.to_go(ahead))


def skunk_question(won: Ledger) -> Pick:
    assert won.result is not None
    lines = won.skunk_lines
    why = (
        f"The loser is on {min(won.scores)}. A skunk is {lines[Result.SKUNK]} or less, "
        f"and a double skunk is {lines[Result.DOUBLE_SKUNK]} or less."
    )
    clue = "Find the loser’s front peg. Which of the lines across the track did it get past?"
    return Pick.among(_ENDINGS.values(), _ENDINGS[won.result], clue, why)


def match_points_question(won: Ledger, skunks: Skunks) -> Fact:
    assert won.result is not None
    points = max(standing(replace(Game.new(Agreement(skunks=skunks)), ledger=won)))
    why = (
        f"Ending on {min(won.scores)} is {_ENDINGS[won.result]}, "
        f"so the winner gets {counted(points, 'game point')}."
    )
    return Fact(
        "Game points",
        points,
        "First look at the loser’s front peg. Did it get past the skunk line?",
        why,
    )


def _holes(right: int, slips: tuple[int, ...]) -> list[str]:
    near = (*slips, right + 1, right - 1, right + 5, right + 2)
    wrong = [hole for hole in dict.fromkeys(near) if hole != right and hole > 0]
    return [_hole(hole) for hole in sorted((right, *wrong[:3]))]


def _hole(number: int) -> str:
    return f"hole {number}"
