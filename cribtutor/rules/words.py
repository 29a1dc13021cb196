"""Small pieces of English that messages share."""

from collections.abc import Iterable

from cribtutor.rules.errors import UnreadableError

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 pair", "3 pairs"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def people(number: int) -> str:
    return f"{number} {'person' if number == 1 else 'people'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """A list as it is spoken: "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def capitalized(text: str) -> str:
    """Unlike str.capitalize, this leaves the capitals of cards and names alone."""
    return text[:1].upper() + text[1:]


def read_number(text: str) -> int:
    """A number of points as someone typed it."""
    digits = text.strip().removeprefix("+")
    if not digits:
        raise UnreadableError("A number is missing.")
    if not (digits.isdecimal() and len(digits) <= 4):
        raise UnreadableError(f"{quoted(text.strip())} is not a number like 0, 2 or 15.")
    return int(digits)


def shortened(text: str, most: int = 14) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def quoted(text: str, most: int = 24) -> str:
    """What someone typed, short and printable enough to stand in a message."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:most])
    return f"“{shown}{'…' if len(text) > most else ''}”"


def dashed(numbers: tuple[int, ...]) -> str:
    return "–".join(map(str, numbers))


def against(sides: tuple[str, ...]) -> str:
    return " v ".join(sides)


def scoreline(sides: tuple[str, ...], scores: tuple[int, ...]) -> str:
    return f"{against(sides)}, {dashed(scores)}"
