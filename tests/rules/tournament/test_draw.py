from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cribtutor.rules.errors import IllegalError
from cribtutor.rules.tournament.draw import first_draw, most_rounds
from tests.nights import most_by_search, night_of, played_out, with_results


def meetings(rounds):
    return Counter(frozenset(pairing.players) for each in rounds for pairing in each.pairings)


def games_of(rounds):
    return Counter(player for pair in meetings(rounds) for player in pair)


def require_sound(rounds):
    assert set(meetings(rounds).values()) <= {1}
    for each in rounds:
        seats = [*(p for pairing in each.pairings for p in pairing.players), *each.sitting_out]
        assert len(set(seats)) == len(seats)
        assert len({pairing.table for pairing in each.pairings}) == len(each.pairings)


def require_full(rounds, players):
    for each in rounds:
        seated = [player for pairing in each.pairings for player in pairing.players]
        assert sorted([*seated, *each.sitting_out]) == sorted(players)
        assert len(each.sitting_out) == len(players) % 2


def test_from_2_to_100_players_everyone_can_meet_everyone_and_nobody_sits_out_twice():
    for size in range(2, 101):
        players = Random(size).sample(range(size), size)
        rounds = first_draw(players, most_rounds(size))
        require_sound(rounds)
        require_full(rounds, players)
        assert len(meetings(rounds)) == size * (size - 1) // 2
        assert set(Counter(p for each in rounds for p in each.sitting_out).values()) <= {1}
        assert [p.table for p in rounds[-1].pairings] == list(range(1, size // 2 + 1))


@pytest.mark.parametrize(
    ("players", "rounds", "cause"),
    [(1, 1, "at least 2"), (1001, 1, "at most 1000"), (4, 0, "at least 1"), (6, 6, "only 5")],
)
def test_a_draw_that_cannot_be_made_is_refused(players, rounds, cause):
    with pytest.raises(IllegalError, match=cause):
        first_draw(range(players), rounds)


def comings_and_goings(size, rng):
    """Each night just before and just after someone arrives, leaves or comes back."""
    night, newcomer = night_of(size, rng.randint(2, 9)), size
    while night.is_drawn and not night.is_over:
        night = with_results(night, night.current, games=rng.randint(0, size // 2))
        gone = [player for player in night.players if player not in night.present]
        leaving = rng.choice([None, *rng.sample(night.present, 1)])
        present = [player for player in night.present if player != leaving]
        if leaving is None:
            present.append(rng.choice([newcomer, *gone[:1]]))
            newcomer += 1
        before, night = night, night.attended_by(present)
        yield before, night
        if night.is_drawn:
            night = with_results(night, night.current)


def test_arrivals_and_departures_among_2_to_100_players_disturb_no_game():
    changes = 0
    for size in (*range(2, 101), *list(range(3, 13)) * 10):
        for before, after in comings_and_goings(size, Random(changes)):
            changes, now = changes + 1, before.current
            require_sound(after.rounds)
            assert after.results == before.results
            assert after.rounds[:now] == before.rounds[:now]
            for pairing in before.rounds[now].pairings:
                if before.rounds[now].played and set(pairing.players) <= set(after.present):
                    assert pairing in after.rounds[now].pairings
            require_full(after.rounds[now + 1 :], after.present)
            if size > 24:
                assert len(after.rounds) == after.wanted
                for number in range(now + 1, after.wanted):
                    games = games_of(after.rounds[:number])
                    most = max(games[player] for player in after.present)
                    assert {games[player] for player in after.rounds[number].sitting_out} <= {most}
    assert changes > 500


def test_nobody_sits_out_again_while_another_who_has_sat_out_less_could():
    def could_sit_out(player, here, met):
        others = [each for each in here if each != player]
        return most_by_search(others, lambda *pair: frozenset(pair) not in met) == len(here) // 2

    redrawn = 0
    for seed in range(200):
        for before, night in comings_and_goings(4 + seed % 6, Random(seed)):
            begun = bool(before.rounds[before.current].played)
            for number in range(before.current + begun, len(night.rounds)):
                earlier = night.rounds[:number]
                rests = Counter(player for each in earlier for player in each.sitting_out)
                for resting in night.rounds[number].sitting_out:
                    redrawn += number == before.current
                    fresher = (p for p in night.present if rests[p] < rests[resting])
                    assert not any(
                        could_sit_out(p, night.present, meetings(earlier)) for p in fresher
                    )
    assert redrawn > 50


def deserted():
    """Round 3 of 3 is next. One player sat out round 1, and the other is her opponent now."""
    night = with_results(night_of(13, 3), 0)
    night = with_results(night.attended_by(range(14)), 1)
    (rested,) = night.rounds[0].sitting_out
    return night, rested, night.rounds[2].pairing_of(rested).opponent_of(rested)


def test_one_table_is_parted_to_spare_someone_a_second_round_out():
    night, rested, leaving = deserted()
    third = night.attended_by([p for p in night.present if p != leaving]).rounds[2]
    require_full([third], set(range(14)) - {leaving})
    assert third.pairing_of(rested)
    assert len(set(third.pairings) - set(night.rounds[2].pairings)) == 1


@pytest.mark.parametrize("sign", [{"scores": (121, 97)}, {"game": "an id"}])
def test_no_table_is_parted_in_a_round_that_has_begun(sign):
    night, rested, leaving = deserted()
    others = [each for each in night.rounds[2].pairings if rested not in each.players]
    night = night.with_pairing(2, replace(others[0], **sign))
    third = night.attended_by([p for p in night.present if p != leaving]).rounds[2]
    assert set(third.pairings) < set(night.rounds[2].pairings)


def test_in_a_round_that_has_begun_someone_left_alone_plays_whoever_is_sitting_out():
    night = with_results(night_of(13, 3), 0, games=1)
    (resting,), (leaving, alone) = night.rounds[0].sitting_out, night.rounds[0].to_play[0].players
    first = night.attended_by([p for p in night.present if p != leaving]).rounds[0]
    assert first.pairing_of(alone).opponent_of(alone) == resting


def test_a_latecomer_waits_rather_than_part_a_table_that_may_be_playing():
    night = with_results(night_of(12, 3), 0)
    second = night.attended_by(range(13)).rounds[1]
    assert (second.pairings, second.sitting_out) == (night.rounds[1].pairings, (12,))


def test_a_night_is_cut_short_only_when_any_further_round_would_repeat_a_game():
    short = 0
    for seed in range(150):
        for _, night in comings_and_goings(2 + seed % 7, Random(seed)):
            met, here = meetings(night.rounds), list(night.present)
            if len(night.rounds) < night.wanted and 1 < len(here) < 10:
                short += 1
                most = most_by_search(here, lambda *pair, met=met: frozenset(pair) not in met)
                assert most < len(here) // 2
    assert short > 50


def test_someone_who_comes_late_plays_whoever_was_sitting_out():
    night = with_results(night_of(13, 9), 0, games=2)
    (resting,) = night.rounds[0].sitting_out
    later = night.attended_by([*night.present, 13])
    assert (later.rounds[0].pairings[-1].table, later.rounds[0].sitting_out) == (7, ())
    assert set(later.rounds[0].pairings[-1].players) == {resting, 13}
    for was, now in zip(night.rounds, later.rounds, strict=True):
        assert set(was.pairings) < set(now.pairings)


def test_when_one_of_an_even_number_leaves_only_their_opponents_are_affected():
    night = with_results(night_of(10, 9), 0)
    later = night.attended_by(range(9))
    for was, now in zip(night.rounds[1:], later.rounds[1:], strict=True):
        given_up = was.pairing_of(9)
        assert set(now.pairings) == set(was.pairings) - {given_up}
        assert now.sitting_out == (given_up.opponent_of(9),)


def test_those_who_sat_out_can_catch_up_among_themselves():
    night = played_out(night_of(13, 9))
    rested = {player for each in night.rounds for player in each.sitting_out}
    night = night.with_catch_up()
    require_sound(night.rounds)
    assert set(games_of(night.rounds[9:])) < rested
    assert Counter(games_of(night.rounds).values()) == {9: 12, 8: 1}
    assert night.attended_by(night.present) == night
    assert played_out(night).catch_up is None
