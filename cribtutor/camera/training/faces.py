"""Cards of invented decks, flat and clean, each with the places of its corners."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

import cv2
import numpy as np

from cribtutor.camera.corners import Array, Corner
from cribtutor.camera.training.lettering import Font, rank_ink
from cribtutor.camera.training.pips import pip_ink
from cribtutor.rules.cards import Card, Rank, Suit

Color = tuple[int, ...]

WIDTH, HEIGHT = 240, 336
_PATTERNS = 400
_COURT_COLORS = ((200, 35, 40), (235, 190, 50), (35, 70, 150), (20, 20, 25), (245, 245, 240))
# The rows of pips down each side and down the middle, as shares of the field's height.
_SIDES = {4: (0, 1), 5: (0, 1), 6: (0, 0.5, 1), 7: (0, 0.5, 1), 8: (0, 0.5, 1)}
_SIDES |= dict.fromkeys((9, 10), (0, 0.33, 0.67, 1))
_MIDDLE = {1: (0.5,), 2: (0, 1), 3: (0, 0.5, 1), 5: (0.5,), 7: (0.25,), 8: (0.25, 0.75)}
_MIDDLE |= {9: (0.5,), 10: (0.17, 0.83)}


@dataclass(frozen=True, slots=True)
class Printed:
    """A corner, with some points of its rank's ink and of its pip's, to tell what gets covered."""

    corner: Corner
    rank: Array
    pip: Array

    def flipped(self, *, down: bool) -> "Printed":
        """As it stands in the other corner of its end, or in the opposite corner."""
        old, size = self.corner, np.array((WIDTH - 1, HEIGHT - 1))
        if down:
            corner = Corner(WIDTH - old.x, HEIGHT - old.y, old.height, np.pi)
            return Printed(corner, size - self.rank, size - self.pip)
        shift = np.array((WIDTH - 2 * old.x, 0))
        return Printed(
            Corner(WIDTH - old.x, old.y, old.height, 0), self.rank + shift, self.pip + shift
        )


@dataclass(frozen=True, slots=True)
class Face:
    """A card that lies face down has no `card`."""

    pixels: Array
    card: Card | None = None
    corners: tuple[Printed, ...] = ()


@dataclass(frozen=True, slots=True)
class Design:
    """What the cards of one deck share. Sizes are a width and a height."""

    fonts: Sequence[Font]
    paper: Color
    inks: dict[Suit, Color]
    rank: tuple[int, int]
    pip: tuple[int, int]
    margin: tuple[int, int]
    gap: int
    four_corners: bool

    @classmethod
    def invented(cls, rng: Random, fonts: Sequence[Font] = ()) -> "Design":
        jumbo, between = rng.random() < 0.2, rng.randint
        tall = between(52, 72) if jumbo else between(28, 46)
        wide = round(tall * rng.uniform(0.46, 0.85))
        pip = round(tall * rng.uniform(0.55, 0.9))
        red = between(165, 235), between(10, 60), between(15, 65)
        black = (dark := between(5, 45)), dark, dark + between(0, 18)
        inks = {suit: red if suit.is_red else black for suit in Suit}
        if rng.random() < 0.04:
            inks |= {Suit.DIAMONDS: (25, 80, 200), Suit.CLUBS: (15, 130, 55)}
        white = between(235, 255)
        return cls(
            fonts,
            (white, white - between(0, 5), white - between(0, 22)),
            dict(inks),
            (wide, tall),
            (min(round(pip * rng.uniform(0.72, 1)), wide + 4), pip),
            (between(5, 14), between(9, 20)),
            between(2, 9),
            not jumbo and rng.random() < 0.15,
        )

    def face(self, card: Card, rng: Random) -> Face:
        assert card.suit is not None
        pixels, pip, ink = (
            filled((WIDTH, HEIGHT), self.paper),
            pip_ink(card.suit, rng),
            self.inks[card.suit],
        )
        (wide, tall), (left, top) = self.rank, self.margin
        x, inset = left + wide / 2, left + wide + rng.choice((1, 2, 3, 5, 9))
        self._field(pixels, card, pip, inset, rng)
        stretch = {Rank.TEN: rng.uniform(1.05, 1.45), Rank.JACK: rng.uniform(0.7, 1)}
        size = min(wide * stretch.get(card.rank, rng.uniform(0.9, 1.1)), 2 * x - 2), tall
        marks = (
            (rank_ink(card.rank.label, rng, self.fonts), top + tall / 2, size),
            (pip, top + tall + self.gap + self.pip[1] / 2, self.pip),
        )
        height = tall + self.gap + self.pip[1]
        inked = (_stamp(pixels, mask, (x, y), box, ink) for mask, y, box in marks)
        corners = [Printed(Corner(x, top + height / 2, height, 0), *inked)]
        if self.four_corners:
            corners.append(corners[0].flipped(down=False))
            for mask, y, box in marks:
                _stamp(pixels, mask, (WIDTH - x, y), box, ink)
        if card.rank >= Rank.JACK:
            pixels[HEIGHT // 2 :] = pixels[HEIGHT // 2 - 1 :: -1, ::-1]
        else:
            for side in (np.s_[:inset], np.s_[-inset:])[: len(corners)]:
                here = np.s_[: top + height + 2, side]
                pixels[::-1, ::-1][here] = pixels[here]
        return Face(pixels, card, (*corners, *(each.flipped(down=True) for each in corners)))

    def back(self, rng: Random) -> Face:
        pixels, edge = filled((WIDTH, HEIGHT), self.paper), rng.randint(6, 18)
        tint = np.array(rng.choice(((190, 40, 50), (40, 60, 150), (40, 40, 40))))
        pattern = _pattern(rng.randrange(_PATTERNS))[edge:-edge, edge:-edge, :1] / 400
        pixels[edge:-edge, edge:-edge] = tint + pattern * (255 - tint)
        return Face(pixels)

    def _field(self, pixels: Array, card: Card, pip: Array, inset: int, rng: Random) -> None:
        """All that lies between the corners."""
        assert card.suit is not None
        ink, room, top = self.inks[card.suit], WIDTH - 2 * inset, rng.randint(18, 42)
        wide = room * rng.uniform(0.26, 0.38)
        size, frame = (
            (wide, wide * rng.uniform(1, 1.3)),
            ((inset, top), (WIDTH - inset, HEIGHT - top)),
        )
        if card.rank >= Rank.JACK:
            inside = np.s_[top:-top, inset:-inset]
            pixels[inside] = _pattern(rng.randrange(_PATTERNS))[inside]
            x = rng.choice((inset + wide * 0.62, inset + wide * 0.62, WIDTH - inset - wide * 0.62))
            middle = round(x), round(top + size[1] * 0.62)
            cv2.circle(pixels, middle, round(size[1] * 0.62), self.paper, -1)
            _stamp(pixels, pip, middle, size, ink)
        if rng.random() < (0.85 if card.rank >= Rank.JACK or self.rank[1] > 50 else 0.05):
            cv2.rectangle(pixels, *frame, rng.choice(_COURT_COLORS[2:4]), rng.randint(1, 2))
        if card.rank is Rank.ACE:
            size = (large := wide * rng.uniform(1, 2.6)), large * 1.15
        side = inset + wide / 2 + rng.choice((0, 0, 2, 8))
        places = [(x, row) for row in _SIDES.get(card.rank, ()) for x in (side, WIDTH - side)]
        first = top + wide * 0.65
        for x, row in (*places, *((WIDTH / 2, row) for row in _MIDDLE.get(card.rank, ()))):
            upright = pip if row <= 0.5 else pip[::-1]
            _stamp(pixels, upright, (x, first + row * (HEIGHT - 2 * first)), size, ink)


@cache
def outline() -> Array:
    """The mask of a card with its corners rounded."""
    mask = np.zeros((HEIGHT, WIDTH), np.uint8)
    mask[13:-13, 13:-13] = 255
    return cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (25, 25)))


def filled(size: tuple[int, int], color: Color) -> Array:
    return cv2.rectangle(np.empty((size[1], size[0], 3), np.uint8), (0, 0), size, color, -1)


def _stamp(
    pixels: Array, mask: Array, middle: tuple[float, float], size: tuple[float, float], ink: Color
) -> Array:
    """Gives some of the points that it inked."""
    wide, tall = round(size[0]), round(size[1])
    left, top = max(0, round(middle[0] - wide / 2)), max(0, round(middle[1] - tall / 2))
    under = pixels[top : top + tall, left : left + wide]
    cover = cv2.resize(mask, under.shape[1::-1], interpolation=cv2.INTER_AREA) / np.float32(255)
    under[:] = cv2.blendLinear(filled(under.shape[1::-1], ink), under, cover, 1 - cover)
    points: Array = np.argwhere(cover[::3, ::3] > 0.4)[:, ::-1] * 3 + (left, top)
    return points


@cache
def _pattern(seed: int) -> Array:
    """As busy as a court card's robes. It has no figure, since only corners are read."""
    rng, pixels = Random(seed), filled((WIDTH, HEIGHT), _COURT_COLORS[-1])
    for _ in range(260):
        color, reach = rng.choice(_COURT_COLORS), rng.choice((6, 12, 20, 45))
        x, y = rng.randrange(WIDTH), rng.randrange(HEIGHT)
        shape = np.array(
            [(x + rng.randint(-reach, reach), y + rng.randint(-reach, reach)) for _ in range(4)]
        )
        match rng.randrange(4):
            case 0:
                cv2.fillPoly(pixels, [shape], color, cv2.LINE_AA)
                cv2.polylines(pixels, [shape], True, _COURT_COLORS[3], 1, cv2.LINE_AA)
            case 1:
                cv2.circle(pixels, (x, y), reach // 3, color, rng.choice((-1, 2)), cv2.LINE_AA)
            case _:
                step = np.array((rng.randint(-5, 5), rng.randint(3, 6)))
                hatching = [shape[:3] + step * line for line in range(rng.randint(1, 5))]
                cv2.polylines(pixels, hatching, False, color, rng.randint(1, 3), cv2.LINE_AA)
    return pixels
