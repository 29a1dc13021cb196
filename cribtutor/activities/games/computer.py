"""The computer's side of a game: it deals, cuts and plays until the learner is needed."""

import secrets
from random import Random

from cribtutor.activities.games.decisions import thrown_by, view_for
from cribtutor.coach.levels import Level
from cribtutor.coach.players import choose_card, choose_throw
from cribtutor.learning.sheets import codes
from cribtutor.rules.actions import Action, Cut, Deal, Muggins, Throw
from cribtutor.rules.cards import DECK, Cards
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Edit, Journal
from cribtutor.rules.play import GO
from cribtutor.rules.round import Phase, deal_out
from cribtutor.rules.show import HAND_SIZE

LEARNER, COMPUTER = 0, 1


def new_shuffle() -> str:
    return codes.write_code([secrets.randbelow(codes.BASE) for _ in range(codes.LENGTH)])


def can_take_its_seat(journal: Journal) -> bool:
    """A record may name the computer, and yet not say which cards it holds."""
    game = journal.game
    if game.agreement.computer not in list(Level):
        return False
    if game.round.play and game.round.starter is None:
        return False
    if game.over or (game.phase is Phase.DEAL and not game.round.seen):
        return True
    in_deal = (each.action for each in journal.applied() if each.before.deal == game.deal)
    deals = (action for action in in_deal if isinstance(action, Deal))
    return any(all(card.suit for hand in deal.hands for card in hand) for deal in deals)


def answered(journal: Journal, *actions: Action) -> Journal:
    """The learner's actions and all that follows from them, as one step to undo."""
    start, ahead = journal.game.applied, journal.add(*actions) if actions else journal
    while action := _automatic(ahead):
        ahead = ahead.add(action)
    return journal.edit(Edit(start, ahead.actions[start:]))


def _automatic(journal: Journal) -> Action | None:
    game = journal.game
    cards, level = game.round, Level(game.agreement.computer)
    if game.due:
        claimed = game.due.claimed
        return None if claimed is None else Muggins(COMPUTER, game.due.points - claimed)
    match game.phase:
        case Phase.DEAL:
            (pones, dealers), _ = deal_out(_deck(game))
            return Deal((dealers, pones) if cards.dealer == LEARNER else (pones, dealers))
        case Phase.THROW if len(cards.hands[LEARNER]) == HAND_SIZE:
            return Throw(COMPUTER, choose_throw(level, view_for(game, COMPUTER)))
        case Phase.CUT:
            _, starter = deal_out(_deck(game))
            # The hands in a record may not have come from its shuffle.
            return Cut(next(card for card in (starter, *_deck(game)) if card not in cards.seen))
        case Phase.PLAY if cards.play and cards.play.must_go:
            return GO
        case Phase.PLAY if cards.play and cards.play.turn == COMPUTER:
            thrown = thrown_by(journal, COMPUTER, game.deal)
            return choose_card(level, view_for(game, COMPUTER, thrown))
    return None


def _deck(game: Game) -> Cards:
    """Cards go by role, so changing who deals first swaps the seats for the whole game."""
    return tuple(Random(f"{game.agreement.shuffle}/{game.deal}").sample(DECK, len(DECK)))
