"""Every command and flag. A command's module is imported only when it runs."""

import re
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from cribtutor import __version__
from cribtutor.coach.levels import Level
from cribtutor.rules.errors import UnreadableError
from cribtutor.ui.shell.navigator import ScreenName

_HAND = "four cards, then the starter: JH 5D 4C 6S 5H"
_CRIB = "count as a crib, where a flush needs all five cards"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UnreadableError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = _window_parser()
    words = list(sys.argv[1:] if argv is None else argv)
    # No command has a dot or a slash in its name, so such a first word is a file.
    if words and re.search(r"^[^-].*[./\\]|^[./]", words[0]):
        words.insert(0, "--open")
    # Setting the commands up would only hold up the window.
    if words and not (len(words) == 2 and words[0] in ("--screen", "--lesson", "--open")):
        _add_commands(parser)
    args, rest = parser.parse_known_args(words)
    # Cards and paths may stand on both sides of a flag.
    if rest and (
        not {"cards", "paths"} & vars(args).keys() or any(word.startswith("--") for word in rest)
    ):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if "cards" in args:
        args.cards = " ".join([*args.cards, *rest])
    if "paths" in args:
        args.paths = [*args.paths, *map(Path, rest)]
    return args


def _runs(module: str, function: str) -> Callable[[Namespace], object]:
    return lambda args: getattr(import_module(f"cribtutor.cli.{module}"), function)(args)


def _window_parser() -> ArgumentParser:
    parser = _Parser(
        prog="cribtutor",
        description="Learn six-card cribbage. With no command, this opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cribtutor {__version__}")
    screens = [name.value for name in ScreenName]
    parser.add_argument("--screen", choices=screens, help="open the window on this screen")
    parser.add_argument("--lesson", metavar="ID", help="open the window on this lesson")
    parser.add_argument(
        "--open",
        type=Path,
        metavar="FILE",
        help="open a lesson, a game record, a backup or a photo; `cribtutor FILE` does the same",
    )
    parser.add_argument("--json", action="store_true", help=SUPPRESS)
    parser.set_defaults(run=_runs("window", "open_window"))
    return parser


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, summary: str, cards: str = "") -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.add_argument("--json", action="store_true", default=SUPPRESS, help="print JSON")
        if cards:
            added.add_argument("cards", nargs="*", metavar="CARDS", help=cards)
        added.set_defaults(run=_runs(name, name))
        return added

    score = command("score", "Count a hand, or a file of hands.", _HAND)
    score.add_argument("--crib", action="store_true", help=_CRIB)
    score.add_argument(
        "--file", metavar="PATH", help="a list of hands: text, CSV or .xlsx; - is standard input"
    )

    check = command("check", "Check your own count of a hand.", _HAND)
    check.add_argument("--crib", action="store_true", help=_CRIB)
    claim = check.add_mutually_exclusive_group(required=True)
    claim.add_argument("--total", type=int, metavar="N", help="your total")
    claim.add_argument("--subtotals", metavar="8,2,6,0,1", help="fifteens,pairs,runs,flush,nobs")

    peg = command("peg", "Score the play.", "cards and gos in order: K Q 9 go go 4")
    peg.add_argument("--players", type=int, choices=(2, 3, 4), default=2, help="2 unless given")
    peg.add_argument(
        "--implied-gos", action="store_true", help="a card that would pass 31 starts a new series"
    )

    discard = command("discard", "Rank the 15 keeps.", "the six cards dealt")
    role = discard.add_mutually_exclusive_group()
    role.add_argument("--dealer", action="store_true", help="the crib is yours")
    role.add_argument("--pone", action="store_true", help="the crib is your opponent's")
    discard.add_argument(
        "--score", metavar="95-102", help="your score, then your opponent's; * marks the dealer"
    )

    engine = command("engine", "Play as the computer, a line of JSON at a time.")
    levels = [level.value for level in Level]
    engine.add_argument(
        "--level", type=str.lower, choices=levels, default=levels[-1], help="expert unless given"
    )

    odds = command("odds", "Count the deals that give each score.")
    odds.add_argument("--crib", action="store_true", help=_CRIB)

    lessons = command("lessons", "List the lessons, or check a lesson file.")
    lessons.add_argument("action", nargs="?", choices=("check",), help="check the file at PATH")
    lessons.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="lesson files or folders"
    )

    command("games", "List the saved games, newest first.")

    replay = command("replay", "Score a game record.")
    replay.add_argument("file", type=Path, metavar="FILE", help="a game record")

    draw = command("draw", "Pair players 1 to N for a tournament, with no repeated opponent.")
    draw.add_argument("--players", type=int, required=True, metavar="N", help="how many play")
    draw.add_argument("--rounds", type=int, required=True, metavar="R", help="how many rounds")
    draw.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same draw")

    standings = command("standings", "Rank the players in a file of results.")
    standings.add_argument(
        "file", type=Path, metavar="FILE", help="History's CSV, or rows of name, score, name, score"
    )

    read = command("read", "Read the cards in photos.")
    read.add_argument("photos", nargs="+", metavar="PHOTO", help="a JPEG, PNG or other picture")

    _worksheet_flags(command("worksheet", "Write a worksheet and its key as PDF."))


def _worksheet_flags(sheet: ArgumentParser) -> None:
    topics = (
        "fifteens, pairs, runs, flush, nobs, cribs, check-up, pegging, keeps, "
        "or mixed (the default)"
    )
    sheet.add_argument("--output", type=Path, required=True, metavar="X.pdf", help="the worksheet")
    sheet.add_argument("--key", type=Path, metavar="Y.pdf", help="its answer key")
    sheet.add_argument("--topic", metavar="T", help=topics)
    sheet.add_argument("--count", type=int, metavar="N", help="problems: 12, or all of a file")
    sheet.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same sheet")
    sheet.add_argument("--file", metavar="PATH", help="your own hands; - is standard input")
    sheet.add_argument("--versions", type=int, default=1, metavar="N", help="for neighbors")
    sheet.add_argument("--only", metavar="KINDS", help="count only these: fifteens,pairs")
    sheet.add_argument("--code", metavar="CODE", help="the sheet with this code in its footer")
    sheet.add_argument("--large-print", action="store_true", help="for a worksheet or the rules")
    levels = ("easy", "medium", "hard")
    sheet.add_argument("--difficulty", type=str.lower, choices=levels, help="medium unless given")
    handouts = ("rules", "board", "short-board", "score-sheet", "answer-cards")
    for flag, usual, choices in (
        ("--paper", "a4", ("a4", "letter")),
        ("--sheet", "worksheet", ("worksheet", "stack", *handouts)),
    ):
        sheet.add_argument(
            flag, type=str.lower, choices=choices, default=usual, help=f"{usual} unless given"
        )
