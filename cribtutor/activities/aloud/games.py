"""A game at the table or against the computer, as it is heard. It follows the game's events."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cribtutor.activities.aloud.bulletin import Bulletin, Ear, Phrase, Sound, phrases
from cribtutor.activities.aloud.cards import cards_changed, count_shown
from cribtutor.activities.aloud.wording import scores_of, sentences
from cribtutor.activities.games.prompt import ENTER, Prompt
from cribtutor.activities.games.session import GameSession
from cribtutor.activities.narrator import DEALS, Narrator
from cribtutor.rules.actions import Action, Source
from cribtutor.rules.cards import Card
from cribtutor.rules.events import Claimed, DealPassed, GameWon, Scored, StarterCut
from cribtutor.rules.game import Game
from cribtutor.rules.journal import Applied
from cribtutor.rules.play import Moved, PegKind, Played

if TYPE_CHECKING:
    from cribtutor.activities.games.table import Table
    from cribtutor.activities.games.versus import Versus


class _Told(NamedTuple):
    """How far a game has been told."""

    saved: object
    actions: tuple[Action, ...]
    game: Game


class _GameReporter:
    def __init__(self, session: GameSession) -> None:
        self._session = session
        self._told: _Told | None = None
        self._prompt: Prompt | None = None
        self._remarks: Sequence[str] = ()

    def news(self) -> Bulletin:
        before, session, game = self._told, self._session, self._shown
        self._told = now = _Told(session.saved, session.journal.actions[: game.applied], game)
        if before is None or before.saved is not now.saved:
            return self.whole(Ear.SCREEN_READER)
        applied: list[Applied] = []
        if now.actions[: len(before.actions)] == before.actions:
            applied = self._to_tell(len(before.actions), game.applied)
            events = [phrase for each in applied for phrase in _events(each, session.narrator)]
        else:
            undone = before.actions[: len(now.actions)] == now.actions
            events = [Phrase("Taken back" if undone else "Corrected", Ear.ALL)]
            self._prompt = None
        if game.won and not before.game.won:
            events.append(Phrase(session.narrator.tell(game.won), Ear.ALL))
        elif game.ledger.scores != before.game.ledger.scores:
            events.append(Phrase(self._scores, Ear.ALL))
        sounds = dict.fromkeys(sound for each in applied for sound in self._sounds(each))
        told, moved_on = tuple(self._after(events)), now.actions != before.actions
        return Bulletin(told, tuple(sounds), moved_on, self._names)

    def whole(self, ears: Ear = Ear.READERS) -> Bulletin:
        self._prompt, self._remarks = None, ()
        standing = phrases((self._scores, *self._standing), ears)
        return Bulletin((*standing, *self._asking([], ears)), moved_on=True, names=self._names)

    @property
    def _names(self) -> tuple[str, ...]:
        return self._session.narrator.names

    @property
    def _shown(self) -> Game:
        return self._session.game

    @property
    def _scores(self) -> str:
        return scores_of(self._shown.agreement.side_names, self._shown.ledger.scores)

    @property
    def _standing(self) -> Sequence[str]:
        """What is always in view besides the score."""
        return ()

    @property
    def _asides(self) -> Sequence[str]:
        """Each is told as it appears."""
        found = self._session.diagnosis
        diagnosis = (found.headline, found.message) if found and found.causes else ()
        return (self._session.notice, *diagnosis)

    def _to_tell(self, start: int, end: int) -> list[Applied]:
        return list(self._session.journal.applied(start))[: end - start]

    def _cheers(self, seat: int) -> bool:
        """Whether a right claim from this seat is a right answer."""
        return True

    def _after(self, events: list[Phrase]) -> list[Phrase]:
        return [*events, *self._asking(events, Ear.SCREEN_READER)]

    def _asking(self, events: list[Phrase], ears: Ear) -> list[Phrase]:
        """What is new in the prompt. Its text may repeat the events, which are told only once."""
        before, prompt, known = self._prompt, self._session.prompt, self._remarks
        self._prompt, self._remarks = prompt, self._asides
        view_before = before.view if before else None
        heard = (phrase.words for phrase in events if phrase.ears & ears)
        said = {each for words in heard for each in sentences(words, self._names)}
        asked = sentences(prompt.text, self._names)
        # With cards in view, the same words after a move are a new question: “Play a card.”
        if before and before.text == prompt.text and not (events and prompt.view):
            said.update(asked)
        keys = _keys(prompt)
        return [
            *cards_changed(view_before, prompt.view),
            *count_shown(view_before, prompt.view),
            *phrases((each for each in asked if each not in said), ears),
            *phrases((each for each in self._remarks if each not in known), ears),
            *phrases(keys if not before or keys != _keys(before) else ()),
        ]

    def _sounds(self, applied: Applied) -> Iterator[Sound]:
        for event in applied.events:
            match event:
                case StarterCut() | Moved(move=Card()):
                    yield Sound.CARD
                case Scored(points=points) if points:
                    yield Sound.PEG
                case Claimed(earned) if earned.claimed == earned.points:
                    if (earned.points or earned.hand) and self._cheers(earned.seat):
                        yield Sound.RIGHT


class TableReporter(_GameReporter):
    _session: "Table"

    @property
    def _standing(self) -> Sequence[str]:
        table = self._session
        names = table.game.agreement.side_names
        return [f"{name}: {table.status(side)}" for side, name in enumerate(names)]

    @property
    def _asides(self) -> Sequence[str]:
        table = self._session
        if table.refereeing or table.entering or table.game.over:
            return super()._asides
        return (*super()._asides, f"Points go to {table.game.agreement.side_names[table.side]}")


class VersusReporter(_GameReporter):
    """The voice keeps pace with the beats. A screen reader gets them once the game waits.

    It would otherwise be cut short by the next beat, or by the focus coming back to the cards.
    """

    _session: "Versus"

    def __init__(self, session: "Versus") -> None:
        super().__init__(session)
        self._held: list[Phrase] = []
        self._was_counting = False

    def news(self) -> Bulletin:
        bulletin = super().news()
        self._was_counting = self._session.count is not None
        return bulletin

    @property
    def _shown(self) -> Game:
        return self._session.beat.game

    @property
    def _scores(self) -> str:
        return scores_of(("You", "the computer"), self._shown.ledger.scores)

    @property
    def _standing(self) -> Sequence[str]:
        game = self._shown
        return (f"Deal {game.deal}", self._session.narrator.say(DEALS, game.round.dealer))

    @property
    def _asides(self) -> Sequence[str]:
        return (*super()._asides, self._session.hint)

    def _to_tell(self, start: int, end: int) -> list[Applied]:
        """A count that the learner made has been told as a sitting."""
        applied = super()._to_tell(start, end)
        if not self._was_counting:
            return applied
        return [
            each._replace(events=tuple(e for e in each.events if isinstance(e, DealPassed)))
            for each in applied
        ]

    def _cheers(self, seat: int) -> bool:
        return seat == self._session.narrator.listener

    def _after(self, events: list[Phrase]) -> list[Phrase]:
        versus = self._session
        voiced = [each._replace(ears=each.ears & ~Ear.SCREEN_READER) for each in events]
        self._held += phrases(each.words for each in events if Ear.SCREEN_READER in each.ears)
        if versus.is_behind and not versus.beat.slip:
            return voiced
        held, self._held = self._held, []
        return [*voiced, *(held if versus.count else super()._after(held))]


def _events(applied: Applied, narrator: Narrator) -> Iterator[Phrase]:
    """While its player has yet to call a card, the voice says nothing of it, not even the total."""
    due = applied.after.due is not None
    told_otherwise = any(isinstance(event, Moved | Claimed) for event in applied.events)
    for event in applied.events:
        match event:
            case Moved(move=Card()) if due:
                yield Phrase(narrator.tell(event))
            case Moved(move=Card()):
                yield Phrase(narrator.call(event))
                yield Phrase(_called(event.last), Ear.CALLS)
            case Moved():
                yield Phrase(narrator.tell(event) if due else narrator.call(event), Ear.ALL)
            case Scored(source=source) if told_otherwise and source is not Source.HEELS:
                pass
            case GameWon():
                pass
            case _:
                yield Phrase(narrator.tell(event), Ear.ALL)


def _called(played: Played) -> str:
    """As a player says it, which is short enough to keep up: “Twelve”, “Fifteen for 2”."""
    names_the_total = any(r.kind in (PegKind.FIFTEEN, PegKind.THIRTY_ONE) for r in played.reasons)
    return played.call if names_the_total else f"{played.total}. {played.call}".strip()


def _keys(prompt: Prompt) -> list[str]:
    """The buttons, for someone who cannot glance at them."""
    keyed = (option for option in (*prompt.claims, *prompt.options) if option.key)
    return [
        f"{option.label.rstrip('…!')}: {'Enter' if option.key == ENTER else f'key {option.key}'}"
        for option in keyed
    ]
