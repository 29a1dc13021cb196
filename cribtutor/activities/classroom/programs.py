"""Everything that can be presented, turned into sections."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from cribtutor.activities.classroom.counts import HandSection, numbered_counts
from cribtutor.activities.classroom.lesson_slides import lesson_sections
from cribtutor.activities.classroom.plans import Plan, plans
from cribtutor.activities.classroom.plays import PlaySection
from cribtutor.activities.classroom.reteaching import reteaching
from cribtutor.activities.classroom.slides import Fixed, Section, Slide
from cribtutor.activities.classroom.team_game import HANDS_IN_A_GAME, TeamGame, hands_for_a_game
from cribtutor.activities.classroom.whole_deal import DealSection
from cribtutor.activities.games.replay import frames
from cribtutor.activities.lessons.shelf import open_lesson_file, shelf
from cribtutor.activities.narrator import Narrator
from cribtutor.activities.scene import Counting
from cribtutor.learning.course.lesson_format import Lesson
from cribtutor.learning.sheets.dealing import Dealing
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.journal import Journal
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.play import Play
from cribtutor.rules.posted_play import read_play
from cribtutor.rules.show import Hand
from cribtutor.rules.words import quoted
from cribtutor.storage.classroom import Program, Showing
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame

_DEALT_HANDS = 30


def sections_of(program: Program, database: Database) -> tuple[str, list[Section]]:
    """With a title for the whole."""
    kinds = program.kinds
    match program.showing:
        case Showing.PLAN:
            plan = plan_of(program)
            assert plan is not None
            return plan.title, plan.sections(program.seed, program.teams)
        case Showing.LESSON:
            lesson = _lesson(program.source)
            return lesson.title, lesson_sections(lesson)
        case Showing.COUNTS:
            return "Counting hands", numbered_counts(
                _hands(program), kinds, seconds=program.seconds
            )
        case Showing.TEAM_GAME:
            return "Team game", [TeamGame(_game_hands(program), program.teams, kinds)]
        case Showing.PLAY:
            return "A play", [PlaySection(read_play(program.source, Play()).moves, kinds)]
        case Showing.DEAL:
            return "A whole deal", [DealSection.shuffled(Random(program.seed), kinds)]
        case Showing.MISTAKE:
            return reteaching(program.source, kinds, Random(program.seed))
        case Showing.SAVED_GAME:
            saved = SavedGame.load(database, program.source)
            if saved is None:
                raise IllegalError("That game is no longer in History.")
            return "A saved game", list(game_sections(saved.journal))


def plan_of(program: Program) -> Plan | None:
    if program.showing is not Showing.PLAN:
        return None
    for plan in plans():
        if plan.id == program.source:
            return plan
    raise IllegalError(f"There is no lesson plan {quoted(program.source)}.")


def game_sections(journal: Journal) -> Iterator[Section]:
    agreement = journal.game.agreement
    ledger, names = agreement.ledger(), agreement.side_names
    for frame in frames(journal):
        game, view, title = frame.game, frame.view, f"Deal {frame.game.deal}"
        if (earned := game.settled) and earned.hand:
            title = Narrator(agreement.names).label(earned.seat, crib=earned.hand.crib)
            # What was pegged may differ from the count, so the pegs wait for the slide after.
            yield HandSection(earned.hand, title=title, ledger=ledger, names=names)
        if isinstance(view, Counting):
            view = Counting(view.hand, "Crib" if view.hand.crib else "Hand")
        ledger = game.ledger
        yield Fixed((Slide(title, view, ledger, names, frame.words, celebrating=game.over),))


def _lesson(source: str) -> Lesson:
    path = Path(source)
    return open_lesson_file(path)[0] if path.is_absolute() else shelf().find(source)


def _hands(program: Program) -> list[Hand]:
    if program.hands:
        return [parse_hand(cards, crib=crib) for cards, crib in program.hands]
    return [*map(Dealing.from_code(program.source).hand, range(_DEALT_HANDS))]


def _game_hands(program: Program) -> tuple[Hand, ...]:
    if not program.hands:
        return hands_for_a_game(Dealing.from_code(program.source), program.rematches)
    own, first = _hands(program), program.rematches * HANDS_IN_A_GAME
    return tuple(islice(cycle(own), first, first + min(len(own), HANDS_IN_A_GAME)))
