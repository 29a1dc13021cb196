"""Tasks in the play: calling cards on the scratchpad, and taking turns with a partner."""

from collections.abc import Callable
from functools import reduce

from msgspec import Struct, structs

from cribtutor.activities.games.views import play_scene
from cribtutor.activities.lessons.exercise import Task
from cribtutor.activities.narrator import IN_LESSONS
from cribtutor.activities.scene import STARTER, YOU, Pegging, Pile, Rows, Scene
from cribtutor.coach.beginner import choose_move
from cribtutor.learning.questions.moves import TurnQuestion
from cribtutor.learning.questions.on_the_play import CallQuestion, go_question
from cribtutor.rules.cards import Card
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Move, Moved, Play
from cribtutor.rules.round import Phase

Script = tuple[Move, ...]


class Pad(Struct, frozen=True):
    """A play with unknown hands, and the pegs that it moves."""

    play: Play
    ledger: Ledger
    starter: Card | None = None

    def apply(self, move: Move) -> tuple["Pad", Moved]:
        play, moved = self.play.apply(move)
        return structs.replace(
            self, play=play, ledger=self.ledger.peg(moved.last.seat, moved.points)
        ), moved

    def after(self, moves: Script) -> "Pad":
        return reduce(lambda pad, move: pad.apply(move)[0], moves, self)

    def scene(self, pending: Card | None = None) -> Scene:
        rows: Rows = ((Pile(STARTER, (self.starter,)),),) if self.starter else ()
        return Scene(self.ledger, Pegging(self.play, rows, pending))


def calling(pad: Pad, script: Script, news: str = "") -> Task | None:
    """The learner calls every card, whoever plays it, and every go that ends a series."""
    if not script:
        return Task(pad.scene(), news=news) if news else None
    move, play = script[0], pad.play
    after, moved = pad.apply(move)
    news = f"{news} {IN_LESSONS.tell(moved)}".strip()

    def follow(_: object) -> Task | None:
        return calling(after, script[1:])

    if isinstance(move, Card):
        return Task(pad.scene(move), CallQuestion(play, move), after.scene(), news, follow)
    if moved.points:
        return Task(pad.scene(), go_question(play), after.scene(), news, follow)
    return calling(after, script[1:], news)


def taking_turns(
    game: Game, script: Script | None, then: Callable[[Game], Task | None], news: str = ""
) -> Task | None:
    """The learner plays and calls their own cards. Without a script, the partner chooses."""
    while game.phase is Phase.PLAY and script != ():
        play = game.round.play
        assert play is not None
        move = _as_held(game, script[0]) if script else choose_move(play)
        rest = script[1:] if script else None
        if play.turn == YOU:
            question = TurnQuestion(move, bool(script), play, game.round.starter)
            return _your_turn(game, question, rest, then, news)
        (game, events), script = game.apply(move), rest
        calls = (IN_LESSONS.call(event) for event in events if isinstance(event, Moved))
        news = " ".join((news, *calls)).strip()
    if not news:
        return then(game)
    return Task(play_scene(game), news=news, follow=lambda _: then(game))


def _as_held(game: Game, move: Move) -> Move:
    """The card in the hand that a script means, which it may name without its suit."""
    _, moved = game.round.move(move)
    return moved.move


def _your_turn(
    game: Game,
    question: TurnQuestion,
    script: Script | None,
    then: Callable[[Game], Task | None],
    news: str,
) -> Task:
    play = question.play

    def made(move: Move) -> Task | None:
        call = CallQuestion(play, move) if isinstance(move, Card) else None
        moves = call.moves if call else (move,)
        after, moved = game.after(*moves), play.apply(move)[1]

        def follow(_: object) -> Task | None:
            return taking_turns(after, script and script[len(moves) - 1 :], then)

        told = IN_LESSONS.tell(moved)
        if call:
            return Task(play_scene(game, call.card), call, play_scene(after), told, follow)
        if moved.points and moved.last.seat == YOU:
            return Task(play_scene(game), go_question(play), play_scene(after), told, follow)
        return taking_turns(after, script, then, IN_LESSONS.call(moved))

    return Task(play_scene(game), question, news=news, follow=made)
