import pytest
from msgspec.structs import replace

from cribtutor.rules import match
from cribtutor.rules.actions import Call, Calling, Count, Cut, Kept, Muggins, Peg, Shown, Skip
from cribtutor.rules.agreement import Agreement, Skunks
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.game import Game
from cribtutor.rules.match import standing
from cribtutor.rules.notation import parse_card, parse_cards, parse_hand, parse_play
from tests.samples import SEVENTEEN


def seventeen_to_claim(**rules):
    return Game.new(Agreement(dealer=1, **rules)).after(
        Calling(frozenset({0})),
        Cut(parse_card("5H")),
        Skip(),
        Kept(0, parse_cards("JH 5D 4C 6S")),
        Count(),
    )


@pytest.mark.parametrize(
    ("rules", "said", "scores"),
    [
        ({}, [Call(13)], (17, 0)),
        ({}, [Call(20)], (17, 0)),
        ({"overcount_penalty": True}, [Call(20)], (17, 3)),
        ({"muggins": True}, [Call(13), Muggins()], (13, 0)),
        ({"muggins": True}, [Call(13), Muggins(1, 2)], (13, 2)),
        ({"muggins": True}, [Call(13), Muggins(1, 9)], (13, 4)),
        ({"muggins": True}, [Call(17), Muggins(1, 2)], (17, 0)),
        ({"muggins": True, "start": (110, 120)}, [Call(13)], (121, 120)),
    ],
)
def test_claims(rules, said, scores):
    game = seventeen_to_claim(**rules).after(*said)
    assert (game.ledger.scores, game.due) == (scores, None)


def test_only_an_opponent_calls_muggins_and_never_on_his_heels():
    with pytest.raises(IllegalError, match="Only an opponent"):
        seventeen_to_claim(muggins=True).after(Call(13), Muggins(0, 4))
    game = Game.new(Agreement(muggins=True)).after(Calling(frozenset({0})), Cut(parse_card("J")))
    assert (game.ledger.scores, game.due) == ((2, 0), None)


@pytest.mark.parametrize(
    ("skunks", "points"),
    [(Skunks.ON, [1, 2, 3]), (Skunks.CLUB, [2, 3, 3]), (Skunks.OFF, [1, 1, 1])],
)
def test_match_points(skunks, points):
    games = [
        Game.new(Agreement(start=(120, n), skunks=skunks)).after(Peg(0, 1)) for n in (91, 90, 60)
    ]
    assert [match.standing(game)[0] for game in games] == points


def test_the_next_dealer_and_the_end_of_a_match():
    agreement = Agreement(start=(100, 120), match=3, standing=(2, 1))
    game = Game.new(agreement).after(Peg(1, 1))
    assert match.next_agreement(game) == Agreement(dealer=0, match=3, standing=(2, 2))
    game = Game.new(replace(agreement, loser_deals=False, standing=(0, 2))).after(Peg(1, 1))
    assert match.next_agreement(game) == Agreement(dealer=1, match=3, loser_deals=False)


def shown_under(claim, **rules):
    """The pone counts a hand worth 17."""
    game = Game.new(Agreement(dealer=1, **rules))
    return game.after(Calling(frozenset({0})), Shown(0, parse_hand(SEVENTEEN)), Call(claim))


def test_under_tournament_rules_a_false_call_of_muggins_goes_to_the_accused():
    assert shown_under(17, muggins=True, tournament=True).after(Muggins(1, 2)).ledger.scores == (
        19,
        0,
    )
    assert shown_under(17, muggins=True).after(Muggins(1, 2)).ledger.scores == (17, 0)
    assert shown_under(15, muggins=True, tournament=True).after(Muggins(1, 4)).ledger.scores == (
        15,
        2,
    )


def test_a_tournament_has_no_double_skunk_and_its_own_game_points():
    game = Game.new(Agreement(tournament=True, skunks=Skunks.OFF)).after(Peg(0, 121))
    assert (game.result, standing(game)) == ("skunk", (3, 0))


def test_muggins_on_the_hands_alone_pegs_the_play_for_everyone():
    game = Game.new(Agreement(muggins=True, muggins_in_the_play=False))
    game = game.after(Calling(frozenset({0, 1})), Cut(parse_card("2")), *parse_play("7 8"))
    assert (game.due, game.ledger.scores) == (None, (2, 0))
