"""The ways that people misunderstand scoring. Each value is an id that `check` reports."""

from enum import StrEnum


class Mistake(StrEnum):
    """`share` is a judgment, not a measurement, of how many new players make it."""

    about: str
    share: float

    def __new__(cls, value: str, words: str = "", share: float = 0) -> "Mistake":
        member = str.__new__(cls, value)
        member._value_, member.about, member.share = value, words, share
        return member

    LONG_FIFTEENS = "long-fifteens", "fifteens of three or more cards", 0.20
    FIFTEENS_AS_ONE = "fifteens-as-one", "what a fifteen is worth", 0.04
    FACE_VALUES = "face-values", "what J, Q and K add", 0.05
    STARTER_IGNORED = "starter-ignored", "counting the starter", 0.035
    TENS_PAIR = "tens-pair", "pairing ten-cards", 0.06
    TRIPLE_AS_PAIR = "triple-as-pair", "three of a kind", 0.10
    SINGLE_RUN = "single-run", "double runs", 0.15
    INNER_RUNS = "inner-runs", "runs inside a longer run", 0.07
    ACE_HIGH = "ace-high", "the low ace", 0.06
    CRIB_FLUSH = "crib-flush", "the flush in the crib", 0.12
    FLUSH_NEEDS_STARTER = "flush-needs-starter", "the four-card flush", 0.09
    FLUSH_WITH_STARTER = "flush-with-starter", "which cards make a flush", 0.07
    NOBS_MISSED = "nobs-missed", "spotting nobs", 0.18
    NOBS_ANY_JACK = "nobs-any-jack", "which jack is nobs", 0.05
    HEELS_IN_HAND = "heels-in-hand", "a jack as the starter", 0.05

    RUN_IN_ORDER = "run-in-order", "runs played out of order", 0.14
    RUN_PAST_REPEAT = "run-past-repeat", "runs broken by a repeat", 0.08
    PAIR_APART = "pair-apart", "pairs with a card between", 0.06
    CARRY_OVER_RESET = "carry-over-reset", "scoring across a reset", 0.06
    THIRTY_ONE_AND_GO = "thirty-one-and-go", "31 and the go", 0.10
    GO_FORGOTTEN = "go-forgotten", "the go and last card", 0.14
    DOUBLE_RUN_IN_PLAY = "double-run-in-play", "double runs in the play", 0.05


WHAT_WENT_WRONG = {
    Mistake.LONG_FIFTEENS: "only two-card fifteens were found",
    Mistake.FIFTEENS_AS_ONE: "each fifteen was taken as 1",
    Mistake.FACE_VALUES: "J, Q and K were added as 11, 12, 13",
    Mistake.STARTER_IGNORED: "the starter was left out",
    Mistake.TENS_PAIR: "unlike ten-cards were paired",
    Mistake.TRIPLE_AS_PAIR: "three alike was taken as one pair",
    Mistake.SINGLE_RUN: "only one of the runs was found",
    Mistake.INNER_RUNS: "a run inside a run was counted",
    Mistake.ACE_HIGH: "the ace was taken as high",
    Mistake.CRIB_FLUSH: "four cards were taken for a crib flush",
    Mistake.FLUSH_NEEDS_STARTER: "a four-card flush was dropped",
    Mistake.FLUSH_WITH_STARTER: "the starter filled out a flush",
    Mistake.NOBS_MISSED: "nobs was overlooked",
    Mistake.NOBS_ANY_JACK: "the wrong jack was taken for nobs",
    Mistake.HEELS_IN_HAND: "his heels was counted in the hand",
    Mistake.RUN_IN_ORDER: "a run out of order was missed",
    Mistake.RUN_PAST_REPEAT: "a run reached past a repeat",
    Mistake.PAIR_APART: "cards that lie apart were paired",
    Mistake.CARRY_OVER_RESET: "cards from before the reset scored",
    Mistake.THIRTY_ONE_AND_GO: "31 was also taken as a go",
    Mistake.GO_FORGOTTEN: "the go or last card was forgotten",
    Mistake.DOUBLE_RUN_IN_PLAY: "a double run was counted in the play",
}

_FIRST_IN_THE_PLAY = list(Mistake).index(Mistake.RUN_IN_ORDER)
IN_THE_SHOW = tuple(Mistake)[:_FIRST_IN_THE_PLAY]
IN_THE_PLAY = tuple(Mistake)[_FIRST_IN_THE_PLAY:]

Mistakes = tuple[Mistake, ...]
