"""Tasks in the play: calling cards on the scratchpad, and taking turns with a partner."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from cribtutor.activities.scene import (
    PARTNER,
    STARTER,
    YOU,
    Pegging,
    Pile,
    Rows,
    Scene,
    Task,
    does,
    whose,
)
from cribtutor.coach.beginner import choose_move
from cribtutor.learning.questions.moves import TurnQuestion
from cribtutor.learning.questions.on_the_play import CallQuestion, go_question
from cribtutor.rules.cards import Card
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import Ledger
from cribtutor.rules.play import Move, Play
from cribtutor.rules.round import Phase

Script = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Pad:
    """A play with unknown hands, and the pegs that it moves."""

    play: Play
    ledger: Ledger
    starter: Card | None = None

    def apply(self, move: Move) -> "Pad":
        play, pegged = self.play.apply(move)
        ledger = self.ledger.peg(pegged.seat, pegged.points) if pegged else self.ledger
        return replace(self, play=play, ledger=ledger)

    def scene(self, pending: Card | None = None) -> Scene:
        rows: Rows = ((Pile(STARTER, (self.starter,)),),) if self.starter else ()
        return Scene(self.ledger, Pegging(self.play, rows, pending))


def calling(pad: Pad, script: Script, news: str = "") -> Task | None:
    """The learner calls every card, whoever plays it, and every go that ends a series."""
    if not script:
        return Task(pad.scene(), news=news) if news else None
    move, play, after = script[0], pad.play, pad.apply(script[0])
    news = f"{news} {_move_made(play, move)}".strip()
    pegged = play.apply(move)[1]

    def follow(_: object) -> Task | None:
        return calling(after, script[1:])

    if isinstance(move, Card):
        return Task(pad.scene(move), CallQuestion(play, move), after.scene(), news, follow)
    if pegged:
        return Task(pad.scene(), go_question(play), after.scene(), news, follow)
    return calling(after, script[1:], news)


def taking_turns(
    game: Game, script: Script | None, then: Callable[[Game], Task | None], news: str = ""
) -> Task | None:
    """The learner plays and calls their own cards. Without a script, the partner chooses."""
    while game.phase is Phase.PLAY and script != ():
        play = _play_of(game)
        move = script[0] if script else choose_move(play)
        rest = script[1:] if script else None
        if play.turn == YOU:
            question = TurnQuestion(move, bool(script), play, game.round.starter)
            return _your_turn(game, question, rest, then, news)
        game, script = game.apply(move)[0], rest
        news = f"{news} {_move_called(play, move)}".strip()
    if not news:
        return then(game)
    return Task(play_scene(game), news=news, follow=lambda _: then(game))


def play_scene(game: Game, pending: Card | None = None) -> Scene:
    play = _play_of(game)
    assert game.round.starter is not None
    piles = (
        Pile(whose(YOU, "hand"), tuple(card for card in play.held_by(YOU) if card != pending)),
        Pile(STARTER, (game.round.starter,)),
        Pile("Partner", play.held_by(PARTNER), face_down=True),
    )
    return Scene(game.ledger, Pegging(play, (piles,), pending))


def _your_turn(
    game: Game,
    question: TurnQuestion,
    script: Script | None,
    then: Callable[[Game], Task | None],
    news: str,
) -> Task:
    play = question.play

    def moved(move: Move) -> Task | None:
        call = CallQuestion(play, move) if isinstance(move, Card) else None
        moves = call.moves if call else (move,)
        after, pegged = game.after(*moves), play.apply(move)[1]

        def follow(_: object) -> Task | None:
            return taking_turns(after, script and script[len(moves) - 1 :], then)

        if call:
            made = _move_made(play, move)
            return Task(play_scene(game, call.card), call, play_scene(after), made, follow)
        if pegged and pegged.seat == YOU:
            go, made = go_question(play), "Nobody can play, and you played last."
            return Task(play_scene(game), go, play_scene(after), made, follow)
        return taking_turns(after, script, then, _move_called(play, move))

    return Task(play_scene(game), question, news=news, follow=moved)


def _play_of(game: Game) -> Play:
    assert game.round.play is not None
    return game.round.play


def _move_made(play: Play, move: Move) -> str:
    if isinstance(move, Card):
        return f"{does(play.turn, 'play')} {move.label}."
    return f"{does(play.turn, 'say')} go."


def _move_called(play: Play, move: Move) -> str:
    """A move with its total and points, for when the learner is not the one to call them."""
    after, pegged = play.apply(move)
    last = after.played[-1]
    if isinstance(move, Card):
        points = f" {last.call}." if pegged else ""
        return f"{does(play.turn, 'play')} {move.label}, making {last.total}.{points}"
    if pegged:
        return f"Nobody can play. {does(pegged.seat, 'peg')} {pegged.points} for the go."
    return _move_made(play, move)
