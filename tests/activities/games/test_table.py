"""Undo, redo, correction and reopening, against a plain list of the states passed through."""

import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from cribtutor.activities.games.table import Help, Table
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import Card, Rank
from cribtutor.rules.corrections import (
    cards_entered,
    with_card_before,
    with_points,
    with_rank,
    without_card,
)
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.game import Game
from cribtutor.rules.record.text import Record, read_record, write_record
from cribtutor.storage.games import SavedGame
from cribtutor.storage.history import past_games
from cribtutor.storage.people import People
from cribtutor.storage.recovery import open_database
from tests.games import random_agreement, use_table

seeds = st.integers(0, 10_000).map(Random)


class TableMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.table = Table(open_database(Path(self.folder.name)))

    def teardown(self):
        self.table.database.close()
        self.folder.cleanup()

    @initialize(rng=seeds)
    def agree(self, rng):
        self.table.start(random_agreement(rng))
        self.table.set_help(Help.REFEREE)
        self.states = list(self.table.journal.states)
        self.place = len(self.states) - 1

    def changed(self, before):
        """Giving the last suit of a claimed hand also pegs it, which is two steps."""
        journal = self.table.journal
        for done in range(before.done + 1, journal.done + 1) if journal is not before else ():
            self.place += 1
            self.states[self.place :] = [journal.restored(journal.edits, done).game]

    @rule(rng=seeds)
    def play(self, rng):
        for _ in range(8):
            before = self.table.journal
            use_table(self.table, rng)
            if self.table.journal.done < before.done:
                self.place -= 1
            else:
                self.changed(before)

    @precondition(lambda self: self.table.game.log)
    @rule(rng=seeds)
    def correct(self, rng):
        journal = self.table.journal
        entry = rng.choice(journal.game.log)
        cards = cards_entered(journal, entry.deal)
        with suppress(CribbageError):
            laid = [each for each in cards if each.pile == "play"]
            if laid and rng.random() < 0.4:
                entered, card = rng.choice(laid), Card(rng.choice(list(Rank)))
                mend = rng.choice((without_card, partial(with_card_before, card=card)))
                self.table.change(mend(journal, entered))
            elif cards and rng.random() < 0.5:
                self.table.change(with_rank(journal, rng.choice(cards), rng.choice(list(Rank))))
            else:
                self.table.change(with_points(journal, entry, rng.choice((0, 5, 60))))
        self.changed(journal)

    @rule()
    def undo(self):
        before = self.table.journal
        self.table.undo()
        self.place -= self.table.journal is not before

    @rule()
    def redo(self):
        self.table.redo()
        self.place = min(self.place + 1, len(self.states) - 1)

    @precondition(lambda self: self.table.game.log)
    @rule()
    def reopen(self):
        old = self.table
        old.database.close()
        self.table = Table(open_database(Path(self.folder.name)))
        if old.game.over:
            self.table.resume(SavedGame.load(self.table.database, old.saved.id))
        assert self.table.journal == old.journal

    @invariant()
    def is_where_it_should_be(self):
        game = self.table.game
        assert game == self.states[self.place]
        assert game == Game.new(game.agreement).after(*self.table.journal.counted)

    @rule()
    def round_trips(self):
        assert read_record(write_record(Record(self.table.journal))).journal.game == self.table.game


TestTable = TableMachine.TestCase
TestTable.settings = settings(max_examples=15, stateful_step_count=30)


@pytest.fixture
def mid_match(database):
    table = Table(database)
    table.start(Agreement(("Ann", "Bobb"), target=61, muggins=True, match=7))
    for _ in range(3):
        table.peg(0, 24)
    table.next_game()
    table.peg(1, 5)
    return table


def test_deleting_the_game_on_the_table_keeps_what_was_agreed(mid_match, database):
    mid_match.saved.delete()
    fresh = Table(database)
    assert (fresh.game.agreement, fresh.saved.match) == (
        mid_match.game.agreement,
        mid_match.saved.match,
    )
    assert fresh.game.ledger.scores == (0, 0)


def test_retyping_a_name_keeps_the_game_and_the_match(mid_match, database):
    mid_match.rename_players(("ann", "Bob"))
    assert (mid_match.game.ledger.scores, mid_match.game.agreement.standing) == ((0, 5), (2, 0))
    assert {game.summary.players for game in past_games(database)} == {("Ann", "Bob")}
    assert People(database).to_offer == ["Ann", "Bob", "Learner"]


def test_a_new_game_between_the_same_people_can_carry_on_their_match(mid_match):
    match_id, again = mid_match.saved.match, Agreement(("bobb", "ANN"), match=7)
    assert mid_match.standing_for(replace(again, names=("Bobb", "Cy"))) == ()
    mid_match.start(again, carry_on=True)
    assert (mid_match.game.agreement.standing, mid_match.saved.match) == ((0, 2), match_id)
    mid_match.start(again)
    assert (mid_match.game.agreement.standing, mid_match.saved.match == match_id) == ((), False)
