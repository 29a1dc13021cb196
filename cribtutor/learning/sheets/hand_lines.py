"""Finding the hand in a line that may also hold a number, a name and remarks."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, pairwise

from cribtutor.rules.cards import Cards, Rank
from cribtutor.rules.errors import AmbiguousError, CribbageError, UnreadableError
from cribtutor.rules.notation import MAX_LENGTH, TypedCards, parse_hand, read
from cribtutor.rules.show import HAND_SIZE, IN_A_COUNT

_WORD = re.compile(r"[^\s,;|]+")
_APART = re.compile(r"[,;|\t:+/]|\s{2,}|\s[-–—]\s")
_AROUND_A_WORD = "()[]{}.!?*•"
_DATE = re.compile(
    r"(?<![\w/.-])(\d{4}([/.-])\d\d?\2\d\d?|\d\d?([/.-])\d\d?\3(\d\d){1,2})(?![\w/-]|\.\w)"
)
# Each of these also reads as cards, but beside other words it is a score, a year or a time.
_FIGURE = re.compile(r"(?!10$)\d\d|(19|20)\d\d|\d\d?:\d\d(:\d\d)?")
_ENGLISH = re.compile("|".join(("[Aa]", "[Aa][shd]", *(rank.word for rank in Rank))))
_NUMBERING = re.compile(
    r"""\s*(?: (?:[a-z]{2,}\.?\s*)?\#\s*\d+\b[.):]?
        | (?:hand|problem|question|example|deal|no\.?|q)\s*\d+\s*[.):]
        | \(?\d+\.?\) | \d+\.(?!\d) | \(?[a-z][.)]\s )""",
    re.IGNORECASE | re.VERBOSE,
)
_BARE_NUMBER = re.compile(r"\s*(\d+)(?:\s*[,;|:]|\s+[-–—]\s|\s)")
_MOST_TRIMMED = 8


@dataclass(frozen=True, slots=True)
class Found:
    """Five cards, and what stands `before` and `after` them."""

    reading: TypedCards
    before: str = ""
    after: str = ""


def cards_in(text: str) -> Cards:
    """No cards at all, if there is anything else in it."""
    with suppress(CribbageError):
        return read(text).cards
    return ()


def unnumbered(line: str, due: int) -> tuple[str, int]:
    """The line without its number, and the number then due. Only that one may stand bare."""
    found = _NUMBERING.match(line)
    # In “(5) 5 5 J Q”, the brackets mark the starter.
    if found and not (line.lstrip().startswith("(") and len(cards_in(line)) == IN_A_COUNT):
        digits = re.search(r"\d{1,9}", found[0])
        return line[found.end() :], int(digits[0]) + 1 if digits else due
    if (found := _BARE_NUMBER.match(line)) and found[1] == str(due):
        rest = line[found.end() :]
        if due > 1 or len(cards_in(line)) != IN_A_COUNT or _suited(rest.split()[:1]):
            return rest, due + 1
    return line, due


def find_hand(line: str) -> Found | None:
    """None if it has nothing like a hand. Cards that do not make one hand raise, with the cause."""
    if len(line) > MAX_LENGTH:
        read(line)
    line = _DATE.sub("~", line)
    words = _WORD.findall(line)
    if len(cards_in(line)) == IN_A_COUNT and not (words[1:] and _is_year(words[-1])):
        return Found(read(line))
    found = [hand for run in _runs(words) if (hand := _hand_in(words, run))] or _in_a_cell(line)
    if len(found) > 1:
        raise AmbiguousError("There is more than one hand here. Put each on a line of its own.")
    if found:
        return found[0]
    mostly_cards = sum(_may_be_cards(word) and not _is_glue(word) for word in words) * 2 > len(
        words
    )
    if mostly_cards or sum(_suited([word]) for word in words) >= HAND_SIZE:
        run = max(_runs(words), key=len, default=range(0))
        # A word among the cards is more likely a slip than a remark, and the error should name it.
        cards, rest = words[run.start : run.stop], words[run.stop :]
        remark = _suited(cards) == _suited(words) >= HAND_SIZE and "".join(rest[:1]).islower()
        parse_hand(_without_english(cards) if remark else line)
        raise AmbiguousError("It is not clear which of these are the cards. Put # before a remark.")
    return None


def first_stands_apart(line: str) -> bool:
    """As in “KS, 2H 4H 6H 8H”, where the starter is likely not the last card."""
    sizes = [len(cards_in(part)) for part in _APART.split(line) if part.strip()]
    return (1, HAND_SIZE) in pairwise(sizes) and (HAND_SIZE, 1) not in pairwise(sizes)


def _runs(words: list[str]) -> Iterator[range]:
    """The stretches of words that could be part of a hand."""
    for possible, places in groupby(range(len(words)), lambda place: _may_be_cards(words[place])):
        if possible:
            run = list(places)
            yield range(run[0], run[-1] + 1)


def _hand_in(words: list[str], run: range) -> Found | None:
    """Five cards, all with suits or all without, trimming the run as little as can be."""
    if _suited(words[run.start : run.stop]) > IN_A_COUNT:
        return None
    for start in run[:_MOST_TRIMMED]:
        for stop in range(run.stop, start, -1)[:_MOST_TRIMMED]:
            text = " ".join(words[start:stop])
            cards = cards_in(text)
            suits = {card.suit is not None for card in cards}
            if len(cards) != IN_A_COUNT or len(suits) > 1 or _begins_a_remark(words, stop - 1):
                continue
            trimmed = words[run.start : start], words[stop : run.stop]
            left_out = (card for part in trimmed for card in cards_in(_without_english(part)))
            if not any(card.suit or True not in suits for card in left_out):
                return Found(read(text), " ".join(words[:start]), " ".join(words[stop:]))
    return None


def _in_a_cell(line: str) -> list[Found]:
    """Ranks without suits, which only their cell tells from a score beside them."""
    cells = re.split(r"[,;|\t]|\s{2,}", line)
    return [
        Found(read(cell), " ".join(cells[:place]), " ".join(cells[place + 1 :]))
        for place, cell in enumerate(cells)
        if len(cards_in(cell)) == IN_A_COUNT and not _suited(cells[:place] + cells[place + 1 :])
    ]


def _begins_a_remark(words: list[str], place: int) -> bool:
    """As “a” does in “5 5 J Q a good start”, and “as” after cards in capitals."""
    word, prose = words[place], "".join(words[place + 1 : place + 2]).isalpha()
    in_capitals = any(map(str.isupper, words[:place]))
    return bool(
        prose and _ENGLISH.fullmatch(word) and word.islower() and (word == "a" or in_capitals)
    )


def _may_be_cards(word: str) -> bool:
    word = word.strip(_AROUND_A_WORD)
    try:
        read(word)
    except UnreadableError:
        # A suit, or the word cut, is nothing without its card.
        return bool(cards_in(f"A {word}") or cards_in(f"{word} A"))
    except CribbageError:
        pass
    return not _FIGURE.fullmatch(word)


def _is_glue(word: str) -> bool:
    return word.isalpha() and (bool(_ENGLISH.fullmatch(word)) or len(cards_in(f"{word} A")) == 1)


def _is_year(word: str) -> bool:
    return len(word) == len("2026") and _FIGURE.fullmatch(word) is not None


def _without_english(words: list[str]) -> str:
    kept = (word.strip(_AROUND_A_WORD) for word in words)
    return " ".join(word for word in kept if not _ENGLISH.fullmatch(word) and _has_a_card(word))


def _has_a_card(word: str) -> bool:
    """Or the suit of one."""
    return bool(cards_in(word)) or any(card.suit for card in cards_in(f"A {word}"))


def _suited(words: list[str]) -> int:
    """How many cards with suits they hold, whether or not they are all one hand."""
    each = (card for word in words for card in cards_in(_without_english([word])))
    return sum(card.suit is not None for card in cards_in(_without_english(words)) or each)
