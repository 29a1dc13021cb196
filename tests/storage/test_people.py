import pytest

from cribtutor.activities.games.table import Table
from cribtutor.activities.games.versus import Versus
from cribtutor.activities.practice.progress import read_portfolio
from cribtutor.coach.levels import Level
from cribtutor.learning.schedule.knowledge import Attempt
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.errors import CribbageError
from cribtutor.storage.attempts import attempts_of, log_attempt
from cribtutor.storage.bookmarks import Bookmarks
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import Rivalry, averages, head_to_head, past_games
from cribtutor.storage.people import People
from cribtutor.storage.portfolios import add_portfolio, delete_person, merge_people, portfolio_of
from tests.learners import START
from tests.samples import DATA, find_lesson
from tests.saved_data import games_by_id, opened
from tests.versus import CODE, play_on


@pytest.fixture
def used(home):
    with opened(home) as database:
        yield database


def everything(database):
    people = People(database)
    portfolios = {person: portfolio_of(database, person) for person in people.names}
    return portfolios, past_games(database), head_to_head(database), averages(database)


def test_a_name_typed_another_way_is_the_same_person(database):
    table = Table(database)
    for name in ("Éva", " E\u0301VA "):
        table.start(Agreement((name, "Tom"), start=(120, 0)))
        table.peg(0, 1)
    assert table.game.agreement.names == ("Éva", "Tom")
    assert [(each.name, each.games) for each in averages(database)] == [("Tom", 2), ("Éva", 2)]
    assert head_to_head(database)[0] == Rivalry("Éva", "Tom", 2, 0, 2, 0)


def test_a_new_name_shows_everywhere_and_can_be_undone(used):
    people, before = People(used), everything(used)
    undo = people.rename(people.called("Tom"), "Tam")
    assert "Tom" not in repr(everything(used))
    assert Table(used).game.agreement.names == Table(used).last_agreed.names == ("Gran", "Tam")
    undo()
    assert everything(used) == before


def test_a_name_that_is_taken_is_refused(used):
    people = People(used)
    with pytest.raises(CribbageError, match="merge them"):
        people.rename(people.called("Tom"), "ÉVA")


def test_merging_joins_games_and_progress(used):
    people = People(used)
    tom, thomas = people.called("Tom"), people.called("Thomas")
    merge_people(used, tom, thomas)
    assert (people.current, people.called("tom")) == (thomas, thomas)
    assert len(portfolio_of(used, thomas).attempts) == 40
    assert Rivalry("Éva", "Thomas", 2, 1, 0, 1) in head_to_head(used)
    assert Table(used).saved.person_in(1) == thomas


def test_undoing_a_merge_parts_them_and_keeps_what_was_done_since(used):
    people = People(used)
    twin = add_portfolio(used, read_portfolio(DATA / "learner-format-1.json"))
    tom, before = people.called("Tom"), everything(used)
    undo = merge_people(used, twin, tom)
    assert len(attempts_of(used, tom)) == 43
    undo()
    assert everything(used) == before
    undo = merge_people(used, twin, tom)
    log_attempt(used, tom, Attempt("since", START, "pairs", True))
    Bookmarks(used, tom).mark(find_lesson("runs"), 2)
    undo()
    assert [len(attempts_of(used, person)) for person in (tom, twin)] == [41, 3]
    assert Bookmarks(used, tom).step(find_lesson("runs")) == 2


def test_two_who_played_each_other_cannot_be_merged(used):
    people = People(used)
    with pytest.raises(CribbageError, match="sat in the same game"):
        merge_people(used, people.called("Tom"), people.called("Éva"))


def test_a_deleted_person_leaves_their_games_and_can_be_brought_back(used):
    people, before = People(used), everything(used)
    undo = delete_person(used, people.called("Éva"))
    assert (people.called("Éva"), len(games_by_id(used))) == (None, 10)
    undo()
    assert everything(used) == before


def test_the_only_person_can_be_deleted_and_brought_back(database):
    before = People(database).names
    delete_person(database, People(database).current)()
    assert People(database).names == before


def test_a_game_counts_for_the_learner_who_began_it(database):
    people = People(database)
    first, versus = people.current, Versus.start(database, Level.BEGINNER, shuffle=CODE)
    play_on(versus)
    people.choose(second := people.add("Bo"))
    assert Versus.unfinished(database) is None
    resumed = Versus.resumed(SavedGame.load(database, versus.saved.id))
    assert resumed.notice.startswith("This game is Learner’s")
    play_on(resumed)
    assert [len(attempts_of(database, person)) for person in (first, second)] == [2, 0]
    play_on(Versus.start(database, Level.BEGINNER))
    people.choose(first)
    assert Versus.unfinished(database).saved.id == versus.saved.id
