"""Turns a lesson’s steps into tasks by putting its cards through the rules, and so checks it."""

from dataclasses import dataclass, replace
from pathlib import Path

from cribtutor.activities.games.views import play_scene, table_scene
from cribtutor.activities.lessons.deal_tasks import counting, cutting, throwing
from cribtutor.activities.lessons.free_round import free_round
from cribtutor.activities.lessons.play_tasks import Pad, calling, taking_turns
from cribtutor.activities.lessons.strategy_tasks import (
    card_task,
    own_first,
    throw_task,
    view_of_play,
)
from cribtutor.activities.lessons.topics import IDLE, SEATS, NothingInProgressError, asking, loose
from cribtutor.activities.narrator import IN_LESSONS
from cribtutor.activities.scene import NAMES, PARTNER, YOU, Counting, Scene, Task
from cribtutor.coach.view import PlayerView
from cribtutor.learning.counting.verdict import rows_of
from cribtutor.learning.course import lesson_format as lessons
from cribtutor.learning.course.lesson_files import LessonError, read_lesson
from cribtutor.learning.course.lesson_format import AnyStep, Lesson
from cribtutor.rules.actions import Action, Count, Cut, Deal, Throw
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import Ledger, Pegs
from cribtutor.rules.notation import parse_card, parse_cards, parse_hand, parse_play
from cribtutor.rules.play import Play
from cribtutor.rules.show import ALL_KINDS, DEALT, count

_LAST_SCORE = 4


class StepsError(CribbageError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def opening_tasks(lesson: lessons.Lesson, seed: int = 0) -> tuple[Task, ...]:
    """The first task of each step. No step depends on an answer, so any can be opened alone."""
    table = _Table(Scene(Ledger(), IDLE), seed)
    tasks: list[Task] = []
    problems: list[str] = []
    for number, step in enumerate(lesson.steps, start=1):
        try:
            tasks.append(table.set_out(step))
        except NothingInProgressError as error:
            # After a broken step this is only its echo.
            if not problems:
                problems.append(f"step {number}: {error}")
        except CribbageError as error:
            problems.append(f"step {number}: {error}")
            table.in_progress = None
    if problems:
        raise StepsError(problems)
    return tuple(tasks)


def _in_mid_game(scores: tuple[int, int]) -> Ledger:
    """A back peg left at the start would say that the whole score was pegged at once."""
    pegs = (
        Pegs(each.front, max(0, each.front - _LAST_SCORE)) for each in Ledger.starting(scores).pegs
    )
    return Ledger(tuple(pegs))


@dataclass
class _Table:
    """What each step leaves for the next."""

    scene: Scene
    seed: int
    in_progress: Game | Pad | None = None

    def set_out(self, step: lessons.AnyStep) -> Task:
        if step.scores:
            self.scene = replace(self.scene, ledger=_in_mid_game(step.scores))
        if self.in_progress:
            self.in_progress = replace(self.in_progress, ledger=self.scene.ledger)
        match step:
            case lessons.ReadStep():
                return self._leave(Task(self._read(step)))
            case lessons.CountStep():
                hand, kinds = parse_hand(step.hand, crib=step.crib), step.only or ALL_KINDS
                return self._leave(
                    counting(self.scene.ledger, SEATS[step.who], hand, step.by, kinds)
                )
            case lessons.AskStep():
                if step.given:
                    self._call(self._pad(step), "")
                return self._leave(asking(step, self.scene))
            case lessons.ScratchpadStep():
                starter = parse_card(step.starter) if step.starter else None
                return self._call(replace(self._pad(step), starter=starter), step.cards)
            case lessons.PlayStep() if isinstance(self.in_progress, Pad):
                return self._call(self.in_progress, step.cards)
            case lessons.PlayStep():
                before, script = self._game, parse_play(step.cards)
                self.scene = play_scene(self._advance(*script))
                return taking_turns(before, script, lambda _: None) or Task(self.scene)
            case lessons.DealStep():
                game = Game.new(Agreement(NAMES, SEATS[step.dealer]))
                self.in_progress = replace(game, ledger=self.scene.ledger)
                hands = (parse_cards(step.you, DEALT), parse_cards(step.partner, DEALT))
                return self._leave(Task(table_scene(self._advance(Deal(hands)))))
            case lessons.ThrowStep():
                before, yours = self._game, parse_cards(step.you, 2)
                throws = Throw(YOU, yours), Throw(PARTNER, parse_cards(step.partner, 2))
                self.scene = table_scene(self._advance(*throws))
                return throwing(before, yours, scripted=True)
            case lessons.CutStep():
                before, starter = self._game, parse_card(step.starter)
                self._advance(Cut(starter))
                return self._leave(cutting(before, starter))
            case lessons.ShowStep():
                return self._leave(self._show(step))
            case lessons.KeepStep() | lessons.CardStep():
                return self._leave(replace(self._decision(step), title="", text=""))
            case lessons.RoundStep():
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

    def _pad(self, step: lessons.AskStep | lessons.ScratchpadStep | lessons.CardStep) -> Pad:
        empty = Pad(Play(turn=SEATS[step.leader]), self.scene.ledger)
        return empty.after(parse_play(step.given))

    def _call(self, pad: Pad, cards: str) -> Task:
        script = parse_play(cards)
        self.in_progress = pad.after(script)
        self.scene = self.in_progress.scene()
        return calling(pad, script) or Task(self.scene)

    def _decision(self, step: lessons.KeepStep | lessons.CardStep) -> Task:
        ledger = self.scene.ledger
        if isinstance(step, lessons.KeepStep):
            view = PlayerView(
                parse_cards(step.cards, DEALT), step.dealer == "you", own_first(ledger, YOU)
            )
            return throw_task(view, ledger, to_win=step.to_win)
        play = self._pad(step).play
        view = view_of_play(play, parse_cards(step.cards), parse_card(step.starter), ledger)
        return card_task(view, play, ledger, to_win=step.to_win)

    def _show(self, step: lessons.ShowStep) -> Task:
        (seat, hand), kinds = self._game.round.next_show(), step.only or ALL_KINDS
        if count(hand).only(kinds) != count(hand):
            raise IllegalError(f"`only` leaves out something that {hand.label} scores.")
        task = counting(self.scene.ledger, seat, hand, step.by, kinds)
        return replace(task, after=replace(task.scene, ledger=self._advance(Count()).ledger))

    def _read(self, step: lessons.ReadStep) -> Scene:
        if step.hand and step.cards:
            raise IllegalError("Give `hand` or `cards`, not both.")
        if step.hand:
            hand = parse_hand(step.hand, crib=step.crib)
            chart = rows_of(count(hand)) if step.counted else ()
            return replace(
                self.scene,
                view=Counting(hand, IN_LESSONS.label(SEATS[step.who], crib=hand.crib), chart),
            )
        if step.cards:
            return replace(self.scene, view=loose(parse_cards(step.cards)))
        return self.scene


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


def _problems_before(steps: tuple[AnyStep, ...]) -> list[str]:
    """Steps after a misshapen one may depend on it, so only those before it can be tried."""
    try:
        opening_tasks(Lesson(id="", title="", steps=steps))
    except StepsError as error:
        return error.problems
    return []
