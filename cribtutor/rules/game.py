"""A whole game: deal after deal, with every score claimed and pegged, until a side gets home."""

from collections.abc import Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from cribtutor.rules import actions
from cribtutor.rules.actions import Action, Source
from cribtutor.rules.agreement import Agreement, Skunks
from cribtutor.rules.cards import Card
from cribtutor.rules.claiming import CLAIMING_THE_GAME, Earned, false_call, muggins_points
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.events import Claimed, DealPassed, Event, GameWon, Scored, StarterCut
from cribtutor.rules.ledger import Ledger, Result
from cribtutor.rules.play import GO, Go, Move, Moved, Reason
from cribtutor.rules.renege import RENEGE_POINTS, BeforeGo, FalseGo, false_go
from cribtutor.rules.round import Phase, Round
from cribtutor.rules.show import heels

# By one action: a waived claim, a claim, its penalty to each of two opponents, and going back.
_MOST_SCORED = 5
_FROM_A_CLAIM = (Source.MUGGINS, Source.OVERCOUNT, Source.PENALTY)


class Game(Struct, frozen=True):
    """`due` waits for a claim, or for muggins. `moved` and `settled` are the latest action's.

    `opening` is the board as this deal found it.
    """

    agreement: Agreement
    round: Round
    ledger: Ledger
    deal: int = 1
    log: tuple[Scored, ...] = ()
    applied: int = 0
    callers: frozenset[int] = frozenset()
    due: Earned | None = None
    moved: Moved | None = None
    settled: Earned | None = None
    agreed: tuple[actions.Agreed, ...] = ()
    gos: tuple[BeforeGo, ...] = ()
    opening: Ledger = field(default_factory=Ledger)
    first_dealer: int = 0

    @classmethod
    def new(cls, agreement: Agreement) -> "Game":
        cards, ledger = Round(agreement.dealer, ((),) * agreement.players), agreement.ledger()
        return cls(agreement, cards, ledger, opening=ledger, first_dealer=agreement.dealer)

    @property
    def over(self) -> bool:
        return self.ledger.winner is not None

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.over else self.round.phase

    @property
    def result(self) -> Result | None:
        """How it was won, which is always a plain win if skunks are off."""
        on_the_board = self.ledger.result
        if self.agreement.tournament and on_the_board is Result.DOUBLE_SKUNK:
            return Result.SKUNK
        skunks_off = self.agreement.skunk_rule is Skunks.OFF
        return Result.WIN if on_the_board and skunks_off else on_the_board

    @property
    def won(self) -> GameWon | None:
        if self.result is None:
            return None
        seats = (n for n in range(self.agreement.players) if self.side(n) == self.ledger.winner)
        return GameWon(tuple(seats), self.ledger.scores, self.result)

    @property
    def false_go(self) -> FalseGo | None:
        """The go, if any, that the latest card shows to have been a renege."""
        play = self.round.play
        return false_go(self.gos, play) if play and not self.round.shown else None

    def side(self, seat: int) -> int:
        return seat % self.agreement.sides

    def opponents(self, seat: int) -> tuple[int, ...]:
        """One seat of each other side, starting on the left."""
        players = self.agreement.players
        return tuple((seat + step) % players for step in range(1, self.agreement.sides))

    def apply(self, action: Action) -> tuple["Game", tuple[Event, ...]]:
        if self.over and not isinstance(action, actions.Renege):
            raise IllegalError("The game is over.")
        agreed = (*self.agreed, action) if isinstance(action, actions.Agreed) else ()
        game = replace(self, moved=None, settled=None)._apply(action)
        return replace(game, applied=self.applied + 1, agreed=agreed), tuple(self._events(game))

    def after(self, *several: Action) -> "Game":
        game = self
        for action in several:
            game = game.apply(action)[0]
        return game

    def _events(self, after: "Game") -> Iterator[Event]:
        """In the order in which they are told."""
        if after.round.starter and not self.round.starter:
            yield StarterCut(after.round.starter)
        if after.moved:
            yield after.moved
        scored = [entry for entry in after.log[-_MOST_SCORED:] if entry.action == self.applied]
        if after.settled and after.settled.claimed is not None:
            taken = (each for each in scored if each.source in _FROM_A_CLAIM)
            yield Claimed(after.settled, tuple(taken))
        yield from scored
        if won := after.won:
            yield won
        elif after.deal != self.deal:
            yield DealPassed(after.round.dealer)

    def _apply(self, action: Action) -> "Game":
        match action:
            case actions.Agreed():
                return self
            case actions.Peg(seat, points):
                if not 0 < abs(points) <= self.ledger.target:
                    raise IllegalError(f"Peg from 1 to {self.ledger.target} points, not {points}.")
                return self._score(seat, points, Source.BOARD)
            case actions.DealtBy(seat):
                if self.round.seen or self.round.play:
                    raise IllegalError("The dealer must be named before any card of the deal.")
                first = seat if self.deal == 1 else self.first_dealer
                return replace(self, round=replace(self.round, dealer=seat), first_dealer=first)
            case actions.Misdeal():
                cards = Round(self.round.dealer, ((),) * self.round.players)
                log = tuple(entry for entry in self.log if entry.deal != self.deal)
                return replace(self, round=cards, ledger=self.opening, log=log, due=None, gos=())
            case actions.Calling(seats):
                return replace(self, callers=seats)
            case actions.Call(points):
                return self._call(points)
            case actions.Muggins(seat, points):
                return self._muggins(seat, points)
            case actions.Renege(cards):
                return self._renege(cards)
        game = self._waived()
        if game.over:
            return game
        if isinstance(action, actions.NextDeal):
            return game if game.deal > self.deal else game._next_deal()
        return game._with_cards(action)

    def _with_cards(self, action: actions.CardAction) -> "Game":
        cards = self.round
        match action:
            case actions.Deal(hands, crib):
                return replace(self, round=cards.deal(hands, crib))
            case actions.Throw(seat, thrown):
                return replace(self, round=cards.throw(seat, thrown))
            case actions.Kept(seat, kept):
                return replace(self, round=cards.keep(seat, kept))
            case actions.Crib(crib):
                return replace(self, round=cards.name_crib(crib))
            case actions.Cut(starter):
                game = replace(self, round=cards.cut(starter))
                if cards.starter or not heels(starter):
                    return game
                return game._score(cards.dealer, heels(starter), Source.HEELS)
            case actions.CutLater():
                return replace(self, round=cards.begin_play())
            case actions.Shown(seat, hand):
                game = replace(self, round=cards.after_showing(seat, crib=hand.crib))
                return game._earn(Earned.in_the_show(seat, hand))
            case Card() | Go():
                return self._move(action)
            case actions.Count():
                earned = Earned.in_the_show(*cards.next_show())
                return replace(self, round=cards.skip())._earn(earned)
            case actions.Skip():
                return replace(self, round=cards.skip())._moved_on()

    def _move(self, move: Move) -> "Game":
        cards, moved = self.round.move(move)
        before, game = self.round.play, replace(self, round=cards, moved=moved)
        assert before is not None
        if move is GO:
            game = replace(game, gos=(*self.gos, BeforeGo(before, self.ledger, len(self.log))))
            if not moved.points:
                return game
        # A caller is asked about every card, or the asking itself would give points away.
        return game._earn(Earned(moved.last.seat, moved.points, Source.PLAY, moved.reasons))

    def _earn(self, earned: Earned) -> "Game":
        if earned.seat in self.callers and self.agreement.needs_a_claim(
            in_the_show=bool(earned.hand)
        ):
            return replace(self, due=earned)
        return self._peg(earned, earned.points)._settle(earned)

    def _call(self, claimed: int) -> "Game":
        if self.due is None or self.due.claimed is not None:
            raise IllegalError("Nobody has points to claim just now.")
        due, rules = replace(self.due, claimed=claimed), self.agreement
        stands = rules.muggins or rules.tournament
        game = self._peg(due, min(claimed, due.points) if stands else due.points)
        if claimed > due.points and rules.penalizes_overcounts:
            game = game._penalize(due.seat, claimed - due.points, Source.OVERCOUNT)
            if rules.tournament and claimed >= self.ledger.to_go(self.side(due.seat)):
                game = game._score(due.seat, -CLAIMING_THE_GAME, Source.PENALTY)
        if rules.muggins and claimed <= due.points and not game.over:
            return replace(game, due=due)
        return game._settle(due)

    def _muggins(self, seat: int | None, called: int) -> "Game":
        due = self.due
        if due is None or due.claimed is None:
            raise IllegalError("There is no claim to call muggins on just now.")
        if seat is not None and self.side(seat) == self.side(due.seat):
            raise IllegalError("Only an opponent can call muggins.")
        taken = muggins_points(called, due.claimed, due.points)
        forfeit = false_call(called, due.claimed, due.points) if self.agreement.tournament else 0
        if seat is not None and forfeit:
            return self._score(due.seat, forfeit, Source.PENALTY)._settle(due)
        if seat is None or not taken:
            return self._settle(due)
        return self._score(seat, taken, Source.MUGGINS)._settle(due)

    def _waived(self) -> "Game":
        """Going on without a claim takes it as right, and going on without muggins waives it."""
        if self.due is None:
            return self
        game = self._peg(self.due, self.due.points) if self.due.claimed is None else self
        return game._settle(self.due)

    def _renege(self, cards: int) -> "Game":
        found = self.false_go
        if found is None:
            raise IllegalError("The cards show no renege.")
        if cards not in found.could_have_played:
            raise IllegalError(f"{cards} is not how many cards could have been played.")
        go = found.go
        game = replace(
            self,
            round=replace(self.round, play=go.play, play_skipped=False),
            ledger=go.ledger,
            log=self.log[: go.log_length],
            gos=self.gos[: self.gos.index(go)],
            due=None,
        )
        for entry in self.log[go.log_length :]:
            if entry.source is Source.BOARD:
                game = game._logged(entry)
        return game._penalize(go.play.turn, RENEGE_POINTS * cards, Source.RENEGE)

    def _settle(self, earned: Earned) -> "Game":
        return replace(self, due=None, settled=earned)._moved_on()

    def _moved_on(self) -> "Game":
        crib_counted = self.round.shown > self.round.players
        return self._next_deal() if crib_counted and not self.over else self

    def _next_deal(self) -> "Game":
        return replace(
            self, round=self.round.passed(), deal=self.deal + 1, gos=(), opening=self.ledger
        )

    def _peg(self, earned: Earned, points: int) -> "Game":
        """A hand of nothing is logged, but not every card that scores nothing."""
        if not points and earned.source is Source.PLAY:
            return self
        # Until muggins is settled, the log must not say what there was to claim.
        plain = self.moved is not None and self.moved.move is GO
        secret = self.agreement.muggins and earned.claimed and not (earned.hand or plain)
        return self._score(earned.seat, points, earned.source, () if secret else earned.reasons)

    def _penalize(self, seat: int, points: int, source: Source) -> "Game":
        game = self
        for opponent in self.opponents(seat):
            game = game._score(opponent, points, source)
        return game

    def _score(
        self, seat: int, points: int, source: Source, reasons: tuple[Reason, ...] = ()
    ) -> "Game":
        agreed = {each.source: each.points for each in self.agreed}.get(source, points)
        corrected = agreed != points
        return self._logged(
            Scored(seat, agreed, source, reasons, corrected, 0, self.deal, self.applied)
        )

    def _logged(self, entry: Scored) -> "Game":
        if self.over:
            return self
        ledger = self.ledger.peg(self.side(entry.seat), entry.points)
        entry = replace(entry, total=ledger.scores[self.side(entry.seat)])
        return replace(self, ledger=ledger, log=(*self.log, entry))
