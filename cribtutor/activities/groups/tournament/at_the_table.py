"""A tournament's game that is scored at the Table, and its result on the way back."""

from dataclasses import replace

from cribtutor.activities.games.table import opening_journal
from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.tournament.night import Night
from cribtutor.rules.tournament.pairings import Pairing
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import scores_by_person
from cribtutor.storage.tournaments import SavedNight


def start_game(
    database: Database, saved: SavedNight, lineup: Lineup, pairing: Pairing, dealer: int
) -> SavedGame:
    """It is saved before its first entry, so that it can be found again after a restart."""
    agreement = Agreement(lineup.sides(pairing), dealer, saved.night.target, tournament=True)
    people = tuple(saved.entrants[player].person for player in pairing.players)
    game = SavedGame(database, opening_journal(agreement), people=people)
    game.save(game.journal)
    return game


def with_table_results(database: Database, saved: SavedNight) -> tuple[Night, list[Pairing]]:
    """The night as its games at the Table now stand, and the pairings that this changes.

    A game that is taken back or corrected there is followed. One that is deleted leaves its result.
    """
    night, changed = saved.night, []
    for number in range(len(night.schedule)):
        # A knockout's next round depends on what has just arrived, so it is read afresh.
        for pairing in (each for each in night.schedule[number].pairings if each.game):
            if (now := _as_it_stands(database, saved, pairing)) != pairing:
                night = night.with_pairing(number, now)
                changed.append(now)
    return night, changed


def _as_it_stands(database: Database, saved: SavedNight, pairing: Pairing) -> Pairing:
    scores = scores_by_person(database, pairing.game)
    first, second = (scores.get(saved.entrants[player].person) for player in pairing.players)
    if first is None or second is None:
        # It has been deleted, or others have taken its seats.
        return pairing if pairing.scores else replace(pairing, game="")
    return replace(
        pairing, scores=(first, second) if saved.night.target in (first, second) else None
    )
