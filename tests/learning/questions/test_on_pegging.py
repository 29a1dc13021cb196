import pytest

from cribtutor.learning.questions.on_pegging import PegMove, PegQuestion
from cribtutor.rules.ledger import Ledger, Pegs

QUESTION = PegQuestion(Ledger((Pegs(9, 7), Pegs(13, 8))), 0, 6)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (PegMove(True, 15), "You moved your front peg"),
        (PegMove(False, 13), "You counted on from your back peg"),
        (PegMove(False, 14), "The hole that your front peg is in does not count"),
        (PegMove(False, 8), "must land ahead"),
        (PegMove(False, 17), "You moved 8 holes on, and you scored 6"),
    ],
)
def test_each_way_of_pegging_wrongly_is_named_without_giving_the_hole(move, words):
    verdict = QUESTION.check(move)
    assert (verdict.correct, words in verdict.hint, "15" in verdict.hint) == (False, True, False)


def test_either_peg_can_take_the_first_points_and_the_last_stop_at_the_game_hole():
    assert PegQuestion(Ledger(), 0, 4).check(PegMove(True, 4)).correct
    assert PegQuestion(Ledger.starting((117, 0)), 0, 8).solution == PegMove(False, 121)
