from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribtutor.rules.tournament.standings import Earnings, earnings, season_standings, standings

# Few scores, so that players are often level on some figures and not on others.
GAMES = st.lists(
    st.builds(
        lambda order, lost: {order[0]: 121, order[1]: lost},
        st.permutations("ABCDEF"),
        st.sampled_from([0, 60, 90, 91, 101, 111, 120]),
    ),
    max_size=12,
)


def by_the_book(player, games):
    margins = [2 * game[player] - sum(game.values()) for game in games if player in game]
    won = [margin for margin in margins if margin > 0]
    return sum(3 if margin >= 31 else 2 for margin in won), len(won), sum(margins), sum(won)


@given(GAMES)
def test_the_order_is_game_points_then_wins_then_spread_then_margins(games):
    table = standings(games, "FEDCBA")
    figures = [by_the_book(each.player, games) for each in table]
    assert [each.earned for each in table] == [Earnings(*each) for each in figures]
    assert figures == sorted(figures, reverse=True)
    assert [each.place for each in table] == [figures.index(each) + 1 for each in figures]
    assert all(a.player > b.player for a, b in pairwise(table) if a.place == b.place)
    assert table == standings(games[::-1], "FEDCBA")


@given(st.lists(GAMES, max_size=4))
def test_a_season_is_the_sum_of_its_nights(nights):
    for each in season_standings(nights):
        own = [p for night in nights for p in standings(night) if p.player == each.player]
        assert each.earned == tuple(
            sum(placing.earned[figure] for placing in own) for figure in range(4)
        )
        assert (each.games, each.nights) == (sum(placing.games for placing in own), len(own))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        pytest.param([90, 90, 90], [120, 120, 120, 120], id="game points before wins"),
        pytest.param([120, 120, 120], [0, 0], id="wins before spread"),
        pytest.param([111], [91, -100], id="spread before margins"),
        pytest.param([101, -111], [111], id="margins last"),
    ],
)
def test_each_figure_outweighs_the_next(first, second):
    def games(player, scores):
        """Below zero is the player's own score in a loss."""
        return [{player: 121, "": n} if n >= 0 else {player: -n, "": 121} for n in scores]

    table = standings(games("second", second) + games("first", first))
    assert [each.player for each in table if each.player] == ["first", "second"]


@pytest.mark.parametrize(
    ("scores", "points"),
    [((121, 91), 2), ((121, 90), 3), ((121, 0), 3), ((61, 31), 2), ((61, 30), 3)],
)
def test_a_skunk_earns_three_and_there_is_no_double_skunk(scores, points):
    assert [each.game_points for each in earnings(scores)] == [points, 0]
