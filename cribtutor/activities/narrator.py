"""Puts a game's events into sentences, for the log, the replay, a lesson and the projector.

Each sentence is one whole template with named gaps, so that it can be translated.
"""

from typing import NamedTuple

from msgspec import Struct

from cribtutor.activities.scene import NAMES, YOU
from cribtutor.rules import match
from cribtutor.rules.actions import Source
from cribtutor.rules.cards import Card
from cribtutor.rules.events import Claimed, DealPassed, Event, GameWon, Scored, StarterCut
from cribtutor.rules.game import Game
from cribtutor.rules.ledger import SKUNKS
from cribtutor.rules.play import GO, Moved, PegKind, Played, Reason
from cribtutor.rules.words import capitalized, counted, dashed, listed, shortened


class Sentence(NamedTuple):
    """As it is said about a player, and as it is said to that player if that differs."""

    about: str
    to_you: str = ""


_STARTER = "The starter is {card}."
_PLAYS = Sentence("{name} plays {card}.", "You play {card}.")
_PLAYS_MAKING = Sentence("{name} plays {card}, making {total}.", "You play {card}, making {total}.")
_TOTAL_AND_CALL = "The total is {total}. {call}."
_SAID_WITH_A_CARD = "{total}: {call}"
_SAYS_GO = Sentence("{name} says go.", "You cannot play, and say go.")
_PEGS_FOR_GO = Sentence(
    "Nobody can play. {name} pegs {points} for the go.",
    "Nobody can play. You peg {points} for the go.",
)
PEGS = Sentence("{name} pegs {points}.", "You peg {points}.")
_GOES_BACK = Sentence("{name} goes back {points}.", "You go back {points}.")
_PEGS_A_COUNT = Sentence(
    "{name} pegs {points} for the {what}.", "You peg {points} for your {what}."
)
_PEGS_FOR = Sentence("{name} pegs {points}: {reason}.", "You peg {points}: {reason}.")
_CLAIMED_RIGHTLY = Sentence("{name} claimed {claimed}: right.")
_CLAIMED_WRONGLY = Sentence("{name} claimed {claimed}, but it is {worth}.")
_CALLED_WRONGLY = Sentence("{name} claimed {claimed}, but it is {worth} ({reason}).")
_TAKES = Sentence("{name} takes {points}.", "You take {points}.")
_WINS = Sentence("{name} wins {scores}.", "You win, {scores}!")
_WINS_BY_SKUNK = Sentence("{name} wins {scores}: a {result}.", "You win, {scores}: a {result}!")
_PARTNERS_WIN = "{names} win {scores}."
_PARTNERS_WIN_BY_SKUNK = "{names} win {scores}: a {result}."
_MATCH_POINTS = "Game points: {tally}."
_MATCH_GOES_ON = "Game points (first to {goal}): {tally}."
_MATCH_IS_WON = "That wins the match: {tally}."
_HAND = Sentence("{name}’s hand", "Your hand")
_CRIB = Sentence("{name}’s crib", "Your crib")
_LONGEST_IN_A_LABEL = 20

DEALS = Sentence("{name} deals.", "You deal.")
DEALS_AGAIN = Sentence("A misdeal: {name} deals again.", "A misdeal: you deal again.")
DEALS_FIRST = Sentence("{name} deals first.", "You deal first.")
DEALS_NEXT = Sentence("{name} deals next.", "You deal next.")
REACHES = Sentence(
    "{name} reaches {target}. The game is over.", "You reach {target}. The game is over."
)
REACHES_FIRST = Sentence("{name} reaches {target} first.", "You reach {target} first.")

_REASONS = {
    Source.BOARD: "Pegged",
    Source.HEELS: "His heels",
    Source.PLAY: "Called",
    Source.HAND: "Hand",
    Source.CRIB: "Crib",
    Source.MUGGINS: "Muggins",
    Source.OVERCOUNT: "Overcount",
    Source.RENEGE: "Renege",
    Source.PENALTY: "Penalty",
}


class Narrator(Struct, frozen=True):
    """`names` are by seat. The `listener`, if there is one, is spoken to as “you”."""

    names: tuple[str, ...]
    listener: int | None = None

    def say(self, sentence: Sentence, seat: int, **gaps: object) -> str:
        template = (seat == self.listener and sentence.to_you) or sentence.about
        return template.format_map({"name": self.names[seat], **gaps})

    def tell(self, *events: Event) -> str:
        """A move is told without its total and points, which someone may have to work out."""
        return " ".join(filter(None, map(self._told, events)))

    def call(self, moved: Moved) -> str:
        """A move with its total and points, as its player would say them."""
        last = moved.last
        if isinstance(moved.move, Card):
            laid = self.say(_PLAYS_MAKING, moved.seat, card=last.card.label, total=last.total)
            return f"{laid} {last.call}." if moved.points else laid
        if moved.points:
            return self.say(_PEGS_FOR_GO, last.seat, points=moved.points)
        return self.tell(moved)

    def label(self, seat: int, *, crib: bool = False) -> str:
        """What stands under a seat's hand or crib."""
        name = shortened(self.names[seat], _LONGEST_IN_A_LABEL)
        return self.say(_CRIB if crib else _HAND, seat, name=name)

    def ending(self, game: Game) -> str:
        """Who won and how, the match score, and who deals next."""
        agreement, won = game.agreement, game.won
        assert won is not None
        points = zip(agreement.side_names, match.standing(game), strict=True)
        tally = listed(f"{name} ({each})" for name, each in points)
        if match.match_is_over(game):
            standing = _MATCH_IS_WON
        else:
            standing = _MATCH_GOES_ON if agreement.match else _MATCH_POINTS
        dealer = self.say(DEALS_NEXT, match.next_agreement(game).dealer)
        return f"{self.tell(won)} {standing.format(tally=tally, goal=agreement.match)} {dealer}"

    def _told(self, event: Event) -> str:
        match event:
            case StarterCut(starter):
                return _STARTER.format(card=starter.label)
            case Moved(seat, Card() as card):
                return self.say(_PLAYS, seat, card=card.label)
            case Moved(seat):
                return self.say(_SAYS_GO, seat)
            case Claimed():
                return self._claimed(event)
            case Scored(seat, points) if points < 0:
                return self.say(_GOES_BACK, seat, points=-points)
            case Scored(seat, points, reasons=(Reason(PegKind.GO),), corrected=False):
                return self.say(_PEGS_FOR_GO, seat, points=points)
            case Scored(seat, points, Source.HAND | Source.CRIB as source, corrected=False):
                return self.say(_PEGS_A_COUNT, seat, points=points, what=source)
            case Scored(seat, points, source):
                sentence = PEGS if source is Source.BOARD else _PEGS_FOR
                return self.say(sentence, seat, points=points, reason=reason_for(event).lower())
            case DealPassed(dealer):
                return self.say(DEALS_NEXT, dealer)
            case GameWon():
                return self._won(event)

    def _claimed(self, event: Claimed) -> str:
        """That a card was rightly called as nothing goes without saying."""
        earned = event.earned
        if earned.claimed != earned.points:
            sentence = _CALLED_WRONGLY if earned.reasons else _CLAIMED_WRONGLY
        elif earned.points or earned.hand:
            sentence = _CLAIMED_RIGHTLY
        else:
            return ""
        worth, reason = counted(earned.points, "point"), listed(earned.reasons)
        claim = self.say(sentence, earned.seat, claimed=earned.claimed, worth=worth, reason=reason)
        taken = (
            self.say(_TAKES if each.points > 0 else _GOES_BACK, each.seat, points=abs(each.points))
            for each in event.taken
        )
        return " ".join((claim, *taken))

    def _won(self, event: GameWon) -> str:
        skunk = event.result in SKUNKS
        gaps = {
            "scores": dashed(tuple(sorted(event.scores, reverse=True))),
            "result": event.result.label,
        }
        if len(event.seats) == 1:
            return self.say(_WINS_BY_SKUNK if skunk else _WINS, event.seats[0], **gaps)
        names = " & ".join(self.names[seat] for seat in event.seats)
        return (_PARTNERS_WIN_BY_SKUNK if skunk else _PARTNERS_WIN).format(names=names, **gaps)


IN_LESSONS = Narrator(NAMES, YOU)


def reason_for(entry: Scored) -> str:
    """What a line of the log scored for, in a few words."""
    if entry.points < 0:
        return _REASONS[Source.PENALTY]
    reason = capitalized(listed(entry.reasons)) or _REASONS[entry.source]
    return f"{reason}, as corrected" if entry.corrected else reason


def total_and_call(played: Played) -> str:
    return _TOTAL_AND_CALL.format(total=played.total, call=played.call or "Nothing scores")


def said_with(moved: Moved) -> str:
    """What a player says aloud as they lay a card, or say go."""
    if moved.move is GO:
        return "One for the go" if moved.points and moved.last.seat == moved.seat else "Go"
    total, call = moved.last.total, moved.last.call.lower()
    return _SAID_WITH_A_CARD.format(total=total, call=call) if moved.points else str(total)
