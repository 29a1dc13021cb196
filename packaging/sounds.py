"""Synthesizes the sounds in resources/sounds/ again. Usage: python packaging/sounds.py"""

import math
import struct
import wave
from itertools import zip_longest
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parents[1] / "resources" / "sounds"
RATE = 22050
_ATTACK = 0.002

Samples = list[float]


def struck(partials: dict[float, float], seconds: float) -> Samples:
    """Something that rings at these pitches, each with its strength. High ones die first."""
    lowest = min(partials)
    return [
        min(1, time / _ATTACK)
        * (1 - time / seconds)
        * sum(
            strength
            * math.sin(math.tau * pitch * time)
            * math.exp(-4 * time / seconds * pitch / lowest)
            for pitch, strength in partials.items()
        )
        for time in _times(seconds)
    ]


def knock(pitch: float, strength: float = 1) -> Samples:
    """The overtones of a wooden bar."""
    return struck({pitch: strength, pitch * 2.76: strength / 2, pitch * 5.4: strength / 4}, 0.07)


def bell(pitch: float, seconds: float) -> Samples:
    return struck({pitch: 1, pitch * 2: 0.3, pitch * 3: 0.1}, seconds)


def swish(seconds: float) -> Samples:
    """Noise with its hiss smoothed away, which swells and fades."""
    noise, level, samples = Random(0), 0.0, []
    for time in _times(seconds):
        level += (noise.uniform(-1, 1) - level) * 0.4
        samples.append(level * math.sin(math.pi * time / seconds) ** 2)
    return samples


def mixed(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its own time. `peak` is a share of full volume."""
    delayed = ([0.0] * round(start * RATE) + samples for start, samples in parts)
    total = [sum(moment) for moment in zip_longest(*delayed, fillvalue=0.0)]
    scale = peak / max(map(abs, total))
    return [sample * scale for sample in total]


def sounds() -> dict[str, Samples]:
    return {
        "card": mixed(0.16, (0, swish(0.09)), (0.07, knock(190, 0.7))),
        # It is lifted, and lands as the peg on the screen does, clear of the card that scored.
        "peg": mixed(0.22, (0.12, knock(1050, 0.3)), (0.33, knock(740))),
        "right": mixed(0.14, (0, bell(659.3, 0.3)), (0.1, bell(880, 0.45))),
        "tick": mixed(0.3, (0, knock(1200))),
        # This one has to carry across a classroom.
        "time-up": mixed(0.6, (0, bell(784, 0.7)), (0.25, bell(659.3, 0.7)), (0.5, bell(523.3, 1))),
    }


def write(folder: Path) -> None:
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("h", round(each * 32767)) for each in samples))


def _times(seconds: float) -> list[float]:
    return [place / RATE for place in range(round(seconds * RATE))]


if __name__ == "__main__":
    write(FOLDER)
