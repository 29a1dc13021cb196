"""The referee of any game, who takes claims and calls of muggins, and walks through the show."""

from dataclasses import replace
from functools import partial

from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.session import GameSession
from cribtutor.activities.games.views import counted_view, starter_view
from cribtutor.activities.narrator import Sentence
from cribtutor.activities.scene import Pile, View
from cribtutor.learning.counting.suits import SuitQuestion, next_suit_question
from cribtutor.rules.actions import Action, Call, Count, Crib, Cut, Kept, Muggins, Skip, Source
from cribtutor.rules.cards import Card, Cards, Suit, require_one_deck
from cribtutor.rules.claiming import Earned, believable
from cribtutor.rules.game import Game
from cribtutor.rules.play import GO
from cribtutor.rules.rulebook import Rule, rules_behind
from cribtutor.rules.show import HAND_SIZE, STARTER_PLACE, count, spoken_total
from cribtutor.rules.words import counted, shortened

# Not S, which people type for spades.
SKIP = "X"

_CLAIM_IN_THE_SHOW = Sentence("{name}, what do you claim for the {what}?")
_CLAIM_THAT = "{name}, what do you claim for that?"
_CLAIM_A_GO = Sentence(_CLAIM_THAT, "What do you peg for the go?")
_CLAIM_A_CARD = Sentence(_CLAIM_THAT, "What do you peg for your card?")
_CLAIM_LAST_CARD = Sentence(_CLAIM_THAT, "What do you peg for your card, the last of all?")
_CLAIM_BEFORE_GO = Sentence(
    _CLAIM_THAT, "What do you peg for your card (any go is claimed afterward)?"
)
_COUNT = Sentence("{label}. What do you count?", "Count your {what}.")


def claim_prompt(session: GameSession) -> Prompt | None:
    """For points that are due: their claim, and then any call of muggins on it."""
    due = session.game.due
    if due is None:
        return None
    return _claiming(session, due) if due.claimed is None else _muggins(session, due)


def outcome_prompt(session: GameSession) -> Prompt | None:
    """A count that has just been claimed stays, marked, until the players go on."""
    claimed = session.unseen_count
    if claimed is None:
        return None
    view = counted_view(session.narrator, claimed.earned)
    if session.diagnosis:
        view = replace(view, chart=session.diagnosis.marked(view.chart))
    why, onward = rules_behind(claimed.earned.source), Option("Go on", ENTER, session.go_on)
    return Prompt(session.narrator.tell(claimed), why, view, (onward,))


def count_prompt(session: GameSession) -> Prompt:
    """The next count of the show: any cards not yet known, any suits that matter, the points."""
    game, cards = session.game, session.game.round
    source = Source.CRIB if cards.showing_crib else Source.HAND
    label = session.narrator.label(cards.shower, crib=cards.showing_crib)
    if len(cards.showing) < HAND_SIZE:
        return _entering(session, label, rules_behind(source))
    seat, hand = cards.next_show()
    earned, calling = Earned.in_the_show(seat, hand), seat in game.callers
    view, total = counted_view(session.narrator, earned, revealed=not calling), earned.points
    asked = Prompt(f"{label} is {total}.", rules_behind(source), view)
    if calling and session.draft.claim is None:
        # The claim comes first, or asking for a suit would point at the flush or nobs.
        text = session.narrator.say(_COUNT, seat, label=label, what=source)
        return replace(asked, text=text, take_number=partial(_note_count, session))
    question = next_suit_question(hand)
    if question is None:
        return replace(asked, options=(Option(f"Peg {total}", ENTER, partial(_count, session)),))
    suits = (_suit_option(session, question, suit) for suit in question.suits)
    if calling:
        text, neither = f"{label}. {question.prompt}", question.neither
    else:
        text = f"{label} is {total} so far. {question.prompt}"
        neither = f"{question.neither}: peg {total}"
    return replace(
        asked, text=text, options=(*suits, Option(neither, ENTER, partial(_count, session)))
    )


def _claiming(session: GameSession, due: Earned) -> Prompt:
    def claim(points: int) -> None:
        session.do(Call(believable(points, in_the_show=bool(due.hand))))

    return Prompt(
        session.narrator.say(_asking_for(session.game, due), due.seat, what=due.source),
        rules_behind(due.source),
        _due_view(session, due),
        (Option("Nothing", ENTER, partial(claim, 0)),),
        take_number=claim,
    )


def _asking_for(game: Game, due: Earned) -> Sentence:
    play = game.round.play
    if due.hand or play is None:
        return _CLAIM_IN_THE_SHOW
    if game.moved and game.moved.move is GO:
        return _CLAIM_A_GO
    if play.finished:
        return _CLAIM_LAST_CARD
    return _CLAIM_BEFORE_GO if play.go_is_possible else _CLAIM_A_CARD


def _due_view(session: GameSession, due: Earned) -> View:
    return counted_view(session.narrator, due, revealed=False) if due.hand else session.play_view


def _muggins(session: GameSession, due: Earned) -> Prompt:
    game, names = session.game, session.game.agreement.names
    opponents = game.opponents(due.seat)
    caller = opponents[0] if len(opponents) == 1 else session.draft.muggins_caller
    waive = Option("No muggins", ENTER, partial(session.do, Muggins()))
    claim = f"{names[due.seat]} claimed {due.claimed}."
    asked = Prompt(claim, (Rule.MUGGINS,), _due_view(session, due))
    if caller is None:
        callers = (
            Option(shortened(names[seat]), key, partial(session.note, muggins_caller=seat))
            for seat, key in zip(opponents, "LR", strict=True)
        )
        return replace(asked, text=f"{claim} Who calls muggins?", options=(*callers, waive))

    def call(points: int) -> None:
        session.do(Muggins(caller, believable(points, in_the_show=bool(due.hand))))

    side = game.agreement.side_names[game.side(caller)]
    text = f"{claim} {side}: to call muggins, give the points missed."
    return replace(asked, text=text, options=(waive,), take_number=call)


def _note_count(session: GameSession, said: int | None) -> None:
    """It is claimed at once, unless suits are still to be asked for."""
    session.note(claim=said and believable(said, in_the_show=True))
    if said is not None and next_suit_question(session.game.round.next_show()[1]) is None:
        _count(session)


def _count(session: GameSession) -> None:
    said, worth = session.draft.claim, count(session.game.round.next_show()[1]).total
    session.do(Count(), *([] if said is None else [Call(spoken_total(said, worth))]))


def _entering(session: GameSession, label: str, why: tuple[Rule, ...]) -> Prompt:
    game = session.game
    so_far = game.round.showing + session.draft.cards

    def take_card(card: Card) -> None:
        typed = (*session.draft.cards, card)
        require_one_deck(game.round.seen + typed)
        if len(so_far) + 1 < HAND_SIZE:
            session.note(cards=typed)
        else:
            session.do(_naming(game, game.round.showing + typed))

    return Prompt(
        f"{label}: enter {counted(HAND_SIZE - len(so_far), 'more card' if so_far else 'card')}.",
        why,
        starter_view(game, Pile(label, so_far)),
        (Option("Skip this count", SKIP, partial(session.do, Skip())),),
        take_card,
    )


def _naming(game: Game, cards: Cards) -> Action:
    return Crib(cards) if game.round.showing_crib else Kept(game.round.shower, cards)


def _suit_option(session: GameSession, question: SuitQuestion, suit: Suit) -> Option:
    hand = question.answer(suit)
    action = (
        Cut(hand.starter) if question.place == STARTER_PLACE else _naming(session.game, hand.held)
    )

    def choose() -> None:
        said = session.draft.claim
        session.do(action)
        _note_count(session, said)

    return Option(suit.symbol, suit.value, choose)
