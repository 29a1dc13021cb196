from random import Random

import pytest

from cribtutor.activities.aloud.bulletin import Sound
from cribtutor.activities.games.table import Help, Table
from cribtutor.activities.games.versus import Versus
from cribtutor.coach.levels import Level
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.notation import parse_cards
from cribtutor.storage.settings import Speech
from tests.games import random_agreement, use_table
from tests.versus import CODE, play_on


def voice(bulletin):
    return " ".join(phrase.words for phrase in bulletin.spoken(Speech.CALLS))


@pytest.fixture
def table(database):
    table = Table(database)
    table.start(Agreement(("Ann", "Bob")))
    return table


def lay(table, reporter, cards):
    for card in parse_cards(cards):
        reporter.news()
        table.prompt.take(card)
    return reporter.news()


def test_the_voice_calls_each_card_and_score(table):
    table.set_help(Help.REFEREE)
    reporter = table.reporter()
    assert voice(lay(table, reporter, "J")) == (
        "The starter is jack. Ann pegs 2: his heels. Ann on 2, Bob on 0."
    )
    assert voice(lay(table, reporter, "7")) == "7."
    bulletin = lay(table, reporter, "8")
    assert voice(bulletin) == "Fifteen for 2. Ann on 4, Bob on 0."
    assert bulletin.sounds == (Sound.CARD, Sound.PEG)
    assert "Ann plays 8, making 15. Fifteen for 2." in bulletin.for_a_screen_reader
    assert voice(lay(table, reporter, "8")) == "23. Pair for 2. Ann on 4, Bob on 2."
    table.undo()
    bulletin = reporter.news()
    assert (voice(bulletin), bulletin.sounds) == ("Taken back. Ann on 4, Bob on 0.", ())


def test_under_muggins_nothing_gives_away_what_a_card_scored(table):
    table.start(Agreement(("Ann", "Bob"), muggins=True))
    table.set_help(Help.REFEREE)
    reporter = table.reporter()
    bulletin = lay(table, reporter, "2 7 8")
    assert (voice(bulletin), bulletin.sounds) == ("", (Sound.CARD,))
    for heard in (bulletin.for_a_screen_reader, reporter.whole().for_a_screen_reader):
        assert "The running total is 15" in heard
        assert "for 2" not in heard
    table.prompt.claims[0].choose()
    bulletin = reporter.news()
    assert "Ann pegs 1" in voice(bulletin)
    assert "ifteen" not in voice(bulletin) + bulletin.for_a_screen_reader
    assert Sound.RIGHT not in bulletin.sounds


def test_a_card_that_makes_31_is_told_with_its_series_until_it_is_called(table):
    table.start(Agreement(("Ann", "Bob"), muggins=True))
    table.set_help(Help.REFEREE)
    heard = lay(table, table.reporter(), "2 K Q 7 4").for_a_screen_reader
    assert "On the table: king, queen, seven, four. The running total is 31." in heard


def test_a_hand_is_not_counted_aloud_before_its_player_has_claimed(table):
    table.set_calling(0, True)
    table.count_a_hand(0)
    reporter = table.reporter()
    bulletin = lay(table, reporter, "2 3 7 8 8")
    assert voice(bulletin) == ""
    assert "What do you count?" in bulletin.for_a_screen_reader
    table.prompt.take(4)
    table.prompt.options[-1].choose()
    assert "Ann claimed 4, but it is 6 points." in voice(reporter.news())


def test_every_change_of_score_is_heard_whatever_is_done_at_the_table(table):
    rng = Random(1)
    table.start(random_agreement(rng))
    table.set_help(Help.REFEREE)
    reporter = table.reporter()
    reporter.news()
    for _ in range(120):
        before = table.game.ledger.scores
        use_table(table, rng)
        bulletin, scores = reporter.news(), table.game.ledger.scores
        for heard in (voice(bulletin), bulletin.for_a_screen_reader) * (scores != before):
            assert all(str(score) in heard for score in scores)


def test_a_screen_reader_gets_the_computers_moves_together_and_never_its_hand(database):
    versus = Versus.start(database, Level.BEGINNER, shuffle=CODE)
    reporter, heard = versus.reporter(), ""
    while versus.beat.game.deal == 1 and not versus.pending.seen:
        bulletin = reporter.news()
        assert not (versus.is_behind and bulletin.for_a_screen_reader)
        heard += bulletin.for_a_screen_reader
        cards = versus.beat.game.round
        theirs = cards.play.held_by(1) if cards.play else cards.hands[1]
        assert [card for card in theirs if card.name in heard] == []
        play_on(versus)
    assert [
        each for each in cards.play.played if f"the {each.card.name}, making" not in heard
    ] == []


def test_the_voice_leaves_the_learner_to_call_their_own_card(database):
    versus = Versus.start(database, Level.BEGINNER, shuffle=CODE, calling=True)
    reporter = versus.reporter()
    while not versus.prompt.take_number:
        reporter.news()
        play_on(versus)
    bulletin = reporter.news()
    assert (voice(bulletin), bulletin.sounds) == ("", (Sound.CARD,))
    assert "What does your card score?" in bulletin.for_a_screen_reader


@pytest.mark.parametrize("name", ["Sam K", "Sam K.", "A. K. Day", "Q"])
def test_an_initial_is_not_read_as_a_card_or_as_the_end_of_a_sentence(table, name):
    table.start(Agreement((name, "Sam")))
    table.set_help(Help.REFEREE)
    reporter = table.reporter()
    assert f"{name} deals and Sam cuts." in reporter.whole().for_a_screen_reader
    assert voice(lay(table, reporter, "J")) == (
        f"The starter is jack. {name} pegs 2: his heels. {name} on 2, Sam on 0."
    )
    assert f"{name} to play." in lay(table, reporter, "7").for_a_screen_reader
