"""The plain lists of the History screen: where each comes from, and its columns."""

from collections.abc import Callable, Sequence

from cribtutor.rules.words import against, dashed
from cribtutor.storage import history
from cribtutor.storage.database import Database
from cribtutor.storage.history import PastGame
from cribtutor.ui.controls.grid_view import Columns


def _when(game: PastGame) -> str:
    return game.when


def _sides(game: PastGame) -> str:
    return against(game.summary.sides)


def _mean(value: float | None) -> str:
    return "–" if value is None else f"{value:.1f}"


LISTS: dict[str, tuple[Callable[[Database], Sequence[object]], Columns]] = {
    "Games": (
        history.past_games,
        {
            "Started": _when,
            "Players": _sides,
            "Score": lambda game: dashed(game.summary.scores),
            "Result": lambda game: game.summary.outcome,
        },
    ),
    "Matches": (
        history.past_matches,
        {
            "Last game": _when,
            "Players": _sides,
            "Game points": lambda game: f"{dashed(game.summary.standing)}, to {game.summary.match}",
            "Games": lambda game: game.games,
            "Result": lambda game: game.summary.match_outcome,
        },
    ),
    "Averages": (
        history.averages,
        {
            "Player": lambda player: player.name,
            "Games finished": lambda player: player.games,
            "Pegging": lambda player: _mean(player.pegging),
            "Hand": lambda player: _mean(player.hand),
            "Crib": lambda player: _mean(player.crib),
        },
    ),
}
NARROW = ("Started", "Last game", "Score", "Game points", "Games")
NOTES = {
    "Games": "Games from the Table appear here, and so do results that you type above.",
    "Matches": "Choose a match length under New game to play a match.",
    "Averages": "Points a deal. Only refereed deals tell pegging, hand and crib apart. "
    "If one person has two names here, merge them under Progress.",
}
