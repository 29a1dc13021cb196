"""Rebuild resources/camera from nothing: `python -m cribtutor.camera.training FOLDER`."""

import pickle
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor

from cribtutor.camera.corners import Array
from cribtutor.camera.networks import weights
from cribtutor.camera.training.examples import Example
from cribtutor.camera.training.models import Finder, Namer

Batch = tuple[Tensor, Tensor]

_PICTURES_AT_ONCE, _CROPS_AT_ONCE = 8, 128


def main() -> None:
    parser = ArgumentParser(description="Generate pictures of cards, and train the reader on them.")
    parser.add_argument("folder", type=Path, help="keeps the pictures, for another run")
    parser.add_argument("--pictures", type=int, default=24_000)
    parser.add_argument("--finder-steps", type=int, default=11_000, help="0 keeps the present one")
    parser.add_argument("--namer-steps", type=int, default=8_000)
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(args.threads)
    torch.manual_seed(0)
    examples, rng = _examples(args.folder, args.pictures), Random(0)
    if args.finder_steps:
        _train("finder", Finder(), _finder_batches(examples, rng), args.finder_steps)
    if args.namer_steps:
        _train("namer", Namer(), _namer_batches(examples, rng), args.namer_steps)


def _examples(folder: Path, count: int) -> list[Example]:
    kept = folder / f"{count}-pictures.pickle"
    if not kept.exists():
        folder.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(pickle.dumps([Example.generated(seed) for seed in range(count)]))
    examples: list[Example] = pickle.loads(kept.read_bytes())
    return examples


def _finder_batches(examples: Sequence[Example], rng: Random) -> Iterator[Batch]:
    while True:
        chosen = rng.sample(examples, _PICTURES_AT_ONCE)
        yield _stacked([example.for_the_finder(rng.randrange(4)) for example in chosen])


def _namer_batches(examples: Sequence[Example], rng: Random) -> Iterator[Batch]:
    """Crops from many pictures are mixed, since those of one picture are much alike."""
    decoyed = [(each, each.decoys() if n % 2 else []) for n, each in enumerate(examples)]
    while True:
        chosen = rng.sample(decoyed, min(1_000, len(decoyed)))
        crops = [crop for each, decoys in chosen for crop in each.for_the_namer(decoys, rng)]
        rng.shuffle(crops)
        for end in range(_CROPS_AT_ONCE, len(crops), _CROPS_AT_ONCE):
            yield _stacked(crops[end - _CROPS_AT_ONCE : end])


def _stacked(pairs: Sequence[tuple[Array, Array | int]]) -> Batch:
    pixels, wanted = (torch.from_numpy(np.stack(part)) for part in zip(*pairs, strict=True))
    return pixels.contiguous(), wanted


def _train(name: str, model: Finder | Namer, batches: Iterator[Batch], steps: int) -> None:
    model.to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, steps, pct_start=0.1)
    losses = []
    for step, (pixels, wanted) in enumerate(islice(batches, steps), start=1):
        loss = model.loss(pixels, wanted)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 250 == 0:
            print(f"{name}: step {step} of {steps}, loss {np.mean(losses[-250:]):.3f}", flush=True)
    _export(name, model, next(batches)[0])


def _export(name: str, model: Finder | Namer, sample: Tensor) -> None:
    free = {0: "pictures", 1: "height", 2: "width"} if name == "finder" else {0: "crops"}
    weights(name).parent.mkdir(exist_ok=True)
    # The newer exporter writes the paths of source files into the weights.
    torch.onnx.export(
        model.eval(),
        (sample,),
        weights(name),
        input_names=["pixels"],
        dynamic_axes={"pixels": free},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
