from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.activities.groups.tournament.slides import (
    bracket_slides,
    ranking_slides,
    table_slides,
)
from tests.nights import night_of, played_out

NAMES = tuple(f"Player {number:03}" for number in range(101))


def test_a_hundred_players_each_find_their_table_by_name():
    lineup = Lineup(night_of(101, 2), NAMES)
    slides, drawn = table_slides(lineup, 1), lineup.night.rounds[1]
    seats = [(row[at + 1], row[at]) for s in slides for at in (0, 2) for row in s.view.rows]
    tables = ((NAMES[p], str(game.table)) for game in drawn.pairings for p in game.players)
    assert seats == sorted(tables)
    assert slides[-1].title == "Round 2 of 2 · page 5 of 5"
    assert {slide.words for slide in slides} == {f"Sitting out: {NAMES[drawn.sitting_out[0]]}"}


def test_the_standings_go_on_over_pages_in_order():
    ranking = Ranking.of(Lineup(played_out(night_of(101, 2)), NAMES))
    pages = [[row[1] for row in slide.view.rows] for slide in ranking_slides(ranking)]
    assert [name for page in pages for name in page] == [each.player for each in ranking.placings]
    assert max(map(len, pages)) == 10


def test_the_standings_of_sixteen_take_one_page():
    (slide,) = ranking_slides(Ranking.of(Lineup(night_of(16, 1), NAMES)))
    assert len(slide.view.rows) == 16


def test_a_large_bracket_is_shown_in_parts_until_its_last_rounds():
    night = played_out(night_of(30, 1)).with_knockout(30)
    parts = [slide.view for slide in bracket_slides(Lineup(night, NAMES))]
    assert {part.titles for part in parts} == {("Last 32", "Last 16", "Quarterfinals")}
    names = [line.name for part in parts for tie in part.rounds[0] for line in tie]
    assert sorted(names) == [*NAMES[:30], "bye", "bye"]
    (last,) = bracket_slides(Lineup(played_out(night), NAMES))
    assert (last.title, last.view.titles[-1]) == ("Player 000 won the knockout", "Final")
