"""The lines above a record's first deal, which say what was agreed."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec.structs import replace

from cribtutor.rules.agreement import Agreement, Skunks
from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.record.lines import read_names, written_name
from cribtutor.rules.words import listed, quoted, read_number

T = TypeVar("T")

# In the order they must be applied, since each is checked against those before it.
KEYS = (
    "players",
    "dealer",
    "target",
    "start",
    "rules",
    "muggins",
    "overcounts",
    "skunks",
    "deals",
    "match",
    "standing",
    "computer",
    "shuffle",
)
_MUGGINS = {
    "no": (False, True),
    "yes": (True, True),
    "hands": (True, False),
    "off": (False, True),
    "on": (True, True),
}
_RULES = {"house": False, "tournament": True}
_OVERCOUNTS = {"corrected": False, "penalized": True}
_DEALS = {"loser": True, "alternate": False}


def with_line(agreement: Agreement, key: str, value: str) -> Agreement:
    match key:
        case "players":
            return Agreement(read_names(value))
        case "dealer":
            return replace(agreement, dealer=agreement.seat_of(", ".join(read_names(value))))
        case "target":
            return replace(agreement, target=read_number(value))
        case "start":
            return replace(agreement, start=_numbers(value))
        case "muggins":
            muggins, in_the_play = _choice(value, _MUGGINS)
            return replace(agreement, muggins=muggins, muggins_in_the_play=in_the_play)
        case "rules":
            return replace(agreement, tournament=_choice(value, _RULES))
        case "overcounts":
            return replace(agreement, overcount_penalty=_choice(value, _OVERCOUNTS))
        case "skunks":
            return replace(agreement, skunks=_choice(value, {str(each): each for each in Skunks}))
        case "deals":
            return replace(agreement, loser_deals=_choice(value, _DEALS))
        case "computer":
            return replace(agreement, computer=value.lower())
        case "shuffle":
            return replace(agreement, shuffle=value.upper())
        case "match":
            return replace(agreement, match=read_number(value))
        case "standing":
            return replace(agreement, standing=_numbers(value))
    raise KeyError(key)


def header_lines(agreement: Agreement, match: str = "") -> Iterator[str]:
    yield f"players: {', '.join(map(written_name, agreement.names))}"
    yield f"dealer: {written_name(agreement.names[agreement.dealer])}"
    yield f"target: {agreement.target}"
    unusual = {
        "start": ", ".join(map(str, agreement.start)),
        "rules": "tournament" if agreement.tournament else "",
        "muggins": agreement.muggins and ("yes" if agreement.muggins_in_the_play else "hands"),
        "overcounts": "penalized" if agreement.overcount_penalty else "",
        "skunks": "" if agreement.skunks is Skunks.ON else agreement.skunks,
        "deals": "" if agreement.loser_deals else "alternate",
        f"match {written_name(match)}" if match else "match": agreement.match,
        "standing": ", ".join(map(str, agreement.standing)),
        "computer": agreement.computer,
        "shuffle": agreement.shuffle,
    }
    yield from (f"{key}: {value}" for key, value in unusual.items() if value)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(read_number, re.split(r"\s*[,;/–-]\s*|\s+", text.strip(" ,;"))))


def _choice(text: str, choices: Mapping[str, T]) -> T:
    if text.lower() not in choices:
        raise UnreadableError(f"Write {listed(choices, 'or')}, not {quoted(text)}.")
    return choices[text.lower()]
