"""Following real cards as they are entered: the cut, the play, and a renege that they reveal."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.referee import SKIP
from cribtutor.activities.games.session import Entering, GameSession
from cribtutor.activities.games.views import starter_view
from cribtutor.activities.scene import Pile, Spread
from cribtutor.rules.actions import Crib, Cut, CutLater, Kept, Renege, Skip, Source
from cribtutor.rules.cards import Card, listed_labels
from cribtutor.rules.corrections import (
    Entered,
    cards_entered,
    with_card_before,
    with_rank,
    without_card,
)
from cribtutor.rules.journal import Journal
from cribtutor.rules.play import GO, Move, Play, gos_to_end
from cribtutor.rules.renege import RENEGE_POINTS, FalseGo
from cribtutor.rules.round import Phase, Round
from cribtutor.rules.rulebook import Rule, rules_behind
from cribtutor.rules.words import counted, shortened

_GO_RULES = (Rule.PLAY, Rule.GO, Rule.RESET)


class DealProgress(Struct, frozen=True):
    """The parts of a deal by name, and the place of the one that it has reached."""

    names: tuple[str, ...]
    current: int


def deal_progress(
    session: GameSession, entering: Entering | None, *, refereed: bool
) -> DealProgress:
    game, claimed = session.ahead, session.unseen_count
    cards, names = game.round, game.agreement.names
    earned = (game.due if game.due and game.due.hand else None) or (claimed and claimed.earned)
    # After a crib the deal has already passed, but its count may still be on the screen.
    dealer = earned.seat if earned and earned.source is Source.CRIB else cards.dealer
    order = [(dealer + 1 + step) % cards.players for step in range(cards.players)]
    if entering:
        current = 2 + (cards.players if entering.crib else order.index(entering.seat))
    elif earned and earned.hand:
        current = 2 + (cards.players if earned.hand.crib else order.index(earned.seat))
    elif cards.phase is Phase.SHOW and not game.due:
        current = 2 + cards.shown
    else:
        current = int(cards.play is not None or not refereed)
    return DealProgress(
        ("Cut", "The play", *(f"{shortened(names[seat], 10)}’s hand" for seat in order), "Crib"),
        current,
    )


def cut_prompt(session: GameSession) -> Prompt:
    game = session.ahead
    dealer, pone = (game.agreement.names[seat] for seat in (game.round.dealer, game.round.pone))
    asked = Prompt(
        "What was the starter?",
        (Rule.HEELS,),
        starter_view(game),
        take_card=lambda card: session.do(Cut(card)),
    )
    if game.round.play:
        return asked
    later = Option("Give it later", "L", partial(session.do, CutLater()))
    return replace(
        asked, text=f"{dealer} deals and {pone} cuts. What is the starter?", options=(later,)
    )


def play_prompt(session: GameSession) -> Prompt:
    game, too_high, view = session.ahead, session.pending.too_high, session.play_view
    play, starter = view.play, game.round.starter
    if session.pending.glimpsed:
        return glimpse_prompt(session, session.pending.glimpsed)
    if too_high:
        return Prompt(
            f"{too_high.label} on {play.total} would pass 31. Was there a go?",
            (*_GO_RULES, Rule.LAST_CARD),
            view,
            (
                Option("No, wrong card", "N", session.undo),
                Option("Yes: nobody could play", ENTER, partial(_go_then, session, too_high)),
            ),
        )

    def take_card(card: Card) -> None:
        """One go is enough: after it, a card that does not fit leads the next series."""
        if play.fits(card):
            session.do(card)
        elif play.said_go:
            _go_then(session, card)
        else:
            session.note(too_high=card)

    def mend(place: int) -> None:
        laid = [each for each in cards_entered(session.journal, game.deal) if each.pile == "play"]
        session.note(mending=laid[place] if place < len(laid) else None)

    cut = f" The starter is {starter.label}." if starter and not play.played else ""
    return Prompt(
        f"{game.agreement.names[play.turn]} to play.{cut}",
        (*_GO_RULES, *rules_behind(Source.PLAY)),
        view,
        (Option("On to the counts", SKIP, partial(session.do, Skip())),),
        take_card,
        partial(session.do, GO) if play.go_is_possible else None,
        tap=mend,
    )


def ways_to_lay(play: Play, card: Card) -> dict[int, tuple[Move, ...]]:
    """By each seat that could lay this card next, the moves up to it. Nobody has said their go."""
    gos: tuple[Move, ...] = () if play.fits(card) else gos_to_end(play)
    for go in gos:
        play = play.apply(go)[0]
    ways = {play.turn: (*gos, card)}
    while play.go_is_possible and (play := play.apply(GO)[0]).series:
        gos += (GO,)
        ways[play.turn] = (*gos, card)
    return ways


def glimpse_prompt(session: GameSession, card: Card) -> Prompt:
    """For a card that a camera saw, if it is unsure which it was, or whose."""
    names, view = session.game.agreement.names, session.play_view
    ways = ways_to_lay(view.play, card).items()
    players = (
        Option(f"Yes, by {shortened(names[seat])}", key, partial(session.do, *moves))
        for (seat, moves), key in zip(ways, "YUVW", strict=False)
    )
    return Prompt(
        f"Was the {card.label} played? If it was another card, enter that.",
        _GO_RULES,
        view,
        (*players, Option("No", "N", session.cancel)),
        lambda other: session.note(glimpsed=other),
    )


def mending_prompt(session: GameSession, entered: Entered) -> Prompt:
    """For a card that has been tapped."""
    journal, name = session.journal, entered.card.rank.word
    in_the_play = entered.pile == "play" and session.ahead.phase is Phase.PLAY
    view = session.play_view if in_the_play else Spread(((Pile(entered.pile, (entered.card,)),),))
    asked = Prompt("", (), view, (Option("Leave it", "L", session.cancel),))
    if session.pending.inserting:
        return replace(
            asked,
            text=f"Which card came before the {name}?",
            take_card=lambda card: session.change(with_card_before(journal, entered, card)),
        )
    remove = Option("Remove it", "R", lambda: session.change(without_card(journal, entered)))
    insert = Option("One came before it", "B", partial(session.note, inserting=True))
    return replace(
        asked,
        text=f"What should the {name} have been?",
        options=(remove, insert, *asked.options) if in_the_play else asked.options,
        take_card=lambda card: session.change(with_rank(journal, entered, card.rank)),
    )


def mend_in_the_show(session: GameSession, place: int) -> None:
    """A card that is tapped in a hand may have been entered in the play, or at the cut."""
    journal, cards = session.journal, session.ahead.round
    shown = (*cards.showing, *session.pending.cards)
    entered = cards_entered(journal, session.ahead.deal)
    if place >= len(shown):
        session.note(mending=next(each for each in entered if each.pile == "starter"))
    elif place >= len(cards.showing):
        typed, at = session.pending.cards, place - len(cards.showing)
        session.note(cards=typed[:at] + typed[at + 1 :])
    else:
        own = (each for each in entered if _is_being_shown(journal, each, cards))
        session.note(mending=next((e for e in own if e.card.rank is shown[place].rank), None))


def _is_being_shown(journal: Journal, entered: Entered, cards: Round) -> bool:
    match journal.actions[entered.action]:
        case Crib():
            return cards.showing_crib
        case Kept(seat):
            return not cards.showing_crib and seat == cards.shower
        case Card():
            moved = journal.states[entered.action + 1].moved
            return not cards.showing_crib and moved is not None and moved.seat == cards.shower
    return False


def _go_then(session: GameSession, card: Card) -> None:
    """Everyone still in says go, and the card leads the next series."""
    session.do(*gos_to_end(session.play_view.play), card)


def renege_prompt(session: GameSession, found: FalseGo, waive: Callable[[], None]) -> Prompt:
    name = session.game.agreement.names[found.go.play.turn]
    rulings = (
        Option(
            f"{counted(cards, 'card')}: {RENEGE_POINTS * cards} points",
            key,
            partial(session.do, Renege(cards)),
        )
        for key, cards in zip("RUV", found.could_have_played, strict=False)
    )
    held = listed_labels(found.cards)
    return Prompt(
        f"A renege: {name} said go on {found.go.play.total}, but held {held}. "
        "Go back, with a penalty for each card that would have fitted?",
        (Rule.RENEGE,),
        session.play_view,
        (*rulings, Option("Play on", "P", waive)),
    )
