"""Short codes that people read aloud and copy: digits of base 32, and one to catch slips."""

import zlib
from collections.abc import Collection, Sequence

from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.words import quoted

# Crockford's digits, which leave out the letters that are mistaken for numbers.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", " -–")
BASE = len(_DIGITS)
LENGTH = 5


def write_code(digits: Sequence[int]) -> str:
    body = "".join(_DIGITS[digit] for digit in digits)
    code = body + _DIGITS[zlib.crc32(body.encode()) % BASE]
    return f"{code[: len(code) // 2]}-{code[len(code) // 2 :]}"


def read_code(text: str, lengths: Collection[int] = (LENGTH,)) -> list[int]:
    *digits, check = [_DIGITS.find(each) for each in text.upper().translate(_LOOKALIKES)] or [-1]
    well_formed = len(digits) in lengths and min(*digits, check) >= 0
    if not well_formed or write_code(digits)[-1] != _DIGITS[check]:
        raise not_a_code(text)
    return digits


def not_a_code(text: str) -> UnreadableError:
    return UnreadableError(f"{quoted(text)} is not a code. Check each letter and digit.")
