"""The `engine` command: a computer player that answers one line of JSON with another."""

import json
import sys
from argparse import Namespace
from codecs import BOM_UTF8
from functools import lru_cache
from typing import Literal

import msgspec

from cribtutor.cli.output import BAD_INPUT, complain, notation
from cribtutor.coach.beliefs import seen_cards
from cribtutor.coach.levels import Level
from cribtutor.coach.players import choose_card, choose_throw, warm_up
from cribtutor.coach.view import GAME, PlayerView
from cribtutor.rules.cards import Cards, require_one_deck, total_value
from cribtutor.rules.errors import CribbageError, IllegalError, UnreadableError
from cribtutor.rules.notation import parse_card
from cribtutor.rules.play import LIMIT
from cribtutor.rules.show import HAND_SIZE

_THROWN = 2
_card = lru_cache(maxsize=256)(parse_card)


def engine(args: Namespace) -> int:
    level, status = Level(args.level), 0
    warm_up()
    for number, line in enumerate(sys.stdin.buffer if sys.stdin else (), start=1):
        if not line.strip():
            continue
        try:
            answer = _answer(level, read_question(line))
        except CribbageError as error:
            complain(f"Line {number}: {error}")
            # A caller that waits for a line must get one.
            answer, status = {"error": str(error)}, BAD_INPUT
        print(json.dumps(answer), flush=True)
    return status


def _answer(level: Level, view: PlayerView) -> dict[str, object]:
    if view.starter is None:
        return {"throw": notation(choose_throw(level, view))}
    return {"play": str(choose_card(level, view))}


class _Laid(msgspec.Struct):
    by: Literal["me", "them"]
    card: str


class _Question(msgspec.Struct):
    hand: list[str]
    dealer: bool
    scores: tuple[int, int] = (0, 0)
    thrown: tuple[str, ...] = ()
    starter: str | None = None
    played: tuple[_Laid, ...] = ()
    series: tuple[str, ...] = ()


def read_question(line: bytes) -> PlayerView:
    try:
        asked = msgspec.json.decode(line.removeprefix(BOM_UTF8), type=_Question)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UnreadableError(f"That is not a question for the engine: {error}.") from None
    view = PlayerView(
        tuple(map(_card, asked.hand)),
        asked.dealer,
        asked.scores,
        tuple(map(_card, asked.thrown)),
        None if asked.starter is None else _card(asked.starter),
        tuple((laid.by == "me", _card(laid.card)) for laid in asked.played),
        tuple(map(_card, asked.series)),
    )
    require_one_deck(seen_cards(view))
    if not all(0 <= score < GAME for score in view.scores):
        raise IllegalError(f"Each score must be from 0 to {GAME - 1}.")
    if view.starter is not None:
        _check_play(view)
    elif len(view.hand) != HAND_SIZE + _THROWN or view.thrown or view.played or view.series:
        raise IllegalError("To throw takes a hand of six cards, and to play takes a starter.")
    return view


def _check_play(view: PlayerView) -> None:
    mine = sum(by_me for by_me, _ in view.played)
    if len(view.hand) + mine != HAND_SIZE:
        raise IllegalError(
            f"The hand and the cards played from it must be four, not {len(view.hand) + mine}."
        )
    if len(view.played) - mine > HAND_SIZE:
        raise IllegalError("The opponent cannot have played more than four cards.")
    if len(view.thrown) not in (0, _THROWN):
        raise IllegalError(f"Two cards are thrown, not {len(view.thrown)}.")
    played: Cards = tuple(card for _, card in view.played)
    if view.series and played[-len(view.series) :] != view.series:
        raise IllegalError("The series must be the last of the cards played.")
    if total_value(view.series) > LIMIT:
        raise IllegalError("The series passes 31.")
