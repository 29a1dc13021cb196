"""Checking a count made card by card: some cards picked, and their combination named."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from cribtutor.learning.counting.hints import where_to_look
from cribtutor.learning.counting.totals import right_headline, you_missed
from cribtutor.learning.counting.verdict import Mark, Row, Verdict, rows_of
from cribtutor.rules.cards import Card, Cards, Rank, is_run, labels, rank_labels, total_value
from cribtutor.rules.show import STARTER_PLACE, Combination, Hand, Kind, Places, Show
from cribtutor.rules.show_words import Working, addition, title
from cribtutor.rules.words import counted


class Name(StrEnum):
    """What a learner can call some cards. A double run also stands for the larger multiples."""

    FIFTEEN = "fifteen"
    PAIR = "pair"
    RUN = "run"
    FLUSH = "flush"
    NOBS = "nobs"
    THREE_OF_A_KIND = "three of a kind"
    FOUR_OF_A_KIND = "four of a kind"
    DOUBLE_RUN = "double run"

    @property
    def kind(self) -> Kind:
        if self in _ALIKE:
            return Kind.PAIR
        return Kind.RUN if self is Name.DOUBLE_RUN else Kind(self.value)


_ALIKE = {Name.THREE_OF_A_KIND: 3, Name.FOUR_OF_A_KIND: 4}


@dataclass(frozen=True, slots=True)
class Claim:
    name: Name
    places: Places

    def __str__(self) -> str:
        return f"{self.name}:{''.join(str(place + 1) for place in self.places)}"


def claims_for(show: Show) -> tuple[Claim, ...]:
    """A right count, one claim for each combination."""
    return tuple(Claim(Name(found.kind.value), found.places) for found in show.combinations)


def unchecked_rows(hand: Hand, claims: Sequence[Claim]) -> tuple[Row, ...]:
    """Claims as the learner made them, with no sign of whether they are right."""
    return tuple(_claim_row(hand, claim, claim.name.capitalize()) for claim in claims)


_TWICE = "You claimed {cards} twice, and it scores once."
_INCLUDED = "Your {claim} includes {cards}, which you had already claimed."


def check_claims(show: Show, claims: Sequence[Claim]) -> Verdict:
    found: set[Combination] = set()
    implied: set[Combination] = set()
    faults: list[Row] = []
    reasons: list[str] = []
    for claim in claims:
        parts = stands_for(show, claim)
        cards = labels(show.hand.at(claim.places))
        if not parts:
            why = _why_not(show, claim)
            faults.append(_claim_row(show.hand, claim, why, Mark.WRONG))
            reasons.append(f"{cards} is not {_with_article(claim.name)}. {why}.")
        for part in parts:
            if part in found:
                faults.append(
                    Row(title(part), part.places, Working(title(part), "once only"), Mark.TWICE)
                )
                twice = _INCLUDED if len(parts) > 1 else _TWICE
                reasons.append(twice.format(cards=labels(part.cards), claim=claim.name))
        found.update(parts)
        if claim.name.kind is Kind.RUN and len(parts) > 1:
            # Some players' "double run" includes its pair, and others call the pair apart.
            implied.update(_within(show, Kind.PAIR, claim.places))
    found |= implied
    rows = rows_of(show, lambda each: Mark.FOUND if each in found else Mark.MISSED)
    missed = [combination for combination in show.combinations if combination not in found]
    points = sum(combination.points for combination in found)
    if not missed and not faults:
        return Verdict(True, right_headline(show.total), rows=rows)
    hints = reasons[:1]
    if missed:
        hints.append(f"There is more to find. {where_to_look(show, missed[0].kind)}")
        reasons.insert(0, you_missed(missed))
    headline = f"You found {points} of {counted(show.total, 'point')}."
    if not missed:
        headline = f"You claimed too much. It is {show.total}."
    detail = " ".join(list(dict.fromkeys(reasons))[:3])
    return Verdict(False, headline, detail, hints[0], (*rows, *faults))


def _claim_row(hand: Hand, claim: Claim, call: str, mark: Mark = Mark.UNMARKED) -> Row:
    ranks = rank_labels(sorted(hand.at(claim.places)))
    verdict = f"not {_with_article(claim.name)}" if mark is Mark.WRONG else f"{claim.name}?"
    return Row(call, tuple(sorted(claim.places)), Working(ranks, verdict), mark)


def _with_article(name: Name) -> str:
    return name.value if name is Name.NOBS or name in _ALIKE else f"a {name}"


def _within(show: Show, kind: Kind, places: Places) -> list[Combination]:
    return [found for found in show.of(kind) if set(found.places) <= set(places)]


def stands_for(show: Show, claim: Claim) -> list[Combination]:
    """The combinations that a claim stands for; none if it is wrong."""
    kind, picked = claim.name.kind, set(claim.places)
    if kind is Kind.NOBS:
        picked.discard(STARTER_PLACE)
    parts = _within(show, kind, claim.places)
    if kind not in (Kind.PAIR, Kind.RUN):
        return [found for found in parts if set(found.places) == picked]
    uses_every_card = {place for found in parts for place in found.places} == picked
    fits_its_name = (
        len(parts) > 1
        if claim.name is Name.DOUBLE_RUN
        else len(picked) == _ALIKE.get(claim.name, len(picked))
    )
    return parts if uses_every_card and fits_its_name else []


def _why_not(show: Show, claim: Claim) -> str:
    """Short enough for a row of the chart."""
    cards = show.hand.at(claim.places)
    match claim.name.kind:
        case Kind.FIFTEEN:
            return f"{addition(cards)} is {total_value(cards)}"
        case Kind.PAIR if len({card.rank for card in cards}) > 1:
            return "The ranks differ"
        case Kind.PAIR:
            return f"That is {counted(len(cards), 'card')}"
        case Kind.RUN:
            return _why_no_run(cards, claim.name)
        case Kind.FLUSH:
            return _why_no_flush(show, claim.places)
        case Kind.NOBS:
            return _why_no_nobs(show.hand, claim.places)


def _why_no_run(cards: Cards, name: Name) -> str:
    ranks = {card.rank for card in cards}
    if len(ranks) < 3:
        return "You need three ranks"
    if not is_run(map(Card, ranks)):
        return "The ace is low" if {Rank.KING, Rank.ACE} <= ranks else "The ranks have a gap"
    if name is Name.DOUBLE_RUN and len(ranks) == len(cards):
        return "That is a single run"
    return "It is inside a longer run"


def _why_no_flush(show: Show, places: Places) -> str:
    hand = show.hand
    if any(card.suit is None for card in hand.at(places)):
        return "You gave no suits"
    if len({card.suit for card in hand.at(places)}) > 1:
        return "The suits differ"
    if hand.crib:
        return "A crib needs all five"
    if not set(range(STARTER_PLACE)) <= set(places):
        return "You need all four in hand"
    return "The starter counts too"


def _why_no_nobs(hand: Hand, places: Places) -> str:
    held = hand.at(tuple(place for place in places if place != STARTER_PLACE))
    if not held and hand.starter.rank is Rank.JACK:
        return "This jack is the starter"
    if [card.rank for card in held] != [Rank.JACK]:
        return "You need a jack in hand"
    return "Not the starter’s suit"
