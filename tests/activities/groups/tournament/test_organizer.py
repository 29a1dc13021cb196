import csv
import io
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from cribtutor.activities.games.table import Table
from cribtutor.activities.groups.tournament.night_dates import read_night_date
from cribtutor.activities.groups.tournament.organizer import Organizer
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.rules.actions import Peg
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.tournament.standings import Earnings, standings
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import delete_person
from cribtutor.storage.recovery import snapshot
from cribtutor.storage.tournaments import nights_of
from tests.nights import CLUB, club, finish, score, under_way


@pytest.fixture
def group(database):
    return club(database)


@pytest.fixture
def organizer(database, group):
    return under_way(database, group)


def test_every_action_is_on_the_disk_at_once_and_undo_goes_back_through_them(database, home, group):
    organizer, states = Organizer(database, group), [[]]

    def on_disk():
        with closing(snapshot(home)) as copy:
            return nights_of(copy, group)

    for action in (
        organizer.begin,
        lambda: organizer.check_off(list(organizer.roll)[:4]),
        lambda: organizer.add_guest("Gus"),
        lambda: organizer.set_rounds(2),
        organizer.draw,
        lambda: organizer.set_date(date(2020, 3, 14)),
        lambda: score(organizer, 1, (121, 97)),
        lambda: score(organizer, 1, (90, 121)),
        lambda: organizer.clear(0, organizer.night.rounds[0].pairings[0]),
        lambda: organizer.check_off(organizer.roll),
        lambda: organizer.start_knockout(3),
        organizer.call_off_knockout,
        lambda: organizer.delete(organizer.saved),
    ):
        action()
        assert on_disk() == organizer.seasons.nights != states[-1]
        states.append(on_disk())
    for state in states[-2::-1]:
        organizer.undo()
        assert on_disk() == state
    assert (organizer.undoable, People(database).called("Gus")) == ("", None)


def test_a_night_that_was_left_is_open_at_the_next_start(database, group, organizer):
    score(organizer, 1, (121, 97))
    assert Organizer(database, group).saved == organizer.saved


def test_the_room_is_told_what_an_arrival_or_a_departure_means(organizer):
    names, first = organizer.lineup.names, organizer.night.rounds[0]
    news = organizer.add_guest("Gus")
    assert news.startswith(f"Gus plays {names[first.sitting_out[0]]} now, at table 3.")
    score(organizer, 2, (121, 97))
    leaving, staying = first.pairings[0].players
    person = organizer.saved.entrants[leaving].person
    news = organizer.check_off([each for each in organizer.here if each != person])
    assert news.startswith(f"{names[leaving]} has left. {names[staying]} waits for round 2")


def test_those_whose_cards_have_just_changed_are_named(organizer):
    assert organizer.changed_cards == set()
    resting = [each.sitting_out[0] for each in organizer.night.rounds]
    names = sorted((organizer.lineup.names[player] for player in resting), key=str.casefold)
    news = organizer.add_guest("Gus")
    assert news.endswith("Score cards have changed for {}, {} and {}.".format(*names))
    score(organizer, 1, (121, 97))
    assert organizer.changed_cards == {*resting, len(CLUB)}
    organizer.undo()
    organizer.undo()
    assert organizer.changed_cards == set()


def test_a_catch_up_round_is_promised_only_if_there_will_be_one(database, group):
    assert "catch-up" in under_way(database, group, rounds=4).lineup.cost_of_sitting_out(0)
    everyone_rests = under_way(database, group, rounds=5)
    assert everyone_rests.lineup.cost_of_sitting_out(0) == "Sitting out scores nothing."


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("December 22", date(2026, 12, 22)),
        ("5 jan", date(2027, 1, 5)),
        ("Tomorrow", date(2026, 12, 30)),
        ("monday", date(2026, 12, 28)),
    ],
)
def test_a_night_can_be_dated_back_or_ahead(organizer, text, day):
    organizer.set_date(read_night_date(text, date(2026, 12, 29)))
    assert organizer.saved.day == day
    with pytest.raises(CribbageError, match="Type a date"):
        read_night_date(f"{text} or so", day)


def test_the_final_and_a_season_of_one_night_are_put_in_plain_words(organizer):
    organizer.set_date(date(2020, 3, 14))
    organizer.start_knockout(2)
    assert score(organizer, 1, (121, 97)).startswith("Final: ")
    assert organizer.undoable == "the result of the final"
    assert organizer.seasons.ranking(1).dated == "1 tournament, on March 14, 2020"


def test_the_csv_names_the_group_and_the_winner_of_the_knockout(organizer):
    finish(organizer)
    organizer.start_knockout(2)
    score(organizer, 1, (97, 121))
    file = Ranking.of(organizer.lineup).file().decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(file)))
    assert [row["Knockout"] for row in rows] == ["", "Winner", "", "", ""]
    assert {(row["Group"], row["Date"]) for row in rows} == {("Club of 5", organizer.lineup.date)}


def test_a_night_that_runs_out_of_opponents_says_so(database, group):
    organizer = under_way(database, group, rounds=5)
    assert "not 5, as another would repeat a game" in organizer.check_off(organizer.here[:3])


def test_a_guest_is_a_new_person_even_if_another_group_has_that_name(database, organizer):
    club(database, ["Gus"])
    other = People(database).called("Gus")
    organizer.add_guest(" Gus ")
    assert (organizer.lineup.names[-1], other in organizer.here) == ("Gus", False)
    assert len(set(People(database).names.values())) == len(People(database).names)
    for name, cause in (("gus", "on the list"), ("ANN", "on the list"), (" ", "blank")):
        with pytest.raises(IllegalError, match=cause):
            organizer.add_guest(name)
    organizer.begin()
    assert list(organizer.roll.values())[-1] == "Gus (guest)"


def test_a_game_at_the_table_brings_its_result_and_any_correction(database, group, organizer):
    def pairing():
        return organizer.night.rounds[0].pairings[1]

    table = Table(database)
    table.resume(organizer.game_at_the_table(0, pairing(), dealer=1))
    agreement = table.game.agreement
    assert (agreement.tournament, agreement.dealer) == (True, 1)
    assert agreement.names == organizer.lineup.sides(pairing())
    table.do(Peg(0, 85))
    assert (organizer.refresh(), organizer.game_at_the_table(0, pairing()).id) == (
        "",
        table.saved.id,
    )
    table.do(Peg(1, 121))
    organizer = Organizer(database, group)
    assert organizer.refresh().endswith("121–85.")
    assert pairing().scores == (85, 121)
    table.undo()
    organizer.refresh()
    assert pairing().scores is None
    table.redo()
    organizer.refresh()
    table.saved.delete()
    organizer.refresh()
    assert pairing().scores == (85, 121)


def test_a_typed_result_overrules_the_table(database, organizer):
    game = organizer.game_at_the_table(0, organizer.night.rounds[0].pairings[0])
    score(organizer, 1, (121, 97))
    game.save(game.journal.add(Peg(1, 121)))
    organizer.refresh()
    assert organizer.night.rounds[0].pairings[0].scores == (121, 97)


def test_a_second_window_cannot_overwrite_a_result(database, group, organizer):
    score(Organizer(database, group), 1, (121, 97))
    with pytest.raises(IllegalError, match="another window"):
        score(organizer, 2, (121, 80))
    assert not organizer.undoable
    score(organizer, 2, (121, 80))
    assert len(nights_of(database, group)[0].night.results) == 2


def test_undo_never_brings_back_someone_who_was_deleted(database, organizer):
    organizer.delete(organizer.saved)
    delete_person(database, People(database).called("Ann"))
    organizer.refresh()
    assert not organizer.undoable


def test_a_season_adds_up_its_own_nights_without_their_knockouts(database, group):
    def played(*, new_season=False):
        organizer = under_way(database, group, rounds=5)
        finish(organizer)
        organizer.start_knockout(2)
        finish(organizer)
        organizer.start_a_season(new_season)
        return organizer

    nights = [Ranking.of(played().lineup) for _ in range(2)]
    seasons = played(new_season=True).seasons
    for each in seasons.ranking(1).placings:
        one, two = (p.earned for night in nights for p in night.placings if p.player == each.player)
        assert (each.earned, each.games, each.nights) == (Earnings.total((one, two)), 8, 2)
    assert [each.nights for each in seasons.ranking(2).placings] == [1] * len(CLUB)


def test_names_stay_text_in_csv_and_figures_stay_numbers(organizer):
    score(organizer, 1, (121, 90))
    lineup = replace(organizer.lineup, names=("=1+1", "-x", "@y", "+z", '=Zoë, "Z"'))
    heading, *rows = csv.reader(io.StringIO(Ranking.of(lineup).file().decode("utf-8-sig")))
    assert heading[:7] == ["Place", "Name", "Game points", "Won", "Spread", "Margins", "Played"]
    assert {row[1] for row in rows} == {f"'{name}" for name in lineup.names}
    assert (rows[0][2:7], rows[-1][4]) == (["3", "1", "31", "31", "1"], "-31")


def test_checking_someone_again_at_once_puts_every_table_back(organizer):
    score(organizer, 1, (121, 100))
    night, everyone = organizer.night, organizer.here
    leaver = organizer.saved.entrants[night.rounds[0].pairings[1].players[0]].person
    organizer.check_off([each for each in everyone if each != leaver])
    assert organizer.night.rounds[0] != night.rounds[0]
    assert organizer.check_off(everyone).endswith("The tables are as they were.")
    assert organizer.night == night


def test_a_correction_that_changes_who_qualifies_says_so(database):
    organizer = under_way(database, club(database, ["Ann", "Bob", "Cy", "Di"]), rounds=1)
    finish(organizer)
    organizer.start_knockout(2)
    assert score(organizer, 1, (121, 99), number=0).endswith("The knockout keeps its seeds.")
    risen = organizer.lineup.sides(organizer.night.rounds[0].pairings[0])[1]
    assert f"{risen} would now qualify" in score(organizer, 1, (99, 121), number=0)


@pytest.mark.parametrize(("loss", "decides"), [(116, False), (111, True)])
def test_margins_are_known_to_decide_a_place_only_when_they_do(loss, decides):
    games = [{"Ann": 121, "Bob": 116}, {"Ann": 116, "Bob": 121}]
    games += [{"Cy": 121, "Di": loss}, {"Cy": loss, "Di": 121}]
    assert Ranking("", "", standings(games, ["Ann", "Bob", "Cy", "Di"])).goes_by_margins == decides
