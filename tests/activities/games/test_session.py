"""What the table and the game against the computer have in common."""

import pytest

from cribtutor.activities.games.computer import LEARNER
from cribtutor.activities.games.table import Help, Table
from cribtutor.activities.games.versus import Versus
from cribtutor.coach.levels import Level
from cribtutor.rules.cards import Card, labels
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.notation import parse_play
from cribtutor.rules.play import GO
from tests.versus import CODE


@pytest.fixture
def table(database):
    table = Table(database)
    table.set_help(Help.REFEREE)
    return table


def test_the_referee_takes_cards_with_or_without_suits_and_gos(table):
    for given in parse_play("5H JH QH 9 go go"):
        table.prompt.take(given)
    cards = table.game.round
    assert (str(cards.starter), labels(e.card for e in cards.play.played)) == ("5H", "J♥ Q♥ 9")
    assert table.game.ledger.scores == (0, 1)


@pytest.mark.parametrize(("given", "name"), [(GO, "Go"), (4, "4")])
def test_what_a_prompt_does_not_take_is_refused_by_name(table, given, name):
    with pytest.raises(IllegalError, match=f"^{name} was not entered. First: .* the starter?"):
        table.prompt.take(given)
    assert not table.can_undo


def test_against_the_computer_a_rank_stands_for_the_card_in_the_hand(database):
    versus = Versus.start(database, Level.BEGINNER, shuffle=CODE)
    *kept, one, other = versus.view.hand
    for card in (kept[0], kept[0], one, Card(other.rank)):
        versus.prompt.take(card)
    assert versus.prompt.picked == (one, other)
    versus.prompt.options[0].choose()
    versus.advance()
    versus.prompt.take(Card(kept[1].rank))
    versus.advance()
    assert versus.game.round.play.laid_by(LEARNER) == (kept[1],)
    with pytest.raises(IllegalError, match="starter is never played"):
        versus.prompt.take(versus.game.round.starter)
