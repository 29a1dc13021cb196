"""The referee of any game, who takes claims and calls of muggins, and walks through the show."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.session import GameSession
from cribtutor.activities.games.views import counted_view, starter_view
from cribtutor.activities.narrator import Sentence
from cribtutor.activities.scene import Pile, View
from cribtutor.learning.counting.suits import Bonus, open_bonuses
from cribtutor.rules.actions import Action, Call, Count, Crib, Cut, Kept, Muggins, Skip, Source
from cribtutor.rules.cards import Card, Cards, require_one_deck
from cribtutor.rules.claiming import Earned, believable, possible_scores
from cribtutor.rules.game import Game
from cribtutor.rules.play import GO
from cribtutor.rules.rulebook import Rule, rules_behind
from cribtutor.rules.show import HAND_SIZE, Hand, count, spoken_total
from cribtutor.rules.words import counted, shortened

# Not S, which people type for spades.
SKIP = "X"

_CLAIM_IN_THE_SHOW = Sentence("{name}, what do you claim for the {what}?")
_CLAIM_THAT = "{name}, what do you claim for that?"
_CLAIM_A_GO = Sentence(_CLAIM_THAT, "What do you peg for the go?")
_CLAIM_A_CARD = Sentence(_CLAIM_THAT, "What does your card score?")
_CLAIM_LAST_CARD = Sentence(_CLAIM_THAT, "What does your card score? It is the last of all.")
_COUNT = Sentence("{label}. What do you count?", "Count your {what}.")

_SUITS_ASKED = {Bonus.FLUSH: "Which suit are they?", Bonus.NOBS: "Which suit is the starter?"}
_BONUS_KEYS = {Bonus.FLUSH: "F", Bonus.FLUSH_OF_FIVE: "Y", Bonus.NOBS: "N"}
# For the bonuses that are open: what is asked, and the answer that rules them all out.
_OPEN = {
    (Bonus.FLUSH,): ("All one suit?", "No flush"),
    (Bonus.NOBS,): ("Is the jack of the starter’s suit?", "No nobs"),
    (Bonus.FLUSH, Bonus.NOBS): ("All one suit, or a jack of the starter’s suit?", "Neither"),
    (Bonus.FLUSH_OF_FIVE,): ("Is the starter that suit too?", "No"),
}


def claim_prompt(session: GameSession) -> Prompt | None:
    """For points that are due, and have yet to be claimed."""
    due = session.game.due
    return _claiming(session, due) if due and due.claimed is None else None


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
    game = session.ahead
    cards = game.round
    if len(cards.showing) < HAND_SIZE:
        label = session.narrator.label(cards.shower, crib=cards.showing_crib)
        return _entering(
            session, label, rules_behind(Source.CRIB if cards.showing_crib else Source.HAND)
        )
    seat, hand = cards.next_show()

    def restate(suited: Hand) -> None:
        said, held = session.pending.claim, _naming(game, suited.held)
        session.do(held, Cut(suited.starter))
        session.note(claim=said, seen=True)

    return pegging_prompt(session, seat, hand, restate, lambda _: Count())


def pegging_prompt(
    session: GameSession,
    seat: int,
    hand: Hand,
    restate: Callable[[Hand], None],
    counting: Callable[[Hand], Action],
) -> Prompt:
    """For five known ranks. `restate` takes the hand with more suits, and `counting` counts it."""
    earned, pending = Earned.in_the_show(seat, hand), session.pending
    calling, bonuses = seat in session.game.callers, open_bonuses(hand)
    view, total = counted_view(session.narrator, earned, revealed=not calling), earned.points
    asked = Prompt(f"{view.label} is {total}.", rules_behind(earned.source), view)

    def peg(whole: Hand) -> None:
        said, worth = session.pending.claim, count(whole).total
        session.do(counting(whole), *([] if said is None else [Call(spoken_total(said, worth))]))

    def claim(said: int) -> None:
        session.note(claim=believable(said, in_the_show=True))
        if not bonuses:
            peg(hand)

    def give_suits(suited: Hand) -> None:
        session.note(bonus=None)
        restate(suited)
        if calling and not open_bonuses(suited):
            peg(suited)

    def announce(bonus: Bonus) -> None:
        """Its suit is not asked if only one is possible."""
        first, *others = bonuses[bonus].values()
        if others:
            session.note(bonus=bonus)
        else:
            give_suits(first)

    if calling and pending.claim is None:
        # The claim comes first, or asking about suits would point at the flush or nobs.
        text = session.narrator.say(_COUNT, seat, label=view.label, what=earned.source)
        return replace(
            asked, text=text, take_number=claim, numbers=possible_scores(in_the_show=True)
        )
    if pending.bonus in bonuses:
        assert pending.bonus is not None
        ways = bonuses[pending.bonus].items()
        suits = (
            Option(f"{suit.symbol} {suit.name.title()}", suit.value, partial(give_suits, made))
            for suit, made in ways
        )
        back = Option("Back", "B", partial(session.note, bonus=None))
        return replace(asked, text=_SUITS_ASKED[pending.bonus], options=(*suits, back))
    pegging = f"Peg {total}"
    if not bonuses:
        return replace(asked, options=(Option(pegging, ENTER, partial(peg, hand)),))
    question, neither = _OPEN[tuple(bonuses)]
    yes = (
        Option(_named(bonus, hand), _BONUS_KEYS[bonus], partial(announce, bonus))
        for bonus in bonuses
    )
    if not calling:
        question, neither = f"{view.label} is {total} so far. {question}", f"{neither}: peg {total}"
    return replace(asked, text=question, options=(*yes, Option(neither, ENTER, partial(peg, hand))))


def _named(bonus: Bonus, hand: Hand) -> str:
    if bonus is Bonus.FLUSH:
        return "All five one suit" if hand.crib else "All four one suit"
    return "Yes" if bonus is Bonus.FLUSH_OF_FIVE else "Nobs"


def _claiming(session: GameSession, due: Earned) -> Prompt:
    def claim(points: int) -> None:
        session.do(Call(believable(points, in_the_show=bool(due.hand))))

    return Prompt(
        session.narrator.say(_asking_for(session.game, due), due.seat, what=due.source),
        rules_behind(due.source),
        _due_view(session, due),
        (Option("Nothing", ENTER, partial(claim, 0)),),
        take_number=claim,
        numbers=tuple(filter(None, possible_scores(in_the_show=bool(due.hand)))),
    )


def _asking_for(game: Game, due: Earned) -> Sentence:
    play = game.round.play
    if due.hand or play is None:
        return _CLAIM_IN_THE_SHOW
    if game.moved and game.moved.move is GO:
        return _CLAIM_A_GO
    return _CLAIM_LAST_CARD if play.finished else _CLAIM_A_CARD


def _due_view(session: GameSession, due: Earned) -> View:
    return counted_view(session.narrator, due, revealed=False) if due.hand else session.play_view


def _entering(session: GameSession, label: str, why: tuple[Rule, ...]) -> Prompt:
    game = session.ahead
    so_far = game.round.showing + session.pending.cards

    def take_card(card: Card) -> None:
        typed = (*session.pending.cards, card)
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


def muggins_prompt(session: GameSession, due: Earned) -> Prompt:
    """Someone has called muggins on the last claim."""
    game, names = session.game, session.game.agreement.names
    opponents = game.opponents(due.seat)
    caller = opponents[0] if len(opponents) == 1 else session.pending.muggins_caller
    cancel = Option("No muggins", "N", partial(session.note, muggins=False, muggins_caller=None))
    claim = f"{names[due.seat]} claimed {due.claimed or 0}."
    asked = Prompt(claim, (Rule.MUGGINS,), _due_view(session, due))
    if caller is None:
        callers = (
            Option(shortened(names[seat]), key, partial(session.note, muggins_caller=seat))
            for seat, key in zip(opponents, "LR", strict=True)
        )
        return replace(asked, text=f"{claim} Who calls muggins?", options=(*callers, cancel))

    def call(points: int) -> None:
        silence = [Call(0)] if due.claimed is None else []
        session.do(*silence, Muggins(caller, believable(points, in_the_show=bool(due.hand))))

    side = game.agreement.side_names[game.side(caller)]
    text = f"{claim} {side}, how many points were missed?"
    return replace(asked, text=text, options=(cancel,), take_number=call)
