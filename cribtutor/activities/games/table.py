"""The game on the table, played with real cards, at any level of help."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cribtutor.activities.games.accidents import penalty_prompt
from cribtutor.activities.games.hand_counting import (
    counts_made,
    entering_for,
    hand_prompt,
    kept_starter,
    show_order,
)
from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.real_deck import (
    DealProgress,
    cut_prompt,
    deal_progress,
    mend_in_the_show,
    mending_prompt,
    play_prompt,
    renege_prompt,
)
from cribtutor.activities.games.referee import (
    claim_prompt,
    count_prompt,
    muggins_prompt,
    outcome_prompt,
)
from cribtutor.activities.games.session import Entering, GameSession, Pending
from cribtutor.rules import match
from cribtutor.rules.actions import (
    Action,
    Call,
    Calling,
    Misdeal,
    Muggins,
    NextDeal,
    Peg,
    Renege,
    Source,
)
from cribtutor.rules.agreement import Agreement, folded
from cribtutor.rules.corrections import without_last_card
from cribtutor.rules.errors import IllegalError
from cribtutor.rules.events import Claimed, Event, Scored
from cribtutor.rules.journal import Applied, Journal
from cribtutor.rules.play import GO, Moved, gos_to_end
from cribtutor.rules.round import Phase
from cribtutor.rules.rulebook import Rule
from cribtutor.rules.show import Hand, is_possible_score
from cribtutor.rules.words import shortened
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.people import People, drop_if_unused
from cribtutor.storage.schema import new_id

if TYPE_CHECKING:
    from cribtutor.activities.aloud.bulletin import Reporter

_USUAL_CLAIMS = range(1, 7)


class Help(StrEnum):
    """With `HANDS`, the players peg the play themselves, and are led through the counts."""

    BOARD = "board"
    HANDS = "hands"
    REFEREE = "referee"


class Table(GameSession):
    """`side` is the one that typed points go to. `to_tournament` leads back to a group's."""

    remembered_in = settings.TABLE_GAME

    def __init__(
        self, database: Database, to_tournament: Callable[[str], None] = lambda _: None
    ) -> None:
        self._to_tournament = to_tournament
        self.database, chosen = database, settings.HELP.get(database)
        usual = Help.REFEREE if settings.REFEREE.get(database) else Help.BOARD
        self.help = Help(chosen) if chosen in list(Help) else usual
        self._passed_over: tuple[str, int, int] | None = None
        self._reneges_waived: set[object] = set()
        self._just_finished: SavedGame | None = None
        self.side = 0
        super().__init__(self._last_game())

    @property
    def refereeing(self) -> bool:
        return self.help is Help.REFEREE

    @property
    def prompt(self) -> Prompt:
        game, pending, found = self.game, self.pending, self.game.false_go
        if isinstance(pending.doubted, Peg):
            return replace(self._query(pending.doubted), view=self._next_step.view)
        if self.refereeing and found and (found.go, found.cards) not in self._reneges_waived:
            waive = partial(self._reneges_waived.add, (found.go, found.cards))
            return renege_prompt(self, found, waive)
        if game.over:
            return self._ending
        if pending.penalized is not None:
            return penalty_prompt(self, pending.penalized)
        if pending.mending:
            return mending_prompt(self, pending.mending)
        if pending.muggins and game.due:
            return muggins_prompt(self, game.due)
        if asked := self._claim_to_ask or self._outcome:
            return asked
        asked = self._next_step
        if not (pending.entering or pending.bonus):
            asked = replace(asked, text=" ".join((*self.news, asked.text)))
        return self._with_open_claim(asked)

    @property
    def entering(self) -> Entering | None:
        """The hand being counted, whether it was asked for or comes next in the show."""
        if self.pending.entering or self.help is not Help.HANDS or self.game.over:
            return self.pending.entering
        game = self.ahead
        made = counts_made(self.journal) if game.deal == self.game.deal else []
        order = show_order(game)
        done = [order.index((each.seat, False)) for each in made if not each.hand.crib]
        if self._passed_over and self._passed_over[:2] == (self.saved.id, game.deal):
            done.append(self._passed_over[2])
        return Entering(*order[max(done) + 1], kept_starter(game, made)) if done else None

    @property
    def progress(self) -> DealProgress:
        return deal_progress(self, self.entering, refereed=self.refereeing)

    def reporter(self) -> "Reporter":
        from cribtutor.activities.aloud.games import TableReporter

        return TableReporter(self)

    def count_a_hand(self, side: int) -> None:
        """Cards that have been entered already go to the side now chosen."""
        if self.game.over:
            raise IllegalError("The game is over.")
        typed = self.pending.entering.typed if self.pending.entering else ""
        self.side = side
        self.pending = Pending(seen=True, entering=replace(entering_for(self, side), typed=typed))

    def bring(self, hand: Hand) -> None:
        """A hand from the calculator, ready to peg. A crib is the dealer's."""
        game = self.ahead
        self.count_a_hand(game.side(game.round.dealer) if hand.crib else self.side)
        assert self.pending.entering is not None
        self.note(entering=replace(self.pending.entering, typed=str(hand), crib=hand.crib))

    def take_back_a_card(self) -> None:
        entering = self.entering
        if entering and entering.typed:
            self.note(entering=replace(entering, typed=" ".join(entering.typed.split()[:-1])))
        elif self.pending.cards or self.pending.too_high:
            self.undo()
        elif self.refereeing and not entering:
            journal, typed = without_last_card(self.journal)
            self.change(journal)
            self.note(cards=typed, seen=True)

    def do(self, *actions: Action) -> None:
        """Going on settles a claim that is open. For a card, saying nothing claims nothing."""
        actions = self._with_a_go_claimed(actions)
        due, settling = self.game.due, list[Action]()
        if due and not isinstance(actions[0], Call | Muggins | Peg | Calling | Renege | Misdeal):
            if due.claimed is None and due.points and self._may_go_unclaimed and self.refereeing:
                settling.append(Call(0))
            if (open_still := self.game.after(*settling).due) and open_still.claimed is not None:
                settling.append(Muggins())
        after = self.game.after(*settling, *actions) if actions[-1] is GO else self.game
        if actions[-1] is GO and after.due:
            # The point for a go is never missed at a table, so it is not asked for.
            claim = Call(after.due.points)
            actions += (claim, Muggins()) if after.after(claim).due else (claim,)
        super().do(*settling, *actions)

    @property
    def news(self) -> list[str]:
        """What has happened since the players last acted, a sentence or two for each event."""
        events = (event for applied in self._unseen for event in _to_tell(applied))
        return list(filter(None, map(self.narrator.tell, filter(self._is_news, events))))

    def _is_news(self, event: Event) -> bool:
        """The scratchpad shows what a card scored, until the show takes its place."""
        if isinstance(event, Scored):
            ended_the_play = event.source is Source.PLAY and self.game.phase is Phase.SHOW
            return ended_the_play or event.source is Source.HEELS
        if isinstance(event, Moved):
            return event.move is GO and not event.points
        if isinstance(event, Claimed):
            return bool(event.earned.hand or event.earned.claimed != event.earned.points)
        return False

    def start(self, agreement: Agreement, *, carry_on: bool = False) -> None:
        """The game that was on the table stays in the history, and its match may be carried on."""
        agreement = People(self.database).as_known(agreement)
        if carry_on and (standing := self.standing_for(agreement)):
            self._take(self._following(replace(agreement, standing=standing), self.saved.match))
        else:
            self._take(self._following(agreement, new_id() if agreement.match else None))
        self.database.back_up()

    def standing_for(self, agreement: Agreement) -> tuple[int, ...]:
        """The score of the match in progress, if these are its sides and this is its length."""
        game, people = self.game, People(self.database)
        if agreement.match != game.agreement.match or match.match_is_over(game):
            return ()

        def sides(of: Agreement) -> list[frozenset[str]]:
            seated = [people.called(name) or folded(name) for name in of.names]
            return [frozenset(seated[side :: of.sides]) for side in range(of.sides)]

        points = dict(zip(sides(game.agreement), match.standing(game), strict=True))
        same = agreement.match and set(sides(agreement)) == set(points) and any(points.values())
        return tuple(points[side] for side in sides(agreement)) if same else ()

    def rename_players(self, names: tuple[str, ...]) -> None:
        """Seat others, or the same people rightly spelled, in this game and all of its match."""
        people, was = People(self.database), self.game.agreement
        called = dict(zip(was.names, people.as_known(replace(was, names=names)).names, strict=True))
        unseated = {people.called(name) for name in was.names}
        for saved in (self.saved, *self.saved.games_of_its_match()):
            agreement = saved.journal.game.agreement
            seated = replace(agreement, names=tuple(called.get(n, n) for n in agreement.names))
            saved.journal, saved.people = saved.journal.under(seated), ()
            if saved.is_stored:
                saved.save(saved.journal)
        self._remember_agreement()
        for person in filter(None, unseated - {people.current}):
            drop_if_unused(self.database, person)

    def next_game(self) -> None:
        """If the next game has been played already, it takes this one's standing."""
        before, following = self.saved, self._next_of(self.saved)
        if later := before.next_in_match():
            old, standing = later.journal, following.journal.game.agreement.standing
            later.save(old.under(replace(old.game.agreement, standing=standing)))
            self.resume(later)
        else:
            self._take(following)
            self._just_finished = before
        self.database.back_up()

    def resume(self, saved: SavedGame) -> None:
        if saved.id != self.saved.id:
            self._take(saved)
            settings.TABLE_GAME.set(self.database, saved.id)

    def next_deal(self) -> None:
        """Once the game is over, it goes on to what follows."""
        if self.game.over:
            self._ending.options[0].choose()
        else:
            self.do(NextDeal())

    def peg(self, side: int, points: int) -> None:
        """An amount that no hand can score is queried first. It may stand for the next count."""
        self.side = side
        entering = self.entering if self.help is Help.HANDS else None
        # A single point is more likely a last card that was pegged late.
        by_hand = entering and not entering.typed and self.side_in_focus == side and points > 1
        if entering and by_hand and is_possible_score(points):
            self._pass_over(entering, Peg(side, points))
        elif is_possible_score(points):
            pending = self.pending
            self.do(Peg(side, points))
            # Cards that were being entered are still wanted.
            self.note(cards=pending.cards, entering=pending.entering)
        else:
            self.game.apply(Peg(side, points))
            self.note(doubted=Peg(side, points))

    def choose_side(self, side: int) -> None:
        self.side = max(0, min(side, self.game.agreement.sides - 1))

    @property
    def side_in_focus(self) -> int:
        """The side that typed points go to or, with the referee, the one whose turn it is."""
        game, cards = self.ahead, self.ahead.round
        if game.ledger.winner is not None:
            return game.ledger.winner
        if entering := self.entering:
            return game.side(entering.seat)
        if not self.refereeing:
            return self.side
        if game.due and game.due.hand:
            return game.side(game.due.seat)
        return game.side(
            cards.play.turn if cards.play and cards.phase is Phase.PLAY else cards.shower
        )

    def status(self, side: int) -> str:
        """Such as “34 to go · has the crib”."""
        game, agreement = self.game, self.game.agreement
        if game.over:
            return "Won" if game.ledger.winner == side else f"{game.ledger.to_go(side)} short"
        parts = [f"{game.ledger.to_go(side)} to go"]
        if agreement.match:
            parts.append(f"match {match.standing(game)[side]}/{agreement.match}")
        cards = self.ahead.round
        for seat, role in ((cards.dealer, "has the crib"), (cards.pone, "plays first")):
            if game.side(seat) == side:
                partners = agreement.players > agreement.sides
                parts.append(f"{shortened(agreement.names[seat], 9)} {role}" if partners else role)
        return " · ".join(parts)

    @property
    def last_agreed(self) -> Agreement:
        return settings.AGREEMENT.get(self.database)

    def set_help(self, level: Help) -> None:
        settings.HELP.set(self.database, level.value)
        self.help, self.pending = level, Pending(seen=True)

    def set_calling(self, seat: int, calling: bool) -> None:
        callers = self.game.callers
        if calling != (seat in callers):
            pending = self.pending
            self.do(Calling(callers ^ {seat}))
            self.pending = replace(pending, claim=None)

    @property
    def can_undo(self) -> bool:
        return super().can_undo or self._just_finished is not None

    @property
    def _ending(self) -> Prompt:
        """A club's game is followed by the next round, and not by a rematch."""
        game = self.game
        text, onward = self.narrator.ending(game), Option("Next game", "N", self.next_game)
        if game.agreement.tournament and game.won:
            # Few games are a club's, so tournaments are not loaded at the start.
            from cribtutor.storage.tournaments import group_playing

            if group := group_playing(self.database, self.saved.id):
                text = f"{self.narrator.tell(game.won)} The result goes to the tournament."
                onward = Option("Back to the tournament", "B", partial(self._to_tournament, group))
        return Prompt(text, (Rule.GOAL, Rule.SKUNKS), None, (onward,))

    @property
    def _may_go_unclaimed(self) -> bool:
        """While the play goes on, the next card shows that no claim was made for this one."""
        return bool(self.game.due and not self.game.due.hand and self.game.phase is Phase.PLAY)

    @property
    def _claim_to_ask(self) -> Prompt | None:
        due = self.game.due
        waiting = (
            due
            and (due.hand or self.refereeing)
            and (self.pending.calling or not self._may_go_unclaimed)
        )
        asked = claim_prompt(self) if waiting else None
        if asked and due and not (due.hand or self.pending.calling):
            return replace(asked, claims=self._usual_claims)
        return asked

    @property
    def _usual_claims(self) -> tuple[Option, ...]:
        usual = (Option(f"for {n}", "", partial(self.do, Call(n))) for n in _USUAL_CLAIMS)
        return (*usual, Option("for…", "F", partial(self.note, calling=True)))

    def _with_a_go_claimed(self, actions: tuple[Action, ...]) -> tuple[Action, ...]:
        """Players call a card and its go as one, such as “28 and one for the go”."""
        due, play = self.game.due, self.game.round.play
        if not (due and play and play.go_is_possible and actions == (Call(due.points + 1),)):
            return actions
        gos = gos_to_end(play)
        if due.hand or (due.points and play.turn != due.seat):
            return actions
        claim = Call(due.points)
        return (claim, Muggins(), *gos) if self.game.after(claim).due else (claim, *gos)

    @property
    def _outcome(self) -> Prompt | None:
        """A wrong count stays, marked, unless the players have already gone on from it."""
        claimed, last = self.unseen_count, self.journal.counted[-1:]
        wrong = claimed and claimed.earned.claimed != claimed.earned.points
        just_now = (
            claimed and self.game.settled == claimed.earned and isinstance(last[0], Call | Muggins)
        )
        return outcome_prompt(self) if wrong and just_now else None

    @property
    def _next_step(self) -> Prompt:
        game = self.ahead
        if entering := self.entering:
            cancel = Option("Cancel", "", self.cancel)
            skip = Option("Skip this count", "", partial(self._pass_over, entering))
            led = self.help is Help.HANDS
            return hand_prompt(self, entering, skip if led else cancel, either_kind=not led)
        if not self.refereeing:
            return self._board_only
        if game.phase is Phase.PLAY:
            return play_prompt(self)
        if game.phase is Phase.SHOW and game.round.starter:
            return replace(count_prompt(self), tap=partial(mend_in_the_show, self))
        return cut_prompt(self)

    def _with_open_claim(self, asked: Prompt) -> Prompt:
        """A claim for a card, and muggins, are offered until the next card but never asked."""
        game, due = self.game, self.game.due
        play = game.round.play
        if due is None or not (due.hand or self.refereeing):
            return asked
        # A lead cannot score, unless it is also the last card.
        if not due.hand and play and len(play.series) == 1:
            return replace(asked, view=replace(self.play_view, hide_score=False))
        if due.claimed is None:
            offer = f"{shortened(game.agreement.names[due.seat])} may claim points for that card."
            asked = replace(asked, claims=self._usual_claims, text=f"{offer} {asked.text}")
        if game.agreement.muggins:
            muggins = Option("Muggins!", "M", partial(self.note, muggins=True))
            asked = replace(asked, options=(muggins, *asked.options))
        return asked

    def _pass_over(self, entering: Entering, *pegged: Peg) -> None:
        if entering.crib:
            over = self.ahead.after(*pegged).over
            self.do(*pegged, *([] if over else [NextDeal()]))
            return
        if pegged:
            self.do(*pegged)
        place = show_order(self.ahead).index((entering.seat, False))
        self._passed_over = (self.saved.id, self.ahead.deal, place)
        self.cancel()

    @property
    def _board_only(self) -> Prompt:
        game = self.ahead
        dealer = game.agreement.names[game.round.dealer]
        text, options = (
            f"Deal {game.deal}: {dealer} has the crib.",
            [Option("Next deal", "N", self.next_deal)],
        )
        if self.help is Help.HANDS:
            text += " Peg the play, and then count."
            counting = partial(self.count_a_hand, game.side(game.round.pone))
            options.append(Option("Count the hands", ENTER, counting))
        return Prompt(
            text,
            (Rule.DEAL, Rule.CRIB),
            options=tuple(options),
            take_number=lambda points: self.peg(self.side, points) if points else None,
        )

    def _query(self, peg: Peg) -> Prompt:
        name = self.game.agreement.side_names[peg.seat]
        return Prompt(
            f"No hand scores {peg.points}. Peg it for {name} anyway?",
            (Rule.NINETEEN,),
            options=(
                Option("No, count again", "N", self.undo),
                Option(f"Peg {peg.points}", ENTER, partial(self.do, peg)),
            ),
            take_number=partial(self.peg, peg.seat),
        )

    def _take_back(self) -> None:
        if self._just_finished:
            self.resume(self._just_finished)
        else:
            self._reneges_waived.clear()
            self._passed_over = None
            super()._take_back()

    def _forget(self) -> None:
        super()._forget()
        self._just_finished = None

    def _take(self, saved: SavedGame) -> None:
        self.saved, self.side = saved, 0
        self._forget()
        self._reneges_waived.clear()
        self._remember_agreement()
        if not saved.is_stored:
            # A game joins the history with its first entry, so until then none is the current one.
            settings.TABLE_GAME.set(self.database, "")

    def _remember_agreement(self) -> None:
        agreement = self.game.agreement
        if self.saved.is_stored:
            agreement = replace(agreement, start=())
        if not agreement.computer:
            settings.AGREEMENT.set(self.database, agreement)
            settings.TABLE_MATCH.set(self.database, self.saved.match or "")

    def _following(
        self, agreement: Agreement, match_id: str | None, callers: frozenset[int] = frozenset()
    ) -> SavedGame:
        return SavedGame(self.database, opening_journal(agreement, callers), match=match_id)

    def _next_of(self, saved: SavedGame) -> SavedGame:
        game = saved.journal.game
        match_id = new_id() if match.match_is_over(game) else saved.match
        return self._following(match.next_agreement(game), match_id, game.callers)

    def _last_game(self) -> SavedGame:
        """The game left unfinished, the next of its match, or one as last agreed."""
        saved = SavedGame.load(self.database, settings.TABLE_GAME.get(self.database))
        if saved is None:
            match_id = settings.TABLE_MATCH.get(self.database)
            return self._following(self.last_agreed, match_id or None)
        game = saved.journal.game
        if not game.over:
            return saved
        mid_match = game.agreement.match and not match.match_is_over(game)
        if mid_match or game.agreement.players == 2:
            return self._next_of(saved)
        return self._following(Agreement(), None)


def opening_journal(agreement: Agreement, callers: frozenset[int] = frozenset()) -> Journal:
    """A new game for the table, in which the `callers` say their own points."""
    journal = Journal.new(agreement)
    # These rules mean nothing unless the players make their own claims.
    claiming = agreement.muggins or agreement.tournament
    if callers := callers or frozenset(range(agreement.players) if claiming else ()):
        journal = journal.add(Calling(callers))
    return journal


def _to_tell(applied: Applied) -> Iterator[Event]:
    """A claim is told in place of its points."""
    claimed = applied.after.due or any(isinstance(event, Claimed) for event in applied.events)
    for event in applied.events:
        if not (claimed and isinstance(event, Scored)):
            yield event
