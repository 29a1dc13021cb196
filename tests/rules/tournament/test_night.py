from dataclasses import replace

import pytest

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.tournament.knockout import Vacancy, bracket
from tests.nights import night_of, played_out, with_results


def knockout_of(size):
    """The lower number has won every game, so a player's number is their seed."""
    return played_out(night_of(8, 7)).with_knockout(size)


def pairs_in(drawn):
    return [pairing.players for pairing in drawn.pairings]


def test_the_best_seeds_get_the_byes_and_meet_last():
    for size in range(2, 101):
        first, *_ = rounds = bracket(range(size))
        byes = sorted(tie.through for tie in first if Vacancy.BYE in tie.contenders)
        assert byes == list(range(2 * len(first) - size))
        entered = []
        while open_ties := [t for r in rounds for t in r if t.pairing and not t.pairing.scores]:
            for tie in open_ties:
                scores = (121, 99) if tie.contenders[0] < tie.contenders[1] else (99, 121)
                entered.append(replace(tie.pairing, scores=scores))
            rounds = bracket(range(size), entered)
        assert len(entered) == size - 1
        for ties in rounds:
            assert sorted(tie.through for tie in ties) == list(range(len(ties)))


def test_a_knockout_is_seeded_from_the_standings_and_leaves_them_alone():
    night = knockout_of(6)
    assert (night.current, pairs_in(night.schedule[7])) == (7, [(3, 4), (2, 5)])
    assert [pairing.table for pairing in night.schedule[7].pairings] == [1, 2]
    assert night.champion is None
    over = played_out(night)
    assert (over.champion, over.standings) == (0, night.standings)


def test_a_correction_that_changes_a_winner_undoes_only_the_games_that_followed_from_it():
    night = played_out(knockout_of(8))
    upset = night.with_pairing(7, replace(night.schedule[7].pairings[0], scores=(100, 121)))
    semifinals = upset.schedule[8].pairings
    assert [(each.players, each.winner) for each in semifinals] == [((7, 3), None), ((1, 2), 1)]
    assert (upset.current, upset.champion) == (8, None)


def test_someone_who_leaves_a_knockout_gives_a_walkover_and_keeps_their_wins():
    night = with_results(knockout_of(8), 7).attended_by(range(1, 8))
    assert night.schedule[7].pairings[0].winner == 0
    assert (pairs_in(night.schedule[8]), night.ties[1][0].through) == ([(1, 2)], 3)


def test_a_knockout_leaves_out_those_who_have_gone_and_the_rounds_not_begun():
    night = with_results(night_of(8, 5), 0).attended_by(range(1, 8)).with_knockout(7)
    assert (sorted(night.seeds), len(night.rounds)) == (list(range(1, 8)), 1)
    assert len(night.without_knockout().rounds) == 5
    with pytest.raises(IllegalError, match="the 7 who are here"):
        night.with_knockout(8)


def test_a_result_that_is_late_holds_up_no_round():
    night = with_results(night_of(6, 3), 0, games=2)
    assert night.current == 0
    night = with_results(night, 1)
    assert (night.current, night.is_over) == (2, False)
    assert night.attended_by(range(2)).rounds[:2] == night.rounds[:2]


def test_rounds_can_be_added_or_dropped_but_not_one_with_a_result():
    night = with_results(with_results(night_of(8, 4), 0), 1, games=1)
    assert night.lasting(2).rounds == night.rounds[:2]
    assert night.lasting(6).rounds[:4] == night.rounds
    assert len(night.lasting(6).rounds) == 6
    with pytest.raises(IllegalError, match="Round 2 has a result"):
        night.lasting(1)


def test_a_result_must_be_to_the_target_of_the_night():
    night = night_of(2, 1)
    with pytest.raises(IllegalError, match="must have 121"):
        night.with_pairing(0, replace(night.rounds[0].pairings[0], scores=(61, 40)))
