"""The opponent's turns so far, recovered from the cards laid and the present score."""

from dataclasses import dataclass, replace

from cribtutor.coach.holdings import NO_CARDS, WITH
from cribtutor.coach.tables import table
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.play import LIMIT


@dataclass(frozen=True, slots=True)
class Turn:
    """What the opponent faced, and the `rank` that they laid on it, or None for a go.

    `need` is theirs. `other_need` and `other_laid` are those of the player whose view it is.
    """

    series: int
    rank: int | None
    need: int
    other_need: int
    other_laid: int


def their_turns(view: PlayerView) -> tuple[list[Turn], tuple[int, int]]:
    """The turns, and the needs at the lead with the opponent's first."""
    totals, turns = table("series_total"), []
    state, mine_was_last, my_laid = 0, False, NO_CARDS
    pegged = [0, 0]  # By the opponent, and by the player.

    def face(rank: int | None) -> None:
        # The needs at the lead are known only at the end, so until then they are taken to be 0.
        turns.append(Turn(state, rank, -pegged[0], -pegged[1], my_laid))

    def close_series() -> None:
        face(None)
        pegged[mine_was_last] += int(totals[state] < LIMIT)

    for by_me, card in view.played:
        rank = card.rank - 1
        if totals[state] + card.value > LIMIT:
            close_series()
            state = 0
        elif by_me and mine_was_last:
            face(None)
        if by_me:
            my_laid = WITH[my_laid, rank]
        else:
            face(rank)
        pegged[by_me] += int(table("series_points")[state, rank])
        state, mine_was_last = table("series_after")[state, rank], by_me
    if state and not view.series:
        close_series()
    elif state and mine_was_last:
        face(None)
    theirs, mine = GAME - view.scores[1] + pegged[0], GAME - view.scores[0] + pegged[1]
    turns = [replace(t, need=theirs + t.need, other_need=mine + t.other_need) for t in turns]
    return turns, (theirs, mine)
