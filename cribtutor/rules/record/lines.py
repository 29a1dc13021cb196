"""The lines of a game record: `word who: value`, and the action that each stands for."""

import re
from collections.abc import Iterator

from msgspec import Struct

from cribtutor.rules import actions
from cribtutor.rules.actions import Action, Source
from cribtutor.rules.agreement import Agreement, tidy_name
from cribtutor.rules.cards import Card, in_notation
from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.notation import MAX_LENGTH, parse_card, parse_cards, parse_hand, parse_play
from cribtutor.rules.play import Go
from cribtutor.rules.show import HAND_SIZE
from cribtutor.rules.words import quoted, read_number

_QUOTED = r'"(?:[^"]|"")*"|“[^”]*”'
# "Player #1" is a name, so a number sign before a digit starts no comment.
_BEFORE_COMMENT = re.compile(rf"(?:{_QUOTED}|#(?=\d)|[^#])*")
_LINE = re.compile(rf"([A-Za-z]+)\s*({_QUOTED}|[^:：]*)\s*(?:[:：](.*))?")
_NAME = re.compile(rf"\s*({_QUOTED}|[^,;]*)\s*(?:[,;]|$)")
_PLAIN_NAME = re.compile(r'[^,;:：#"“”]+')
_NOBODY, _LATER = "nobody", "later"
_AS_CRIB = re.compile(r"^crib\b", re.IGNORECASE)
_BARE: dict[str, Action] = {
    "count": actions.Count(),
    "skip": actions.Skip(),
    "pass": actions.NextDeal(),
    "misdeal": actions.Misdeal(),
}


class Line(Struct, frozen=True):
    word: str
    who: str
    value: str


def split_line(text: str) -> Line | None:
    """None for a blank line or a comment."""
    text = text.strip()
    if not text or text.startswith("#"):
        return None
    if len(text) > MAX_LENGTH:
        raise UnreadableError(f"It is over the limit of {MAX_LENGTH:,} characters.")
    bare = _BEFORE_COMMENT.match(text)
    parts = _LINE.fullmatch(bare[0].strip()) if bare else None
    if parts is None:
        raise UnreadableError(f"{quoted(text)} is not a line of a game record.")
    return Line(parts[1].lower(), _unquoted(parts[2].strip()), (parts[3] or "").strip())


def read_names(text: str) -> tuple[str, ...]:
    return tuple(tidy_name(_unquoted(name)) for name in _NAME.findall(text) if name.strip())


def written_name(name: str) -> str:
    plain = _PLAIN_NAME.fullmatch(name) and name.lower() != _NOBODY
    return name if plain else '"{}"'.format(name.replace('"', '""'))


def _unquoted(name: str) -> str:
    return name[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, name) else name


def read_actions(line: Line, agreement: Agreement) -> Iterator[Action]:
    def seat() -> int:
        if not (line.who and line.value):
            raise UnreadableError(f"Write this line as “{line.word} NAME: …”.")
        return agreement.seat_of(line.who)

    # Where no player is named, people often leave the colon out.
    value = line.value or line.who
    match line.word:
        case "play":
            yield from parse_play(value)
        case "keep":
            yield actions.Kept(seat(), parse_cards(line.value, HAND_SIZE))
        case "crib":
            yield actions.Crib(parse_cards(value, HAND_SIZE))
        case "starter" | "cut" if value.lower() == _LATER:
            yield actions.CutLater()
        case "count" if value:
            cards, crib = _AS_CRIB.subn("", line.value)
            yield actions.Shown(seat(), parse_hand(cards, crib=bool(crib)))
        case "dealing":
            yield actions.DealtBy(agreement.seat_of(", ".join(read_names(value))))
        case "starter" | "cut":
            yield actions.Cut(parse_card(value))
        case "dealt":
            piles = tuple(map(parse_cards, value.split("/")))
            yield actions.Deal(piles[: agreement.players], sum(piles[agreement.players :], ()))
        case "throw":
            yield actions.Throw(seat(), parse_cards(line.value))
        case "peg":
            back = line.value.startswith(("-", "−", "–"))
            points = read_number(line.value[1:] if back else line.value)
            yield actions.Peg(seat(), -points if back else points)
        case "calling":
            names = () if value.lower() == _NOBODY else read_names(value)
            yield actions.Calling(frozenset(map(agreement.seat_of, names)))
        case "claim":
            yield actions.Call(read_number(value))
        case "muggins" if not line.who and value.lower() == _NOBODY:
            yield actions.Muggins()
        case "muggins":
            yield actions.Muggins(seat(), read_number(line.value))
        case "renege":
            yield actions.Renege(read_number(value))
        case "agreed" if line.who.lower() in list(Source):
            yield actions.Agreed(Source(line.who.lower()), read_number(line.value))
        case word if word in _BARE and not value:
            yield _BARE[word]
        case _:
            start = f"{line.word} {line.who}".strip()
            raise UnreadableError(f"No line of a deal starts with {quoted(start)}.")


def action_line(action: Action, agreement: Agreement) -> str:
    names = [written_name(name) for name in agreement.names]
    match action:
        case Card() | Go():
            return f"play: {action}"
        case actions.Kept(seat, cards):
            return f"keep {names[seat]}: {in_notation(cards)}"
        case actions.Crib(cards):
            return f"crib: {in_notation(cards)}"
        case actions.Cut(starter):
            return f"starter: {starter}"
        case actions.CutLater():
            return f"starter: {_LATER}"
        case actions.Shown(seat, hand):
            return f"count {names[seat]}: {'crib ' if hand.crib else ''}{hand}"
        case actions.DealtBy(seat):
            return f"dealing: {names[seat]}"
        case actions.Deal(hands, crib):
            return f"dealt: {' / '.join(in_notation(pile) for pile in (*hands, crib) if pile)}"
        case actions.Throw(seat, cards):
            return f"throw {names[seat]}: {in_notation(cards)}"
        case actions.Peg(seat, points):
            return f"peg {names[seat]}: {points}"
        case actions.Calling(seats):
            return f"calling: {', '.join(names[seat] for seat in sorted(seats)) or _NOBODY}"
        case actions.Call(points):
            return f"claim: {points}"
        case actions.Muggins(caller, points):
            return f"muggins: {_NOBODY}" if caller is None else f"muggins {names[caller]}: {points}"
        case actions.Renege(number):
            return f"renege: {number}"
        case actions.Agreed(source, points):
            return f"agreed {source}: {points}"
    return next(word for word, bare in _BARE.items() if bare == action)
