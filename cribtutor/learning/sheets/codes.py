"""Short codes that people read aloud and copy: five digits of base 32, and one to catch slips."""

import zlib
from collections.abc import Sequence

from cribtutor.rules.errors import UnreadableError
from cribtutor.rules.words import quoted

# Crockford's digits, which leave out the letters that are mistaken for numbers.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", " -–")
BASE = len(_DIGITS)
LENGTH = 5


def write_code(digits: Sequence[int]) -> str:
    body = "".join(_DIGITS[digit] for digit in digits)
    return f"{body[:3]}-{body[3:]}{_DIGITS[zlib.crc32(body.encode()) % BASE]}"


def read_code(text: str) -> list[int]:
    *digits, check = [_DIGITS.find(each) for each in text.upper().translate(_LOOKALIKES)] or [-1]
    if len(digits) != LENGTH or min(*digits, check) < 0 or write_code(digits)[-1] != _DIGITS[check]:
        raise not_a_code(text)
    return digits


def not_a_code(text: str) -> UnreadableError:
    return UnreadableError(f"{quoted(text)} is not a code. Check its six letters and digits.")
