import pytest

from cribtutor.activities.games.table import Help, Table
from cribtutor.activities.games.watching import Watcher
from cribtutor.camera.reader import Reading
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.notation import parse_card
from tests.deals import random_deal
from tests.readings import in_a_row, sighting


class Overhead:
    """Cards land in two piles, or with no `spread`, in one row."""

    def __init__(self, database, spread=600):
        self.table, self._spread, self.lying = Table(database), spread, []
        self.table.set_help(Help.REFEREE)
        self.watcher, self.pone = Watcher(self.table), self.table.game.round.pone

    def wait(self, frames=1, doubtful=()):
        for _ in range(frames):
            self.watcher.see(Reading(tuple(self.lying), doubtful))

    def lay(self, card, seat=None, ends=2):
        x = 2000 if seat is None else seat * self._spread
        self.lying.append(sighting(card, x, 30 * len(self.lying), ends=ends))
        self.wait()

    def play(self, text):
        self.lay("2S")
        for turn, card in enumerate(text.split()):
            self.lay(card, (self.pone + turn) % 2)

    @property
    def played(self):
        return [
            (each.seat == self.pone, str(each.card)) for each in self.table.game.round.play.played
        ]


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_deal_is_scored_with_no_key_pressed(database, seed):
    starter, played, crib, scores = random_deal(seed)
    above = Overhead(database)
    above.lay(starter)
    for seat, card in played:
        above.lay(card, seat)
    for card in crib:
        above.lay(card)
    above.wait(100)
    assert (above.table.game.deal, above.table.game.ledger.scores) == (2, scores)
    last, above.lying = above.lying[-1:], above.lying[-1:]
    above.wait(20)
    assert above.table.game.round.starter is None
    above.lying = []
    above.wait(7)
    above.lay(last[0].card)
    assert above.table.game.round.starter == last[0].card


def test_a_go_is_told_from_the_pile_and_asked_about_where_there_is_only_one(database):
    above = Overhead(database)
    above.play("KH QH 5C")
    above.lay("3D", above.pone)
    assert above.played[-2:] == [(True, "5C"), (True, "3D")]
    above.table.start(Agreement())
    above = Overhead(database, spread=0)
    above.play("KH QH 5C 3D")
    asked = above.table.prompt
    assert (asked.text[:18], len(above.played)) == ("Was the 3♦ played?", 3)
    asked.options[1].choose()
    assert above.played[-1] == (True, "3D")


def test_a_doubtful_card_is_asked_about_once_and_an_undone_one_stays_undone(database):
    above = Overhead(database)
    above.play("KH")
    above.wait(doubtful=(sighting("7C", 900, confidence=0.5),))
    above.table.prompt.options[-1].choose()
    above.table.undo()
    above.wait(3, doubtful=(sighting("7C", 900, confidence=0.5),))
    assert (above.played, above.table.pending.glimpsed) == ([], None)


def test_a_card_that_was_typed_is_not_entered_again_when_it_is_seen(database):
    above = Overhead(database)
    above.lay("2S")
    above.table.prompt.take(parse_card("K"))
    above.lay("KH", above.pone)
    above.lay("KD", 1 - above.pone)
    assert above.played == [(True, "K"), (False, "KD")]


def test_a_hand_is_entered_beside_the_kept_starter_and_without_the_hand_before(database):
    table = Table(database)
    watcher = Watcher(table)
    table.count_a_hand(0)
    watcher.see(in_a_row("3D - 2H 3H 5H JH"))
    table.prompt.options[-1].choose()
    table.count_a_hand(1)
    watcher.see(in_a_row("2H 3H 5H JH 7C 3D 8C KS KD"))
    assert table.game.ledger.scores == (12, 0)
    assert str(table.prompt.view.hand) == "7C 8C KS KD 3D"


def test_reading_gives_nothing_away_to_a_player_who_counts_first(database):
    table = Table(database)
    table.set_calling(0, True)
    table.count_a_hand(0)
    Watcher(table).see(in_a_row("2H 3H 5H JH - 3D"))
    assert (table.prompt.view.chart, table.prompt.view.hidden) == ((), True)
    assert "12" not in table.prompt.text


def test_a_half_covered_corner_that_is_misread_is_not_taken_for_a_new_card(database):
    above = Overhead(database)
    above.play("9H 2C")
    covered = above.lying[1].corners[0]
    above.lying[1] = sighting("6H", covered.x + 5, covered.y, ends=1)
    above.wait()
    assert (len(above.played), above.table.pending.glimpsed) == (2, None)


def test_the_misread_end_of_the_last_card_is_not_taken_for_the_other_player_s(database):
    above = Overhead(database)
    above.play("9H 3S")
    above.lay("3C", 1 - above.pone, ends=1)
    assert (len(above.played), above.table.pending.glimpsed) == (2, None)


def test_a_stray_reading_far_from_the_crib_is_not_one_of_its_cards(database):
    above = Overhead(database)
    above.play("AH AD 2H 2D 3H 3D 4H 4D")
    above.lying.append(sighting("KC", 1200, 900))
    for card in ("9C", "9D", "9H", "9S"):
        above.lay(card)
    above.wait(70)
    assert {str(card) for card in above.table.game.round.showing} == {"9C", "9D", "9H", "9S"}


def test_one_end_of_a_card_is_not_enough_to_enter_a_go(database):
    above = Overhead(database)
    above.play("JD JS 3D 3S")
    above.lay("3C", 1 - above.pone, ends=1)
    assert (len(above.played), str(above.table.pending.glimpsed)) == (4, "3C")
