"""From a lesson to the pages of a draft, and from a page back to the keys of a file."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec

from cribtutor.activities.editor.fields import Field, Keys
from cribtutor.activities.editor.forms import COVER, FOR_A_CLASS, KINDS, every_field, fields_on
from cribtutor.activities.lessons.topics import TOPICS, ignored_keys
from cribtutor.learning.course.draft_format import DraftPage, Entry
from cribtutor.learning.course.lesson_format import AnyStep, AskStep, Lesson
from cribtutor.rules.cards import Cards, labels
from cribtutor.rules.errors import CribbageError
from cribtutor.rules.notation import read
from cribtutor.rules.round import matched

Pages = tuple[DraftPage, ...]
# The kinds of step that begin a deal or a play, and those that go on with one.
STARTING, GOING_ON = ("deal", "scratchpad"), ("throw", "cut", "play", "show")
_ROOM = "room."


def pages_of(lesson: Lesson) -> Pages:
    cover = {key: value for key, value in _keys_of(lesson).items() if value and key != "steps"}
    return (_page(COVER, cover), *map(_step_page, lesson.steps))


def blank_pages() -> Pages:
    return _page(COVER, {}), new_page("read")


def new_page(kind: str) -> DraftPage:
    sample = KINDS[kind].sample
    page = _page(kind, sample)
    # A sample may also make a choice for which a file has no key.
    chosen = {key: value for key, value in sample.items() if isinstance(value, str)}
    return DraftPage(kind, page.entries | chosen)


def title_of(page: DraftPage) -> str:
    return " ".join(str(page.entries["title"]).split())


def cards_typed(entry: Entry) -> Cards:
    """There are none if they cannot be read."""
    try:
        return read(str(entry)).in_order
    except CribbageError:
        return ()


def cards_in_hand(pages: Pages, number: int) -> str:
    """For a step of a deal, whose cards were typed some pages earlier."""
    earlier = pages[:number]
    starts = [place for place, page in enumerate(earlier) if page.kind in STARTING]
    if pages[number].kind not in GOING_ON or not starts or earlier[starts[-1]].kind != "deal":
        return ""
    deal, *since = earlier[starts[-1] :]
    throws = [page for page in since if page.kind == "throw"]
    hands = []
    for key in ("you", "partner"):
        held = cards_typed(deal.entries[key])
        for card in (card for page in throws for card in cards_typed(page.entries[key])):
            # A card that was not dealt is reported on the throw's own page.
            with suppress(CribbageError):
                _, held = matched((card,), held)
        hands.append(labels(held))
    return "The learner’s hand: {}\nThe opponent’s hand: {}".format(*hands) if all(hands) else ""


def shown_fields(page: DraftPage) -> tuple[Field, ...]:
    return fields_on(page) if page.kind == COVER else (*fields_on(page), *FOR_A_CLASS)


def read_page(page: DraftPage) -> tuple[Keys, dict[str, CribbageError]]:
    """The keys that could be read, and by each field's key why any other could not."""
    fielded = _keys_for(every_field(page.kind))
    keys = {key: value for key, value in page.kept.items() if key not in fielded}
    refusals: dict[str, CribbageError] = {}
    for field in shown_fields(page):
        try:
            keys |= field.read(page.entries[field.key])
        except CribbageError as error:
            refusals[field.key] = error
    return keys, refusals


def step_from(kind: str, keys: Keys) -> AnyStep:
    room = {key.removeprefix(_ROOM): keys[key] for key in keys if key.startswith(_ROOM)}
    table = {key: value for key, value in keys.items() if not key.startswith(_ROOM)}
    step: AnyStep = msgspec.convert(
        table | {"kind": kind} | ({"room": room} if room else {}), AnyStep
    )
    return step


def _step_page(step: AnyStep) -> DraftPage:
    keys = _keys_of(step)
    keys |= {f"{_ROOM}{key}": value for key, value in keys.pop("room", {}).items()}
    if isinstance(step, AskStep) and step.about in TOPICS:
        keys = {key: value for key, value in keys.items() if key not in ignored_keys(step)}
    return _page(keys.pop("kind"), keys)


def _page(kind: str, keys: Keys) -> DraftPage:
    """What a plain page of this kind has no field for is kept."""
    entries = {field.key: field.entry(keys) for field in every_field(kind)}
    usual = _keys_for(shown_fields(DraftPage(kind, entries)))
    return DraftPage(kind, entries, {key: value for key, value in keys.items() if key not in usual})


def _keys_for(fields: Iterable[Field]) -> set[str]:
    return {key for field in fields for key in field.keys}


def _keys_of(struct: msgspec.Struct) -> Keys:
    """Through JSON, so that they are the same after being stored."""
    return msgspec.json.decode(msgspec.json.encode(struct), type=Keys)
