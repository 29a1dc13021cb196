"""The game on the table, played with real cards: with the board only, or with the referee."""

from dataclasses import replace
from functools import partial

from cribtutor.activities.games.prompt import ENTER, Option, Prompt
from cribtutor.activities.games.real_deck import cut_prompt, play_prompt, renege_prompt
from cribtutor.activities.games.referee import claim_prompt, count_prompt, outcome_prompt
from cribtutor.activities.games.session import Draft, GameSession
from cribtutor.rules import match
from cribtutor.rules.actions import Calling, NextDeal, Peg, Source
from cribtutor.rules.agreement import Agreement, folded
from cribtutor.rules.events import Claimed, Event, Scored
from cribtutor.rules.journal import Journal
from cribtutor.rules.round import Phase
from cribtutor.rules.rulebook import Rule
from cribtutor.rules.show import is_possible_score
from cribtutor.rules.words import shortened
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.games import SavedGame
from cribtutor.storage.people import People, drop_if_unused
from cribtutor.storage.schema import new_id


class Table(GameSession):
    """`side` is the one that typed points go to."""

    remembered_in = settings.TABLE_GAME

    def __init__(self, database: Database) -> None:
        self.database, self.refereeing = database, settings.REFEREE.get(database)
        self._reneges_waived: set[object] = set()
        self._just_finished: SavedGame | None = None
        self.side = 0
        super().__init__(self._last_game())

    @property
    def prompt(self) -> Prompt:
        game, found = self.game, self.game.false_go
        if isinstance(self.draft.doubted, Peg):
            return self._query(self.draft.doubted)
        if self.refereeing and found and (found.go, found.cards) not in self._reneges_waived:
            waive = partial(self._reneges_waived.add, (found.go, found.cards))
            return renege_prompt(self, found, waive)
        if game.over:
            following = Option("Next game", "N", self.next_game)
            return Prompt(self.narrator.ending(game), (Rule.GOAL, Rule.SKUNKS), None, (following,))
        return self._refereed if self.refereeing else self._board_only

    def is_news(self, event: Event) -> bool:
        """The scratchpad shows what a card scored, until the show takes its place."""
        if isinstance(event, Scored):
            ended_the_play = event.source is Source.PLAY and self.game.phase is Phase.SHOW
            return ended_the_play or event.source is Source.HEELS
        return isinstance(event, Claimed)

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

    def peg(self, side: int, points: int) -> None:
        """An amount that no hand can score is queried first."""
        self.side = side
        if is_possible_score(points):
            self.do(Peg(side, points))
        else:
            self.game.apply(Peg(side, points))
            self.note(doubted=Peg(side, points))

    def choose_side(self, side: int) -> None:
        self.side = max(0, min(side, self.game.agreement.sides - 1))

    @property
    def side_in_focus(self) -> int:
        """The side that typed points go to or, with the referee, the one whose turn it is."""
        game, cards = self.game, self.game.round
        if game.ledger.winner is not None:
            return game.ledger.winner
        if not self.refereeing:
            return self.side
        if game.due:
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
        for seat, role in ((game.round.dealer, "has the crib"), (game.round.pone, "plays first")):
            if game.side(seat) == side:
                partners = agreement.players > agreement.sides
                parts.append(f"{shortened(agreement.names[seat], 9)} {role}" if partners else role)
        return " · ".join(parts)

    @property
    def last_agreed(self) -> Agreement:
        return settings.AGREEMENT.get(self.database)

    def set_refereeing(self, on: bool) -> None:
        settings.REFEREE.set(self.database, on)
        self.refereeing, self.draft = on, Draft(seen=True)

    def set_calling(self, seat: int, calling: bool) -> None:
        callers = self.game.callers
        if calling != (seat in callers):
            draft = self.draft
            self.do(Calling(callers ^ {seat}))
            self.draft = replace(draft, claim=None)

    @property
    def can_undo(self) -> bool:
        return super().can_undo or self._just_finished is not None

    @property
    def _refereed(self) -> Prompt:
        if asked := claim_prompt(self) or outcome_prompt(self):
            return asked
        ask = {Phase.PLAY: play_prompt, Phase.SHOW: count_prompt}.get(self.game.phase, cut_prompt)
        asked = ask(self)
        return replace(asked, text=" ".join((*self.news, asked.text)))

    @property
    def _board_only(self) -> Prompt:
        dealer = self.game.agreement.names[self.game.round.dealer]
        return Prompt(
            f"Deal {self.game.deal}: {dealer} deals, and has the crib.",
            (Rule.DEAL, Rule.CRIB),
            options=(Option("Next deal", "N", partial(self.do, NextDeal())),),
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
        journal = Journal.new(agreement)
        # Muggins means nothing unless the players make their own claims.
        if callers := callers or frozenset(range(agreement.players) if agreement.muggins else ()):
            journal = journal.add(Calling(callers))
        return SavedGame(self.database, journal, match=match_id)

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
