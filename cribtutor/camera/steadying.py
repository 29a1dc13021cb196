"""What holds from frame to frame of a live picture."""

from collections import deque
from dataclasses import dataclass, field, replace

from cribtutor.camera.reader import LIKELY, SURE, Reading, Sighting
from cribtutor.rules.cards import Card

# In frames, of which about seven are read in a second.
_RECENT, _TO_HOLD, _KEPT, _ALL_GONE = 8, 3, 20, 6
# In the heights of a corner, from one sighting to the next.
_AT_REST = 0.35


@dataclass(slots=True)
class _Track:
    latest: Sighting
    confidences: deque[float] = field(default_factory=lambda: deque(maxlen=_RECENT))
    unseen: int = 0
    held: bool = False

    def see(self, sighting: Sighting | None) -> None:
        """A card that is on the move may be on its way to a hand, or to the deck."""
        if sighting and not _in_one_place(self.latest, sighting):
            self.confidences.clear()
        self.confidences.append(sighting.confidence if sighting else 0)
        self.latest, self.unseen = (sighting, 0) if sighting else (self.latest, self.unseen + 1)
        self.held |= self.times(SURE) >= _TO_HOLD

    def times(self, confidence: float) -> int:
        return sum(each >= confidence for each in self.confidences)


class Steadier:
    """A card counts once it has been read in several frames, and stays while a finger covers it."""

    def __init__(self) -> None:
        self._tracks: dict[Card, _Track] = {}

    def see(self, frame: Reading) -> Reading:
        seen = {each.card: each for each in (*frame.sure, *frame.doubtful)}
        for card, sighting in seen.items():
            self._tracks.setdefault(card, _Track(sighting))
        for card, track in self._tracks.items():
            track.see(seen.get(card))
        self._tracks = {card: each for card, each in self._tracks.items() if self._stays(each)}
        tracks = self._tracks.values()
        doubtful = (each for each in tracks if not each.held and each.times(LIKELY) >= _RECENT - 1)
        return replace(
            frame,
            sure=tuple(each.latest for each in tracks if each.held),
            doubtful=tuple(each.latest for each in doubtful),
        )

    def _stays(self, track: _Track) -> bool:
        """Not once its whole hand has been lowered, or another card is read in its place."""
        held = [each for each in self._tracks.values() if each.held]
        lowered = track.held and all(each.unseen >= _ALL_GONE for each in held)
        replaced = track.unseen >= _TO_HOLD and any(
            not each.unseen and _in_one_place(each.latest, track.latest) for each in held
        )
        return track.unseen < _KEPT and not lowered and not replaced


def _in_one_place(one: Sighting, other: Sighting) -> bool:
    return any(a.distance(b) < _AT_REST for a in one.corners for b in other.corners)
