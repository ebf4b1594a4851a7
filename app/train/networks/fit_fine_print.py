"""Fits the network that reads a killer's sums and a cell's notes."""

from pathlib import Path

import numpy as np
import torch
from calibration import calibration
from descent import in_half_precision, train_model
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

SIDE = 48  # pixels
SUMS = 46  # none, and 1 to 45
DIGITS = 9
SUMS_IN_A_STEP = 64
NOTES_IN_A_STEP = 16


def convolution(inputs: int, outputs: int, side: int, stride: int) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)]


def tens_and_units_layer() -> nn.Linear:
    """A fixed layer that adds the logits of a sum's tens and units, so that each digit is learnt from all sums that have it."""
    tens = SUMS // 10 + 1
    layer = nn.Linear(1 + tens + 10 + DIGITS, SUMS + DIGITS, bias=False).requires_grad_(False)
    layer.weight.zero_()
    layer.weight[0, 0] = 1
    for total in range(1, SUMS):
        layer.weight[total, [1 + total // 10, 1 + tens + total % 10]] = 1
    layer.weight[SUMS:, -DIGITS:] = torch.eye(DIGITS)
    return layer


def fine_print_network() -> nn.Sequential:
    """Its outputs are the scores of the sums, and then those of the notes."""
    last = tens_and_units_layer()
    return nn.Sequential(
        *convolution(1, 16, 5, 2),
        *convolution(16, 32, 3, 1),
        *convolution(32, 48, 3, 2),
        *convolution(48, 64, 3, 2),
        *convolution(64, 64, 3, 2),
        nn.Flatten(),
        nn.Linear(64 * 3 * 3, 96),
        nn.ReLU(True),
        nn.Linear(96, last.in_features),
        last,
    ).to(memory_format=torch.channels_last)


def close_ups(folder: Path, pattern: str, labels: int) -> np.ndarray:
    """Reads the close-up records that page_examples.cpp writes."""
    record = np.dtype([("labels", "i1", (labels,)), ("pixels", "u1", (1, SIDE, SIDE))])
    return np.concatenate([np.fromfile(path, record) for path in sorted(folder.glob(pattern))])


def pictures_of(records: np.ndarray) -> Tensor:
    return torch.tensor(records["pixels"]) / 255


def augmented(pictures: Tensor, rng: np.random.Generator) -> Tensor:
    """Shifts by a pixel or two, stretches a little, and changes the contrast."""
    paper = 0.25
    transforms = torch.tensor(np.eye(2, 3) + rng.normal(0, [0.05, 0.03, 0.04], (len(pictures), 2, 3))).float()
    grid = nn.functional.affine_grid(transforms, list(pictures.shape), align_corners=False)
    moved = nn.functional.grid_sample(pictures, grid, padding_mode="border", align_corners=False)
    gains = torch.tensor(rng.uniform(0.75, 1.25, (len(pictures), 1, 1, 1))).float()
    return (paper + (moved - paper) * gains).contiguous(memory_format=torch.channels_last)


def fit_fine_print(folder: Path, steps: int) -> nn.Sequential:
    all_sums, all_notes = close_ups(folder, "training-*.sums", 1), close_ups(folder, "training-*.notes", DIGITS)
    torch.manual_seed(0)
    network = fine_print_network()

    def next_loss(rng: np.random.Generator) -> Tensor:
        sums = all_sums[rng.integers(len(all_sums), size=SUMS_IN_A_STEP)]
        notes = all_notes[rng.integers(len(all_notes), size=NOTES_IN_A_STEP)]
        with in_half_precision():
            scores = network(augmented(torch.cat([pictures_of(sums), pictures_of(notes)]), rng)).float()
        of_sums = cross_entropy(scores[: len(sums), :SUMS], torch.tensor(sums["labels"][:, 0]).long())
        of_notes = binary_cross_entropy_with_logits(scores[len(sums) :, SUMS:], torch.tensor(notes["labels"]).float())
        return of_sums + 2 * of_notes

    train_model(network, next_loss, steps, folder / "fine_print.checkpoint")
    unseen = close_ups(folder, "unseen-*.sums", 1)
    with torch.no_grad():
        factor = calibration("sums", network(pictures_of(unseen))[:, :SUMS], torch.tensor(unseen["labels"][:, 0]).long())
        network[-1].weight[:SUMS] *= factor
    return network
