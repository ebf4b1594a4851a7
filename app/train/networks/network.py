"""The network that reads a page. OpenCV runs its body, and digits/context.cpp the rest, step for step."""

import torch
from cell_features import FEATURES
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, nll_loss

KINDS = 6
SYMBOLS = 25
TURNS = 8
FLAGS = ["written", "wall right", "wall below", "cage right", "cage below", "sum", "sign", "screen", "diagonals", "windows"]
OUTPUTS = [KINDS, SYMBOLS, TURNS, len(FLAGS)]
NO_LABEL = -1
PLACES = 2
WIDTH = 64
HEADS = 4
MISLABELLED = 0.002  # share of the public handwriting; bounds the loss, so that bad labels do not lower confidence in clear digits
FLAG_WEIGHTS = torch.tensor([0.3, 0.5, 0.5, 0.7, 0.7, 0.5, 1, 0.05, 0.7, 0.5])


def convolution(inputs: int, outputs: int, side: int, stride: int) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, side, stride, bias=False), nn.BatchNorm2d(outputs, momentum=0.02), nn.ReLU(True)]


def body_network() -> nn.Sequential:
    """Scores each cell by itself. With no padding, it sees exactly the cell and half a cell around it.

    So it can be fitted on crops of pages, rerun on a single cell, and run on a large grid in tiles.
    """
    return nn.Sequential(
        *convolution(4, 16, 4, 2),
        *convolution(16, 32, 3, 2),
        *convolution(32, 32, 3, 1),
        *convolution(32, 64, 3, 2),
        *convolution(64, 64, 3, 1),
        *convolution(64, 192, 4, 4),
        *convolution(192, 192, 1, 1),
        nn.Conv2d(192, sum(OUTPUTS), 1),
    ).to(memory_format=torch.channels_last)


def body_scores(body: nn.Module, planes: Tensor) -> Tensor:
    """The logits before the context model, with shape (pages, cells, outputs)."""
    return body(planes).float().permute(0, 2, 3, 1).flatten(1, 2)


def normalised(state: Tensor) -> Tensor:
    return nn.functional.layer_norm(state, (WIDTH,))


class Block(nn.Module):
    """A pre-norm transformer block."""

    def __init__(self) -> None:
        super().__init__()
        self.attend = nn.Linear(WIDTH, 3 * WIDTH)
        self.gather = nn.Linear(WIDTH, WIDTH)
        self.widen = nn.Linear(WIDTH, 2 * WIDTH)
        self.narrow = nn.Linear(2 * WIDTH, WIDTH)

    def forward(self, state: Tensor) -> Tensor:
        query, key, value = self.attend(normalised(state)).unflatten(2, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        attention = (query * (WIDTH // HEADS) ** -0.5 @ key.transpose(2, 3)).softmax(3)
        state = state + self.gather((attention @ value).transpose(1, 2).flatten(2))
        return state + self.narrow(self.widen(normalised(state)).relu())


def z_scores(features: Tensor, weights: Tensor) -> Tensor:
    """Standardises each measure by its weighted mean and deviation over the page's cells."""
    weights = weights / weights.sum(1, keepdim=True)
    centred = features - (weights * features).sum(1, keepdim=True)
    return (centred * ((weights * centred**2).sum(1, keepdim=True) + 0.002).rsqrt()).clamp(-5, 5)


class Context(nn.Module):
    """Corrects each cell's scores by attending to the other cells: an entry differs from the clues, whatever their style."""

    def __init__(self) -> None:
        super().__init__()
        self.entrance = nn.Linear(sum(OUTPUTS) + KINDS + 3 * FEATURES + PLACES, 2 * WIDTH)
        self.narrow = nn.Linear(2 * WIDTH, WIDTH)
        self.blocks = nn.Sequential(Block(), Block(), Block())
        self.exit = nn.Linear(WIDTH, sum(OUTPUTS))

    def forward(self, cell_scores: Tensor, features: Tensor, places: Tensor) -> Tensor:
        """The arguments and the result have shape (pages, cells, values)."""
        kind, symbol, turn, flags = cell_scores.split(OUTPUTS, 2)
        kinds = kind.softmax(2)
        is_digit = kinds[..., 1:3].sum(2, keepdim=True)
        seen = [2 * kinds, kind.log_softmax(2) / 8, symbol.softmax(2) * is_digit, turn.softmax(2), flags / 4]
        compared = [features, z_scores(features, is_digit + 0.002), z_scores(features, torch.ones_like(is_digit))]
        inputs = torch.cat([*seen, *compared, 2 * places], 2)
        return cell_scores + 2 * self.exit(normalised(self.blocks(self.narrow(self.entrance(inputs).relu()).float()))).float()

    def linear_layers(self) -> list[nn.Linear]:
        """In the order of context.bin."""
        return [layer for layer in self.modules() if isinstance(layer, nn.Linear)]


def loss_of(scores: Tensor, labels: Tensor) -> Tensor:
    """The mean loss per cell. pages.labels_of describes the labels."""
    kind, symbol, turn, flags = scores.flatten(0, 1).split(OUTPUTS, 1)
    labels = labels.flatten(0, 1).long()
    truth = labels[:, 3:]
    floor = (truth[:, :1] == 1) * MISLABELLED / 9 + 1e-12
    return (
        cross_entropy(kind, labels[:, 0], ignore_index=NO_LABEL, reduction="sum")
        + 1.5 * nll_loss((symbol.softmax(1) + floor).log(), labels[:, 1], ignore_index=NO_LABEL, reduction="sum")
        + 0.07 * cross_entropy(turn, labels[:, 2], reduction="sum")
        + binary_cross_entropy_with_logits(flags, truth.float(), FLAG_WEIGHTS * (truth != NO_LABEL), reduction="sum")
    ) / len(kind)
