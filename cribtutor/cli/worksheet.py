"""The `worksheet` command."""

import signal
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from random import randrange

from cribtutor.cli.discard import keep_json
from cribtutor.cli.output import BAD_INPUT, complain, notation, report
from cribtutor.cli.peg import play_json
from cribtutor.cli.score import show_json
from cribtutor.learning.sheets.dealing import SEEDS, Difficulty
from cribtutor.learning.sheets.hand_files import OwnHands, read_own_hands
from cribtutor.learning.sheets.keep_choices import KeepChoice
from cribtutor.learning.sheets.order import Material, Order, read_kinds, read_topic
from cribtutor.learning.sheets.problems import Problem
from cribtutor.learning.sheets.sequences import PlayToScore
from cribtutor.rules.errors import CribbageError, IllegalError
from cribtutor.rules.show import ALL_KINDS, Hand

_HELD_BY_A_CODE = ("topic", "difficulty", "only", "seed", "file")


def worksheet(args: Namespace) -> int:
    source = None if args.file in (None, "-") else Path(args.file)
    own = OwnHands((), ()) if args.file is None else read_own_hands(source, args.count)
    for fault in own.faults:
        complain(fault)
    order = _order(args, own.hands)
    try:
        from cribtutor.ui.printing.headless import start_without_display
        from cribtutor.ui.printing.job import Job
        from cribtutor.ui.printing.page import Paper
    except ImportError as error:
        raise CribbageError(f"No PDF can be made, because a library is missing: {error}") from None
    start_without_display()
    # From here on Ctrl+C must unwind, so that a worksheet is never left without its key.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    job = Job(order, Paper(args.paper))
    for _ in job.save(args.output, args.key, source):
        pass
    problems = [[_problem_json(each) for each in sheet.problems] for sheet in job.sheets]
    versions = [
        {"version": sheet.letter, "code": sheet.code, "problems": found}
        for sheet, found in zip(job.sheets, problems, strict=True)
    ]
    lines = [f"Wrote {args.output}" + (f" and its key, {args.key}." if args.key else ".")]
    if job.sheets and not own.hands:
        again = f"--code {order.code()}" if args.code else f"--seed {order.seed}"
        lines.append(f"For the same problems again, use {again}.")
    data = {"problems": next(iter(problems), []), "versions": versions, "seed": order.seed}
    report(args, data, lines)
    return BAD_INPUT if own.faults else 0


def _order(args: Namespace, hands: tuple[Hand, ...]) -> Order:
    if args.code is None:
        order = Order(
            topic=read_topic("mixed" if args.topic is None else args.topic),
            difficulty=Difficulty(args.difficulty or Difficulty.MEDIUM),
            seed=randrange(SEEDS) if args.seed is None else args.seed,
            kinds=ALL_KINDS if args.only is None else read_kinds(args.only),
        )
    elif clash := next((flag for flag in _HELD_BY_A_CODE if vars(args)[flag] is not None), None):
        raise IllegalError(f"A code already says what the problems are, so leave out --{clash}.")
    else:
        order = Order.from_code(args.code)
    return replace(
        order,
        material=Material(args.sheet),
        count=(len(hands) or order.count) if args.count is None else args.count,
        versions=args.versions,
        hands=hands,
        large_print=args.large_print,
    )


def _problem_json(problem: Problem) -> dict[str, object]:
    if isinstance(problem, KeepChoice):
        return {"cards": notation(problem.dealt), "keeps": list(map(keep_json, problem.keeps))}
    if isinstance(problem, PlayToScore):
        return {"moves": [str(move) for _, move in problem.turns], **play_json(problem.play)}
    return show_json(problem) | {"crib": problem.hand.crib}
