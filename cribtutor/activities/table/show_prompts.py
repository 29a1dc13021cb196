"""The referee in the show: any cards not yet known, any suits that matter, then the count."""

from dataclasses import replace
from functools import partial

from cribtutor.activities.game_views import counted_view, show_label, starter_view
from cribtutor.activities.game_words import RULES
from cribtutor.activities.prompts import ENTER, Option, Prompt
from cribtutor.activities.table.table import Table
from cribtutor.learning.suits import SuitQuestion, next_suit_question
from cribtutor.rules.actions import Action, Call, Count, Crib, Cut, Kept, Skip, Source
from cribtutor.rules.cards import Card, Cards, Rank, Suit, require_one_deck
from cribtutor.rules.game import Game
from cribtutor.rules.scores import Earned, believable
from cribtutor.rules.show import HAND_SIZE, STARTER_PLACE, count, spoken_total
from cribtutor.rules.words import counted

# Not S, which people type for spades.
SKIP = "X"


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
            asked, text=f"{label}. What do you count?", take_number=partial(_claim, table)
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


def _claim(table: Table, said: int | None) -> None:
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
        _claim(table, said)

    return Option(suit.symbol, suit.value, choose)
