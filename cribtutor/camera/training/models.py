"""The shapes of the finder and the namer, and how each is scored while it learns."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from cribtutor.camera.corners import CROP_HEIGHT, CROP_WIDTH
from cribtutor.camera.training.examples import NO_CARD
from cribtutor.rules.cards import Rank, Suit


def _layer(inputs: int, outputs: int, stride: int = 1, reach: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, reach, stride, reach // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """For each cell: the chance of a corner's middle, the way to it, its height and its turn."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2))
        self.middle = nn.Sequential(_layer(32, 48, 2), _layer(48, 48))
        self.coarse = nn.Sequential(
            _layer(48, 64, 2), _layer(64, 64), _layer(64, 64), _layer(64, 48, reach=1)
        )
        self.joined = nn.Sequential(_layer(48, 48), _layer(48, 32, reach=1))
        self.head = nn.Sequential(_layer(32, 16), nn.Conv2d(16, 6, 1))
        # Nearly every cell is empty, and learning that from scratch wastes the first steps.
        self.register_buffer("prior", torch.tensor([-4.0, 0, 0, 0.7, 0, 0]).view(6, 1, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        fine = self.fine((pixels.permute(0, 3, 1, 2).float() + 8).log() - 4.6)
        middle = self.middle(fine)
        joined = self.joined(middle + functional.interpolate(self.coarse(middle), scale_factor=2))
        raw = self.head(fine + functional.interpolate(joined, scale_factor=2)) + self.prior
        return torch.cat([raw[:, :1].sigmoid(), raw[:, 1:]], 1)

    def loss(self, pixels: Tensor, wanted: Tensor) -> Tensor:
        """The focal loss of Zhou et al., "Objects as Points", and the error in each pose."""
        answer, heat = self(pixels), wanted[:, 0]
        chance, peak = answer[:, 0].clamp(1e-4, 1 - 1e-4), heat == 1
        missed = -((1 - chance) ** 2) * chance.log() * peak
        invented = -(chance**2) * (1 - chance).log() * (1 - heat) ** 4 * wanted[:, 6]
        errors = (answer[:, 1:] - wanted[:, 1:6]).abs()
        errors = errors * torch.tensor([0.3, 0.3, 2, 1, 1]).view(5, 1, 1)
        posed = (errors.sum(1) * heat).sum() / heat.sum().clamp(1)
        total: Tensor = (missed + invented).sum() / peak.sum().clamp(1) + posed
        return total


class Namer(nn.Module):
    """The chance of each card of the deck."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(_layer(3, 16), _layer(16, 32, 2), _layer(32, 32)),
            *(_layer(32, 64, 2), _layer(64, 64), _layer(64, 96, 2)),
            nn.Flatten(),
            nn.Linear(96 * CROP_WIDTH * CROP_HEIGHT // 64, 192, bias=False),
            nn.BatchNorm1d(192),
            nn.ReLU(inplace=True),
            nn.Dropout(0.15),
            nn.Linear(192, 1 + len(Rank) + len(Suit)),
        )

    def forward(self, pixels: Tensor) -> Tensor:
        ranks, suits = self._odds(pixels)
        return (ranks.softmax(1)[:, 1:, None] * suits.softmax(1)[:, None]).flatten(1)

    def loss(self, pixels: Tensor, wanted: Tensor) -> Tensor:
        (ranks, suits), is_card = self._odds(pixels), wanted != NO_CARD
        rank = functional.cross_entropy(ranks, (wanted // len(Suit) + 1) * is_card)
        return rank + functional.cross_entropy(suits[is_card], wanted[is_card] % len(Suit))

    def _odds(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """The first of the ranks stands for no card."""
        light = pixels.permute(0, 3, 1, 2).float()
        light = light - light.mean((1, 2, 3), keepdim=True)
        odds = self.layers(light / (light.abs().mean((1, 2, 3), keepdim=True) + 2))
        return odds[:, : -len(Suit)], odds[:, -len(Suit) :]
