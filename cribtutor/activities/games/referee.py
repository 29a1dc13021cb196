"""The referee, who walks a deal: the cut, the play, then each count in order."""

from dataclasses import dataclass, replace
from functools import partial

from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.table import Table
from cribtutor.activities.games.views import (
    counted_view,
    latest_view,
    play_view,
    show_label,
    starter_view,
)
from cribtutor.activities.narrator import GO_RULE, RULES, claim_outcome
from cribtutor.learning.counting.suits import SuitQuestion, next_suit_question
from cribtutor.rules.actions import (
    Action,
    Call,
    Count,
    Crib,
    Cut,
    Kept,
    Muggins,
    Renege,
    Skip,
    Source,
)
from cribtutor.rules.cards import Card, Cards, Rank, Suit, require_one_deck
from cribtutor.rules.events import Earned, believable
from cribtutor.rules.game import Game
from cribtutor.rules.play import GO, Move
from cribtutor.rules.renege import RENEGE_POINTS
from cribtutor.rules.round import Phase
from cribtutor.rules.show import HAND_SIZE, STARTER_PLACE, count, spoken_total
from cribtutor.rules.words import counted, listed, shortened

# Not S, which people type for spades.
SKIP = "X"


@dataclass(frozen=True, slots=True)
class DealProgress:
    names: tuple[str, ...]
    current: int


def progress(table: Table) -> DealProgress:
    game = table.game
    cards, names, earned = game.round, game.agreement.names, game.due or _unseen_count(table)
    # After a crib the deal has already passed, but its count may still be on the screen.
    dealer = earned.seat if earned and earned.source is Source.CRIB else cards.dealer
    order = [(dealer + 1 + step) % cards.players for step in range(cards.players)]
    if earned and earned.hand:
        current = 2 + (cards.players if earned.hand.crib else order.index(earned.seat))
    elif cards.phase is Phase.SHOW and not earned:
        current = 2 + cards.shown
    else:
        current = int(cards.play is not None)
    return DealProgress(
        ("Cut", "The play", *(f"{shortened(names[seat], 10)}’s hand" for seat in order), "Crib"),
        current,
    )


def prompt(table: Table) -> Prompt:
    game = table.game
    if game.due:
        return _claim(table, game.due) if game.due.claimed is None else _muggins(table, game.due)
    if earned := _unseen_count(table):
        onward = Option("Go on", ENTER, partial(table.note, seen=True))
        view = counted_view(game, earned)
        view = replace(view, chart=table.diagnosis.marked(view.chart))
        return Prompt(claim_outcome(game, earned), RULES[earned.source], view, (onward,))
    if game.phase is Phase.SHOW:
        asked = counting(table)
    else:
        asked = _playing(table) if game.phase is Phase.PLAY else _cutting(table)
    return replace(asked, text=f"{_news(game)} {asked.text}".strip())


def renege(table: Table) -> Prompt | None:
    game, found = table.game, table.game.false_go
    if found is None or (found.go, found.cards) in table.reneges_waived:
        return None
    name = game.agreement.names[found.go.play.turn]
    rulings = (
        Option(
            f"{counted(cards, 'card')}: {RENEGE_POINTS * cards} points",
            "RUV"[place],
            partial(table.do, Renege(cards)),
        )
        for place, cards in enumerate(found.could_have_played[:3])
    )
    waive = Option("Play on", "P", partial(table.reneges_waived.add, (found.go, found.cards)))
    held = listed(card.label for card in found.cards)
    return Prompt(
        f"A renege: {name} said go on {found.go.play.total}, but held {held}. "
        "Go back, with a penalty for each card that would have fitted?",
        RULES[Source.RENEGE],
        play_view(game, hide_score=bool(game.due)),
        (*rulings, waive),
    )


def _unseen_count(table: Table) -> Earned | None:
    earned = table.game.settled
    claimed_count = earned and earned.hand and earned.claimed is not None
    return earned if claimed_count and not table.draft.seen else None


def _news(game: Game) -> str:
    """What the scratchpad or chart does not already show about the latest action."""
    earned, play = game.settled, game.round.play
    if earned and earned.claimed is not None and not earned.hand:
        return claim_outcome(game, earned)
    if earned and play and play.finished and not earned.hand:
        return f"{play.played[-1].call}."
    heels = game.log and game.log[-1].source is Source.HEELS and play and not play.played
    return f"His heels: 2 to {game.agreement.names[game.round.dealer]}." if heels else ""


def _cutting(table: Table) -> Prompt:
    game = table.game
    dealer, pone = (game.agreement.names[seat] for seat in (game.round.dealer, game.round.pone))
    return Prompt(
        f"{dealer} deals and {pone} cuts. What is the starter? (Type T for a ten.)",
        RULES[Source.HEELS],
        starter_view(game),
        take_card=lambda rank: table.do(Cut(Card(rank))),
    )


def _playing(table: Table) -> Prompt:
    game, too_high = table.game, table.draft.too_high
    view = play_view(game)
    play = view.play
    if too_high:
        return Prompt(
            f"{too_high.label} on {play.total} would pass 31. Was there a go?",
            GO_RULE,
            view,
            (
                Option("No, wrong card", "N", table.undo),
                Option("Yes: nobody could play", ENTER, partial(_go_then, table, too_high)),
            ),
        )

    def take_card(rank: Rank) -> None:
        if play.fits(Card(rank)):
            table.do(Card(rank))
        else:
            table.note(too_high=Card(rank))

    assert game.round.starter is not None
    going = Option("Go", "G", partial(table.do, GO))
    skipping = Option("Skip to the show", SKIP, partial(table.do, Skip()))
    return Prompt(
        f"{game.agreement.names[play.turn]} to play. The starter is {game.round.starter.label}.",
        f"{RULES[Source.PLAY]} {GO_RULE}",
        view,
        (going,) if play.go_is_possible else () if play.played else (skipping,),
        take_card,
    )


def _go_then(table: Table, card: Card) -> None:
    """Everyone still in says go, and the card leads the next series."""
    game = table.game
    moves: list[Move] = []
    while game.round.play and game.round.play.series:
        moves.append(GO)
        game = game.after(GO)
    table.do(*moves, card)


def _claim(table: Table, due: Earned) -> Prompt:
    game = table.game
    what = f"the {due.source}" if due.hand else "that"
    nothing = Option("Nothing", ENTER, partial(table.do, Call(0)))
    return Prompt(
        f"{game.agreement.names[due.seat]}, what do you claim for {what}?",
        RULES[due.source],
        latest_view(game),
        (nothing,),
        take_number=lambda points: table.do(Call(believable(points, in_the_show=bool(due.hand)))),
    )


def _muggins(table: Table, due: Earned) -> Prompt:
    game, names = table.game, table.game.agreement.names
    opponents = game.opponents(due.seat)
    caller = opponents[0] if len(opponents) == 1 else table.draft.muggins_caller
    waive = Option("No muggins", ENTER, partial(table.do, Muggins()))
    asked = Prompt(
        f"{names[due.seat]} claimed {due.claimed}.", RULES[Source.MUGGINS], latest_view(game)
    )
    if caller is None:
        callers = (
            Option(shortened(names[seat]), key, partial(table.note, muggins_caller=seat))
            for seat, key in zip(opponents, "LR", strict=True)
        )
        return replace(asked, text=f"{asked.text} Who calls muggins?", options=(*callers, waive))
    side = game.agreement.side_names[game.side(caller)]
    return replace(
        asked,
        text=f"{asked.text} {side}: to call muggins, give the points missed.",
        options=(waive,),
        take_number=lambda points: table.do(
            Muggins(caller, believable(points, in_the_show=bool(due.hand)))
        ),
    )


def counting(table: Table) -> Prompt:
    game, cards = table.game, table.game.round
    source = Source.CRIB if cards.showing_crib else Source.HAND
    label = show_label(game, cards.shower, crib=cards.showing_crib)
    if len(cards.showing) < HAND_SIZE:
        return _entering(table, label, RULES[source])
    seat, hand = cards.next_show()
    total, calling = count(hand).total, seat in game.callers
    view = counted_view(game, Earned(seat, total, source, "", hand), revealed=not calling)
    asked = Prompt(f"{label} is {total}.", RULES[source], view)
    if calling and table.draft.claim is None:
        # The claim comes first, or asking for a suit would point at the flush or nobs.
        return replace(
            asked, text=f"{label}. What do you count?", take_number=partial(_count_claimed, table)
        )
    question = next_suit_question(hand)
    if question is None:
        return replace(asked, options=(Option(f"Peg {total}", ENTER, partial(_count, table)),))
    suits = (_suit_option(table, question, suit) for suit in question.suits)
    neither = f"{question.neither}{'' if calling else f': peg {total}'}"
    return replace(
        asked,
        text=f"{label}{'' if calling else f' is {total} so far'}. {question.prompt}",
        options=(*suits, Option(neither, ENTER, partial(_count, table))),
    )


def _count_claimed(table: Table, said: int | None) -> None:
    table.note(claim=said and believable(said, in_the_show=True))
    if said is not None and next_suit_question(table.game.round.next_show()[1]) is None:
        _count(table)


def _count(table: Table) -> None:
    said, worth = table.draft.claim, count(table.game.round.next_show()[1]).total
    table.do(Count(), *([] if said is None else [Call(spoken_total(said, worth))]))


def _entering(table: Table, label: str, why: str) -> Prompt:
    game = table.game
    so_far = game.round.showing + table.draft.cards

    def take_card(rank: Rank) -> None:
        typed = (*table.draft.cards, Card(rank))
        require_one_deck(game.round.seen + typed)
        if len(so_far) + 1 < HAND_SIZE:
            table.note(cards=typed)
        else:
            table.do(_naming(game, game.round.showing + typed))

    return Prompt(
        f"{label}: enter {counted(HAND_SIZE - len(so_far), 'more card' if so_far else 'card')}.",
        why,
        starter_view(game, label, so_far),
        (Option("Skip this count", SKIP, partial(table.do, Skip())),),
        take_card,
    )


def _naming(game: Game, cards: Cards) -> Action:
    return Crib(cards) if game.round.showing_crib else Kept(game.round.shower, cards)


def _suit_option(table: Table, question: SuitQuestion, suit: Suit) -> Option:
    hand = question.answer(suit)
    action = (
        Cut(hand.starter) if question.place == STARTER_PLACE else _naming(table.game, hand.held)
    )

    def choose() -> None:
        said = table.draft.claim
        table.do(action)
        _count_claimed(table, said)

    return Option(suit.symbol, suit.value, choose)
