"""What a finished game means for the match and for the next game."""

from msgspec.structs import replace

from cribtutor.rules.agreement import Agreement, Skunks
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import Result

_MATCH_POINTS = {Result.WIN: 1, Result.SKUNK: 2, Result.DOUBLE_SKUNK: 3}
_CLUB_POINTS = {Result.WIN: 2, Result.SKUNK: 3, Result.DOUBLE_SKUNK: 3}


def game_points(ending: Result, rule: Skunks) -> int:
    """What the winner earns."""
    return (_CLUB_POINTS if rule is Skunks.CLUB else _MATCH_POINTS)[ending]


def standing(game: Game) -> tuple[int, ...]:
    """Game points by side, this game's included once it is won."""
    agreement, ending = game.agreement, game.result
    points = list(agreement.standing or (0,) * agreement.sides)
    if ending and game.ledger.winner is not None:
        points[game.ledger.winner] += game_points(ending, agreement.skunk_rule)
    return tuple(points)


def match_is_over(game: Game) -> bool:
    return 0 < game.agreement.match <= max(standing(game))


def next_agreement(game: Game) -> Agreement:
    """Where a loser deals, it is the lowest scorer, and partners take turns."""
    agreement, scores, first = game.agreement, game.ledger.scores, game.first_dealer
    seats = [(first + 1 + step) % agreement.players for step in range(agreement.players)]
    loser = min(seats, key=lambda seat: scores[game.side(seat)])
    return replace(
        agreement,
        dealer=loser if agreement.loser_deals else seats[0],
        start=(),
        standing=() if match_is_over(game) else standing(game),
    )
