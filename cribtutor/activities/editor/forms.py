"""What the editor calls each kind of step, and the fields that it shows for one."""

from dataclasses import dataclass, field, replace

from cribtutor.activities.editor.fields import (
    Cards,
    Field,
    Keys,
    Line,
    Lines,
    Moment,
    Number,
    Numbers,
    OneOf,
    OnOff,
    Options,
    Scores,
    Showing,
    SomeOf,
    Words,
    a_hand,
    a_play,
    a_play_from_its_start,
    any_cards,
)
from cribtutor.activities.editor.topic_names import ON_A_PLAY, TOPIC_NAMES
from cribtutor.activities.lessons.topics import TOPICS
from cribtutor.learning.course.draft_format import Page
from cribtutor.learning.course.lesson_format import NO_CARDS
from cribtutor.rules.show import BEST_SCORE, DEALT, Kind

COVER = "lesson"

_TYPE_CARDS = "Type the cards, or press Deck and click them."
_TYPE_CARD = "Type the card, or press Deck and click it."
_WHO = {"you": "The learner", "partner": "The opponent"}
_WAYS = {"subtotals": "Subtotals", "total": "The total", "cards": "Card by card"}

_TITLE = Line("title", "Heading", needed="Give this step a heading.")
_TEXT = Words("text", "What the learner reads", needed="Write a sentence or two for this step.")
_THEN = Words(
    "then",
    "Words after the answer",
    example="Optional. They replace the words above.",
    moment=Moment.ANSWERED,
)
_SCORES = Scores(
    "scores", "Start from this score", help="Optional. Blank leaves the pegs where they are."
)
_HAND = Cards(
    "hand",
    "Four cards, then the starter",
    a_hand,
    example="Such as 4C 5D 6S JH 5H",
    needed=_TYPE_CARDS,
)
_CARDS = Cards("cards", "The cards", any_cards(), example="Such as 7H 8C", needed=_TYPE_CARDS)
_CARD = Cards(
    "card", "The card to ask about", any_cards(1), example="Such as QH", needed=_TYPE_CARD
)
_STARTER = Cards("starter", "The starter", any_cards(1), example="Such as 5H", needed=_TYPE_CARD)
_GIVEN = Cards(
    "given", "Cards already played", a_play_from_its_start, example="Optional, such as K 5 go"
)
_PLAYED = Cards(
    "cards",
    "Cards to play, in order",
    a_play,
    help="Both players’ cards. Type go where a player cannot play.",
    example="Such as 7H 8C 9D",
    needed=_TYPE_CARDS,
)
_WHOSE = OneOf("who", "Whose cards are they?", _WHO)
_DEALER = OneOf("dealer", "Who deals?", _WHO)
_LEADER = OneOf("leader", "Who plays the first card?", _WHO)
_CRIB = OnOff("crib", "This is the crib")
_BY = OneOf("by", "The learner answers with", _WAYS)
_ONLY = SomeOf(
    "only",
    "What to count",
    {kind.value: kind.heading.title() for kind in Kind},
    needed="Choose at least one thing to count.",
)
_PEG = OnOff("peg", "The learner pegs it", help="Only after a whole count of their own.")
_TOLD = OnOff("told", "Tell, and do not ask", help="The step gives the points itself.")
_TO_WIN = OnOff("to_win", "Play to win", help="Judge by the chance of winning, not by points.")
_SHOWING = Showing("showing", "On the table", {"": "No cards", "cards": "Cards", "hand": "A hand"})
_SHOWING_STILL = replace(
    _SHOWING, options={NO_CARDS: "No cards", **_SHOWING.options, "": "As before"}
)
_BESIDE = {
    "": (),
    NO_CARDS: (),
    "cards": (replace(_CARDS, needed=""),),
    "hand": (_HAND, _WHOSE, _CRIB, OnOff("counted", "Show its count")),
}
_ABOUT = OneOf("about", "The question", TOPIC_NAMES, help="Ask it in your own words above.")
_TYPE_NUMBER = "Type a number."
_OF_TOPICS: dict[str, Field] = {
    each.key: each
    for each in (
        _HAND,
        _CARDS,
        _CARD,
        Cards("partner", "The opponent’s four cards", any_cards(4), needed=_TYPE_CARDS),
        _GIVEN,
        _LEADER,
        replace(_WHOSE, label="Whose pegs?"),
        _DEALER,
        Number("players", "How many players?", 2, 4, needed="Type 2, 3 or 4."),
        Number("points", "Points", needed=_TYPE_NUMBER),
        Number("claimed", "Points that the opponent claims", needed=_TYPE_NUMBER),
        Number("called", "The learner says it is worth", example="Optional"),
        Numbers(
            "numbers",
            "Scores",
            example="Such as 12 19 24",
            needed="Type the scores to choose from.",
        ),
        OneOf("skunks", "Skunks", {"on": "Usual", "club": "Club scoring", "off": "Not counted"}),
    )
}

FOR_A_CLASS: tuple[Field, ...] = (
    Words(
        "room.text",
        "Words on the projector",
        example="Optional. Left blank, the class reads what a learner does.",
    ),
    Words("room.then", "On the projector afterward", example="Optional", moment=Moment.ANSWERED),
    Words("room.ask", "Your note: what to ask", False, example="Only you see your notes."),
    Words("room.expect", "Your note: what to expect", False),
    Words("room.watch", "Your note: what to watch for", False),
    OnOff("room.skip", "Skip this step in class"),
)
_OF_COVER = (
    Line(
        "title", "The lesson’s title", example="Such as Finding fifteens", needed="Give it a title."
    ),
    Line("summary", "What it is about", example="Optional. One line."),
    Lines("takeaways", "What to remember", example="Optional. One to a line, shown at the end."),
    Line("short", "A shorter title", example="Optional. For the list in Learn."),
    Number(
        "order", "Place among your lessons", -9999, 9999, help="Optional. Lower numbers come first."
    ),
)


@dataclass(frozen=True)
class StepKind:
    """A new step starts as the `sample`, so that the previews show at once what the kind does."""

    name: str
    about: str
    fields: tuple[Field, ...] = ()
    sample: Keys = field(default_factory=dict)
    asks: bool = True
    text: Field = _TEXT


def _pair(what: str, number: int) -> tuple[Field, ...]:
    return tuple(
        Cards(key, f"{who}{what}", any_cards(number), needed=_TYPE_CARDS)
        for key, who in _WHO.items()
    )


GROUPS = {
    "Explain and ask": {
        "read": StepKind(
            "Explain",
            "Your words, beside any cards.",
            (_SHOWING_STILL,),
            {"showing": "cards"},
            False,
        ),
        "choice": StepKind(
            "Your own question",
            "Multiple choice, with two to six answers.",
            (
                Options("options", "The answers"),
                _SHOWING,
                Line("hint", "A hint", example="Optional", moment=Moment.HINTED),
                Words("why", "Why it is right", False, example="Optional", moment=Moment.ANSWERED),
            ),
            {"title": "A question"},
            text=replace(_TEXT, label="The question", needed="Write the question."),
        ),
        "count": StepKind(
            "Count a hand",
            "You give the cards, and Cribtutor marks the count.",
            (_HAND, _ONLY, _BY, _WHOSE, _CRIB, _PEG),
            {"title": "Count this hand", "text": "What does it score?", "hand": "4C 5D 6S JH 5H"},
        ),
        "ask": StepKind(
            "Ready-made question",
            "On the cards, the board or the rules.",
            (_ABOUT,),
            {
                "title": "Add them up",
                "text": "What do these cards add up to?",
                "cards": "7H KC",
                "showing": "",
            },
        ),
        "peg": StepKind(
            "Move a peg",
            "The learner pegs some points on the board.",
            (Number("points", "Points to peg", 1, BEST_SCORE, needed=_TYPE_NUMBER),),
            {"title": "Peg it", "text": "Jump your back peg past your front one.", "points": 6},
        ),
    },
    "The play, and good choices": {
        "scratchpad": StepKind(
            "Call the play",
            "The learner scores each card as it goes down.",
            (
                replace(_PLAYED, needed=""),
                _GIVEN,
                _LEADER,
                replace(_STARTER, example="Optional", needed=""),
            ),
            {"title": "Call each card", "text": "Give the total and points.", "cards": "7H 8C 9D"},
        ),
        "keep": StepKind(
            "Best throw",
            "The learner chooses two of six cards for the crib.",
            (replace(_CARDS, label="The six cards", understand=any_cards(DEALT)), _DEALER, _TO_WIN),
            {"title": "Your throw", "text": "Which two go?", "cards": "5H 5D 6C 7C 9S JH"},
        ),
        "card": StepKind(
            "Best card",
            "The learner chooses which card to play.",
            (replace(_CARDS, label="Cards the learner holds"), _STARTER, _GIVEN, _LEADER, _TO_WIN),
            {"title": "Your card", "text": "Which one?", "cards": "4H 5D JC KS", "starter": "9C"},
        ),
    },
    "A whole deal, in this order": {
        "deal": StepKind(
            "The deal",
            "You choose both players’ six cards.",
            (_DEALER, *_pair("’s six cards", DEALT)),
            {
                "title": "The deal",
                "text": "Each player gets six cards.",
                "dealer": "partner",
                "you": "2H 3C 7D 8H 10S KH",
                "partner": "AC 4D 6S 9C JD QS",
            },
            False,
        ),
        "throw": StepKind(
            "The throw",
            "Each player puts two of those cards in the crib.",
            _pair(" throws", 2),
            {"title": "The throw", "text": "Put two cards in the crib."},
        ),
        "cut": StepKind(
            "The cut",
            "The starter is turned up.",
            (_STARTER, _TOLD),
            {"title": "The cut", "text": "What does the dealer peg for this starter?"},
        ),
        "play": StepKind(
            "The play",
            "The next cards of the deal, or of Call the play.",
            (_PLAYED, _TOLD),
            {"title": "The play", "text": "Play your card, and give the total."},
        ),
        "show": StepKind(
            "The show",
            "The next count. Add three: one for each hand, and one for the crib.",
            (replace(_BY, options={"total": _WAYS["total"], **_WAYS}), _ONLY, _TOLD, _PEG),
            {"title": "The show", "text": "What do these cards score?"},
        ),
    },
    "To finish": {
        "round": StepKind(
            "Free play",
            "Whole deals, with shuffled cards or the learner’s own.",
            sample={"title": "On your own", "text": "Now play a deal by yourself."},
            asks=False,
        ),
    },
}
KINDS = {tag: kind for group in GROUPS.values() for tag, kind in group.items()}


def every_field(kind: str) -> tuple[Field, ...]:
    """All that a page of this kind could show, whatever is chosen on it."""
    if kind == COVER:
        return _OF_COVER
    own = KINDS[kind].fields
    if any(isinstance(each, Showing) for each in own):
        own += (*_BESIDE["cards"], *_BESIDE["hand"])
    if _ABOUT in own:
        own += (_SHOWING, *_OF_TOPICS.values())
    return (_TITLE, KINDS[kind].text, *own, _THEN, _SCORES, *FOR_A_CLASS)


def fields_on(page: Page) -> tuple[Field, ...]:
    """Those that it shows now, apart from the ones for a class. No other goes in the file."""
    if page.kind == COVER:
        return _OF_COVER
    kind = KINDS[page.kind]
    fields = [_TITLE, kind.text]
    for each in kind.fields:
        fields.append(each)
        if isinstance(each, Showing):
            fields += _BESIDE[str(page.entries[each.key])]
        elif each == _ABOUT:
            fields += _of_topic(page)
    # A file may have given a step that asks nothing some closing words for the projector.
    closing = [_THEN] if kind.asks or _THEN.key in page.kept else []
    return (*fields, *closing, _SCORES)


def _of_topic(page: Page) -> list[Field]:
    about = str(page.entries[_ABOUT.key])
    if about not in TOPICS:
        return []
    topic, showing = TOPICS[about], str(page.entries[_SHOWING.key])
    fields = [_OF_TOPICS[key] for key in topic.keys.split()]
    if not (topic.lays_table or any(isinstance(each, Cards) for each in fields)):
        fields.append(_SHOWING)
        fields += [_OF_TOPICS[showing]] if showing else []
    if about in ON_A_PLAY or "given" in page.kept:
        fields += [_GIVEN, _LEADER] if page.entries["given"] else [_GIVEN]
    # A file may also show cards that its topic does not read.
    spare = (_OF_TOPICS[key] for key in ("hand", "cards", "card") if key in page.kept)
    return fields + [replace(each, needed="") for each in spare if each not in fields]
