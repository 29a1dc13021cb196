"""The `engine` command: a computer player that answers one line of JSON with another."""

import json
import sys
from argparse import Namespace

from cribtutor.cli.engine_questions import read_question
from cribtutor.cli.output import BAD_INPUT, complain, notation
from cribtutor.coach.levels import Level
from cribtutor.coach.players import choose_card, choose_throw, warm_up
from cribtutor.coach.view import PlayerView
from cribtutor.rules.errors import CribbageError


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
