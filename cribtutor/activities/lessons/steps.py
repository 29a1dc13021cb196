"""Turns a lesson’s steps into tasks by putting its cards through the rules, and so checks it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import structs

from cribtutor.activities.games.views import play_scene, table_scene
from cribtutor.activities.lessons.deal_tasks import (
    counting,
    cutting,
    pegged_by_hand,
    throwing,
    told,
)
from cribtutor.activities.lessons.exercise import Task, pegging
from cribtutor.activities.lessons.free_round import free_round
from cribtutor.activities.lessons.play_tasks import Pad, calling, taking_turns
from cribtutor.activities.lessons.strategy_tasks import (
    card_task,
    own_first,
    throw_task,
    view_of_play,
)
from cribtutor.activities.lessons.topics import (
    IDLE,
    SEATS,
    NothingInProgressError,
    ask_task,
    ignored_keys,
    loose,
)
from cribtutor.activities.narrator import IN_LESSONS
from cribtutor.activities.scene import NAMES, OPPONENT, YOU, Counting, Scene, View
from cribtutor.coach.view import PlayerView
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.learning.course.lesson_files import LessonError, read_lesson
from cribtutor.learning.course.lesson_format import (
    NO_CARDS,
    AnyStep,
    AskStep,
    BesideCards,
    CardStep,
    ChoiceStep,
    CountStep,
    CutStep,
    DealStep,
    KeepStep,
    Lesson,
    PegStep,
    PlayStep,
    ReadStep,
    RoundStep,
    ScratchpadStep,
    ShowStep,
    ThrowStep,
)
from cribtutor.learning.diagnosis.mistakes import Mistake
from cribtutor.learning.questions.question import Pick
from cribtutor.rules.actions import Action, Count, Cut, Deal, Throw
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import without
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import Ledger, Pegs
from cribtutor.rules.notation import parse_card, parse_cards, parse_hand, parse_play
from cribtutor.rules.play import Play
from cribtutor.rules.show import ALL_KINDS, DEALT, count
from cribtutor.rules.words import quoted

_LAST_SCORE = 4
_ANY_HINT = "Read the question again, and rule out what cannot be right."


class StepsError(CribbageError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def opening_tasks(lesson: Lesson, seed: int = 0) -> tuple[Task, ...]:
    """The first task of each step. No step depends on an answer, so any can be opened alone."""
    tasks: list[Task] = []
    problems: list[str] = []
    for number, outcome in enumerate(staged(lesson.steps, seed), start=1):
        if isinstance(outcome, Task):
            tasks.append(outcome)
        # After a broken step, a missing deal or play is only its echo.
        elif not (problems and isinstance(outcome, NothingInProgressError)):
            problems.append(f"step {number}: {outcome}")
    if problems:
        raise StepsError(problems)
    return tuple(tasks)


def staged(steps: Sequence[AnyStep], seed: int = 0) -> Iterator[Task | CribbageError]:
    """The first task of each step, or why it cannot be set out."""
    setter = _Setter(Scene(Ledger(), IDLE), seed)
    for place, step in enumerate(steps):
        try:
            if step.id and step.id in (each.id for each in steps[:place]):
                raise IllegalError(f"An earlier step has the id “{step.id}”.")
            task = setter.set_out(step)
            if isinstance(step, PlayStep | CutStep | ShowStep) and step.told:
                task = told(task)
            by_hand = isinstance(step, CountStep | ShowStep) and step.peg
            yield pegged_by_hand(task) if by_hand else task
        except NothingInProgressError as error:
            yield error
        except CribbageError as error:
            setter.in_progress = None
            yield error


def _own_question(step: ChoiceStep) -> Pick:
    if not 1 <= step.right <= len(step.options):
        raise IllegalError(f"`right` must be from 1 to {len(step.options)}.")
    if len(set(step.options)) < len(step.options):
        raise IllegalError("Two of the `options` are the same.")
    return Pick(step.options, step.right - 1, step.hint or _ANY_HINT, step.why)


def _in_mid_game(scores: tuple[int, int]) -> Ledger:
    """A back peg left at the start would say that the whole score was pegged at once."""
    pegs = (
        Pegs(each.front, max(0, each.front - _LAST_SCORE)) for each in Ledger.starting(scores).pegs
    )
    return Ledger(tuple(pegs))


@dataclass
class _Setter:
    """Sets out each step in turn, on the table that the one before has left."""

    scene: Scene
    seed: int
    in_progress: Game | Pad | None = None

    def set_out(self, step: AnyStep) -> Task:
        if step.scores:
            self.scene = structs.replace(self.scene, ledger=_in_mid_game(step.scores))
        if self.in_progress:
            self.in_progress = structs.replace(self.in_progress, ledger=self.scene.ledger)
        match step:
            case ReadStep():
                return self._leave(Task(self._read(step, self.scene.view)))
            case ChoiceStep():
                scene = self._read(step, IDLE)
                return self._leave(Task(scene, _own_question(step), scene))
            case CountStep():
                hand, kinds = parse_hand(step.hand, crib=step.crib), step.only or ALL_KINDS
                return self._leave(
                    counting(self.scene.ledger, SEATS[step.who], hand, step.by, kinds)
                )
            case PegStep():
                if self.scene.ledger.winner is not None:
                    raise IllegalError("The game is over, so nobody can peg. Give new `scores`.")
                return self._leave(pegging(self.scene, step.points))
            case AskStep():
                if step.given:
                    self._call(self._pad(step), "")
                return self._leave(ask_task(step, self.scene))
            case ScratchpadStep():
                starter = parse_card(step.starter) if step.starter else None
                return self._call(structs.replace(self._pad(step), starter=starter), step.cards)
            case PlayStep() if isinstance(self.in_progress, Pad):
                return self._call(self.in_progress, step.cards)
            case PlayStep():
                before, script = self._game, parse_play(step.cards)
                self.scene = play_scene(self._advance(*script))
                return taking_turns(before, script, lambda _: None) or Task(self.scene)
            case DealStep():
                game = Game.new(Agreement(NAMES, SEATS[step.dealer]))
                self.in_progress = structs.replace(game, ledger=self.scene.ledger)
                hands = (parse_cards(step.you, DEALT), parse_cards(step.partner, DEALT))
                return self._leave(Task(table_scene(self._advance(Deal(hands)))))
            case ThrowStep():
                before, yours = self._game, parse_cards(step.you, 2)
                throws = Throw(YOU, yours), Throw(OPPONENT, parse_cards(step.partner, 2))
                self.scene = table_scene(self._advance(*throws))
                # The step may name its cards without their suits, or add suits that the deal lacks.
                thrown = without(before.round.hands[YOU], self._game.round.hands[YOU])
                return throwing(before, thrown, scripted=True)
            case CutStep():
                before, starter = self._game, parse_card(step.starter)
                self._advance(Cut(starter))
                return self._leave(cutting(before, starter))
            case ShowStep():
                return self._leave(self._show(step))
            case KeepStep() | CardStep():
                return self._leave(replace(self._decision(step), title="", text=""))
            case RoundStep():
                return free_round(self.seed)

    @property
    def _game(self) -> Game:
        if not isinstance(self.in_progress, Game):
            raise NothingInProgressError("This step needs a deal step before it.")
        return self.in_progress

    def _advance(self, *actions: Action) -> Game:
        if not actions:
            raise IllegalError("No cards were given.")
        self.in_progress = game = self._game.after(*actions)
        return game

    def _leave(self, task: Task) -> Task:
        self.scene = task.after or task.scene
        return task

    def _pad(self, step: AskStep | ScratchpadStep | CardStep) -> Pad:
        empty = Pad(Play(turn=SEATS[step.leader or "you"]), self.scene.ledger)
        return empty.after(parse_play(step.given))

    def _call(self, pad: Pad, cards: str) -> Task:
        script = parse_play(cards)
        self.in_progress = pad.after(script)
        self.scene = self.in_progress.scene()
        return calling(pad, script) or Task(self.scene)

    def _decision(self, step: KeepStep | CardStep) -> Task:
        ledger = self.scene.ledger
        if isinstance(step, KeepStep):
            view = PlayerView(
                parse_cards(step.cards, DEALT), step.dealer == "you", own_first(ledger, YOU)
            )
            return throw_task(view, ledger, to_win=step.to_win)
        play = self._pad(step).play
        view = view_of_play(play, parse_cards(step.cards), parse_card(step.starter), ledger)
        return card_task(view, play, ledger, to_win=step.to_win)

    def _show(self, step: ShowStep) -> Task:
        (seat, hand), kinds = self._game.round.next_show(), step.only or ALL_KINDS
        if count(hand).only(kinds) != count(hand):
            raise IllegalError(f"`only` leaves out something that {hand.label} scores.")
        task = counting(self.scene.ledger, seat, hand, step.by, kinds)
        return replace(
            task, after=structs.replace(task.scene, ledger=self._advance(Count()).ledger)
        )

    def _read(self, step: BesideCards, otherwise: View) -> Scene:
        if step.hand and step.cards:
            raise IllegalError("Give `hand` or `cards`, not both.")
        if step.hand:
            hand = parse_hand(step.hand, crib=step.crib)
            chart = rows_of(count(hand)) if step.counted else ()
            return structs.replace(
                self.scene,
                view=Counting(hand, IN_LESSONS.label(SEATS[step.who], crib=hand.crib), chart),
            )
        if step.cards == NO_CARDS:
            return structs.replace(self.scene, view=IDLE)
        if step.cards:
            return structs.replace(self.scene, view=loose(parse_cards(step.cards)))
        return structs.replace(self.scene, view=otherwise)


def check_lesson_file(path: Path) -> Lesson:
    try:
        lesson = read_lesson(path)
    except LessonError as error:
        raise LessonError(path, [*_problems_before(error.steps_before), *error.problems]) from None
    try:
        opening_tasks(lesson)
    except StepsError as error:
        raise LessonError(path, error.problems) from None
    return lesson


def warnings_on(lesson: Lesson) -> Iterator[str]:
    """What a lesson that has passed its check says in vain."""
    for number, step in enumerate(lesson.steps, start=1):
        for warning in _warnings_on_step(step):
            yield f"step {number}: warning: {warning}"


def _warnings_on_step(step: AnyStep) -> Iterator[str]:
    for name in step.teaches:
        if name not in list(Mistake):
            yield f"`teaches` has {quoted(name)}, which is not the id of a mistake."
    if isinstance(step, AskStep):
        for key in ignored_keys(step):
            yield f"`{key}` is ignored when asking about {step.about}."
    elif isinstance(step, BesideCards) and not step.hand:
        set_keys = {"crib": step.crib, "counted": step.counted, "who": step.who != "you"}
        yield from (f"`{key}` is ignored without `hand`." for key, on in set_keys.items() if on)


def _problems_before(steps: tuple[AnyStep, ...]) -> list[str]:
    """Steps after a misshapen one may depend on it, so only those before it can be tried."""
    try:
        opening_tasks(Lesson(id="", title="", steps=steps))
    except StepsError as error:
        return error.problems
    return []
