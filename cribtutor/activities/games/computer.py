"""The computer's side of a game: it deals, cuts and plays until the learner is needed."""

import secrets
from random import Random

from cribtutor.activities.games.decisions import thrown_by, view_for
from cribtutor.coach.levels import Level
from cribtutor.coach.players import choose_card, choose_throw
from cribtutor.learning.counting.overlooking import odds_of_each
from cribtutor.learning.sheets import codes
from cribtutor.rules.actions import Action, Call, Cut, Deal, Muggins, Throw
from cribtutor.rules.cards import DECK, Cards
from cribtutor.rules.claiming import Earned, goes_without_saying
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Edit, Journal
from cribtutor.rules.play import GO
from cribtutor.rules.round import Phase, deal_out
from cribtutor.rules.show import HAND_SIZE, Hand, count

LEARNER, COMPUTER = 0, 1
# Under a pile or beside a peg there is no room for the whole name.
SHORT_NAMES = ("You", "Computer")
_MISCOUNTS = 1 / 3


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
        return _for_points_due(game, game.due)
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


def _for_points_due(game: Game, due: Earned) -> Action | None:
    """The learner claims their own points, and checks the computer's counts but not its cards."""
    if due.seat == COMPUTER and due.hand:
        return Call(computers_count(game, due.hand)) if due.claimed is None else None
    if due.seat == COMPUTER:
        return Call(due.points) if due.claimed is None else Muggins()
    if due.claimed is not None:
        return Muggins(COMPUTER, due.points - due.claimed)
    return Call(due.points) if goes_without_saying(due, game.round.play) else None


def computers_count(game: Game, hand: Hand) -> int:
    """When it makes its own claims, it sometimes overlooks a combination, as a person would."""
    show, rng = count(hand), Random(f"{game.agreement.shuffle}/{hand}")
    if not show.total or rng.random() >= _MISCOUNTS:
        return show.total
    return show.total - rng.choices(show.combinations, odds_of_each(show.combinations))[0].points


def _deck(game: Game) -> Cards:
    """Cards go by role, so changing who deals first swaps the seats for the whole game."""
    return tuple(Random(f"{game.agreement.shuffle}/{game.deal}").sample(DECK, len(DECK)))
