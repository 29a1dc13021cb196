"""Everything that can be presented, turned into sections."""

from collections.abc import Callable, Sequence

from cribtutor.activities.classroom.class_games import TEAMS, Poll, TeamTurn, out_of_hands
from cribtutor.activities.classroom.counts import HandSection
from cribtutor.activities.classroom.lesson_slides import sections_by_step
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.slides import Fixed, Section, Slide
from cribtutor.activities.games.replay import frames
from cribtutor.activities.scene import Counting
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.learning.sheets.dealing import Dealing
from cribtutor.rules.journal import Journal
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.show import Hand, Kind

Kinds = Callable[[], tuple[Kind, ...]]
# The hand with a given number, or None when there are no more.
Hands = Callable[[int], Hand | None]


def hand_list(hands: Sequence[Hand]) -> Hands:
    return lambda number: hands[number] if number < len(hands) else None


def dealt(dealing: Callable[[], Dealing]) -> Hands:
    """The dealing is asked for each time, since the teacher may move the switches meanwhile."""
    return lambda number: dealing().hand(number)


def counting(hands: Hands, kinds: Kinds) -> Presentation:
    return _of_hands(hands, lambda hand: HandSection(hand, kinds()))


def polling(hands: Hands, kinds: Kinds, seconds: int) -> Presentation:
    return _of_hands(hands, lambda hand: Poll(hand, kinds(), seconds=seconds))


def team_game(hands: Hands, kinds: Kinds) -> Presentation:
    """To 61, so that it fits in a lesson."""

    def more(so_far: Sequence[Section]) -> Section | None:
        ledger = so_far[-1].slides[-1].ledger if so_far else Ledger(target=61)
        if ledger.winner is not None or (so_far and not isinstance(so_far[-1], TeamTurn)):
            return None
        if hand := hands(len(so_far)):
            return TeamTurn(hand, kinds(), "", ledger, TEAMS, len(so_far) % len(TEAMS))
        return Fixed((out_of_hands(ledger),))

    return Presentation(more)


def _of_hands(hands: Hands, section: Callable[[Hand], Section]) -> Presentation:
    def more(so_far: Sequence[Section]) -> Section | None:
        hand = hands(len(so_far))
        return section(hand) if hand else None

    return Presentation(more)


def saved_game(journal: Journal) -> Presentation:
    agreement, sections = journal.game.agreement, list[Section]()
    ledger, names = agreement.ledger(), agreement.side_names
    for frame in frames(journal):
        game, view, title = frame.game, frame.view, f"Deal {frame.game.deal}"
        earned = game.settled
        if earned and earned.hand:
            title, side = "The crib" if earned.hand.crib else "The show", game.side(earned.seat)
            # What was pegged may differ from the count, so the pegs wait for the slide after.
            sections.append(
                HandSection(
                    earned.hand, title=title, ledger=ledger, names=names, side=side, pegs=False
                )
            )
        if isinstance(view, Counting):
            view = Counting(view.hand, "Crib" if view.hand.crib else "Hand")
        ledger = game.ledger
        sections.append(Fixed((Slide(title, view, ledger, names, frame.words, say=frame.words),)))
    return Presentation.of(sections)


def lesson(source: Lesson) -> Presentation:
    return Presentation.of([section for step in sections_by_step(source) for section in step])
