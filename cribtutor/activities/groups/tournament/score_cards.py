"""What is printed on a player's score card: their draw, and any results so far."""

from collections.abc import Iterable
from dataclasses import dataclass

from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.rankings import signed
from cribtutor.rules.agreement import folded
from cribtutor.rules.ledger import Ledger, Result
from cribtutor.rules.tournament.pairings import DrawnRound
from cribtutor.rules.tournament.standings import earnings

CARD_HEADINGS = (
    *("Round", "Table", "Opponent"),
    *("My score", "Theirs", "Game points", "Spread", "Initials"),
)


@dataclass(frozen=True, slots=True)
class PlayerCard:
    """A row for each round, and one for the totals."""

    name: str
    rows: tuple[tuple[str, ...], ...]


def player_cards(lineup: Lineup, players: Iterable[int]) -> list[PlayerCard]:
    """By name."""
    cards = []
    for player in sorted(players, key=lambda player: folded(lineup.names[player])):
        rounds = enumerate(lineup.night.rounds, start=1)
        rows = [*((str(n), *_game(lineup, each, player)) for n, each in rounds), ("", "", "Total")]
        padded = tuple(row + ("",) * (len(CARD_HEADINGS) - len(row)) for row in rows)
        cards.append(PlayerCard(lineup.names[player], padded))
    return cards


def how_to_score(target: int) -> str:
    line = Ledger(target=target).skunk_lines[Result.SKUNK]
    return (
        f"Play to {target}. A win earns 2 game points, or 3 if the loser has {line} or less. "
        "Spread is your score less theirs. Initial each other’s cards."
    )


def _game(lineup: Lineup, drawn: DrawnRound, player: int) -> tuple[str, ...]:
    pairing = drawn.pairing_of(player)
    if pairing is None:
        return ("–", "Sit out" if player in drawn.sitting_out else "No game", *"––––")
    where = (str(pairing.table), lineup.names[pairing.opponent_of(player)])
    if pairing.scores is None:
        return where
    scores = pairing.scores if player == pairing.players[0] else pairing.scores[::-1]
    earned = earnings(scores)[0]
    return (*where, *map(str, scores), str(earned.game_points), signed(earned.spread))
