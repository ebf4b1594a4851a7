"""Fits the network that reads close-ups: of a killer's sums, of notes and of handwritten entries."""

from pathlib import Path

import numpy as np
import torch
from calibration import calibration
from descent import in_half_precision, train_model
from network import MISLABELLED, NO_LABEL
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, interpolate

SIDE = 48  # pixels
SUMS = 46  # none, and 1 to 45
DIGITS = 9
OUTPUTS = [SUMS, DIGITS, DIGITS]  # the sum, the notes, the entry
SUMS_IN_A_STEP = 28
NOTES_IN_A_STEP = 10
ENTRIES_IN_A_STEP = 90
PAPER = 0.25  # its level in a close-up


def convolution(inputs: int, outputs: int, side: int, stride: int) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)]


def tens_and_units_layer() -> nn.Linear:
    """A fixed layer that adds the logits of a sum's tens and units, so that each digit is learnt from all sums that have it."""
    tens = SUMS // 10 + 1
    layer = nn.Linear(1 + tens + 10 + 2 * DIGITS, sum(OUTPUTS), bias=False).requires_grad_(False)
    layer.weight.zero_()
    layer.weight[0, 0] = 1
    for total in range(1, SUMS):
        layer.weight[total, [1 + total // 10, 1 + tens + total % 10]] = 1
    layer.weight[SUMS:, -2 * DIGITS :] = torch.eye(2 * DIGITS)
    return layer


def fine_print_network() -> nn.Sequential:
    last = tens_and_units_layer()
    return nn.Sequential(
        *convolution(1, 16, 5, 2),
        *convolution(16, 32, 3, 2),
        *convolution(32, 48, 3, 1),
        *convolution(48, 64, 3, 2),
        *convolution(64, 64, 3, 1),
        *convolution(64, 96, 3, 2),
        nn.Flatten(),
        nn.Linear(96 * 3 * 3, 128),
        nn.ReLU(True),
        nn.Linear(128, last.in_features),
        last,
    ).to(memory_format=torch.channels_last)


def close_ups(folder: Path, pattern: str, labels: int) -> np.ndarray:
    """Reads the close-up records that page_examples.cpp writes."""
    record = np.dtype([("labels", "i1", (labels,)), ("pixels", "u1", (1, SIDE, SIDE))])
    return np.concatenate([np.fromfile(path, record) for path in sorted(folder.glob(pattern))])


def pictures_of(records: np.ndarray) -> Tensor:
    return torch.tensor(records["pixels"]) / 255


def labels_of(records: np.ndarray) -> Tensor:
    return torch.tensor(records["labels"][:, 0]).long()


def smooth_noise(spreads: np.ndarray, channels: int, knots: int, rng: np.random.Generator) -> Tensor:
    """One smooth random field for each of `spreads`, with shape (fields, channels, SIDE, SIDE)."""
    coarse = spreads[:, None, None, None] * rng.standard_normal((len(spreads), channels, knots, knots))
    return interpolate(torch.tensor(coarse).float(), SIDE, mode="bilinear", align_corners=True)


def augmented(pictures: Tensor, unruliness: np.ndarray, rng: np.random.Generator) -> Tensor:
    """Shifts, stretches and changes the contrast. With `unruliness`, 0 to 1, strokes also bend and fade as a hand's do."""
    transforms = torch.tensor(np.eye(2, 3) + rng.normal(0, [0.05, 0.03, 0.04], (len(pictures), 2, 3))).float()
    grid = nn.functional.affine_grid(transforms, list(pictures.shape), align_corners=False)
    grid = grid + smooth_noise(0.075 * unruliness, 2, 6, rng).permute(0, 2, 3, 1)
    moved = nn.functional.grid_sample(pictures, grid, padding_mode="border", align_corners=False)
    gains = torch.tensor(rng.uniform(0.75, 1.25, (len(pictures), 1, 1, 1))).float()
    pressure = smooth_noise(0.7 * rng.random(len(pictures)) * (unruliness > 0), 1, 9, rng).clamp(max=0.2).exp()
    return (PAPER + (moved - PAPER) * gains * pressure).contiguous(memory_format=torch.channels_last)


def loss_of_entries(scores: Tensor, digits: Tensor) -> Tensor:
    """Where a digit is struck out, all digits should score alike."""
    logs = (scores.softmax(1) + MISLABELLED / DIGITS).log()
    of_digits = logs.gather(1, (digits[:, None] - 1).clamp(min=0))[:, 0]
    return -torch.where(digits == NO_LABEL, scores.log_softmax(1).mean(1), of_digits).mean()


def fit_fine_print(folder: Path, steps: int) -> nn.Sequential:
    sets = [close_ups(folder, "training-*.sums", 1), close_ups(folder, "training-*.notes", DIGITS), close_ups(folder, "written-*.entries", 1)]
    counts = [SUMS_IN_A_STEP, NOTES_IN_A_STEP, ENTRIES_IN_A_STEP]
    torch.manual_seed(0)
    network = fine_print_network()

    def next_loss(rng: np.random.Generator) -> Tensor:
        sums, notes, entries = batch = [records[rng.integers(len(records), size=count)] for records, count in zip(sets, counts)]
        unruliness = np.r_[np.zeros(len(sums) + len(notes)), rng.random(len(entries))]
        pictures = augmented(torch.cat([pictures_of(records) for records in batch]), unruliness, rng)
        with in_half_precision():
            scores = network(pictures).float()
        of_sums, of_notes, of_entries = (rows.split(OUTPUTS, 1)[task] for task, rows in enumerate(scores.split(counts)))
        return (
            0.4 * cross_entropy(of_sums, labels_of(sums))
            + binary_cross_entropy_with_logits(of_notes, torch.tensor(notes["labels"]).float())
            + loss_of_entries(of_entries, labels_of(entries))
        )

    train_model(network, next_loss, steps, folder / "fine_print.checkpoint")
    unseen = close_ups(folder, "unseen-*.sums", 1)
    with torch.no_grad():
        network[-1].weight[:SUMS] *= calibration("sums", network(pictures_of(unseen))[:, :SUMS], labels_of(unseen))
        unseen = close_ups(folder, "unseen-written-*.entries", 1)
        scores = torch.cat([network(pictures)[:, -DIGITS:] for pictures in pictures_of(unseen).split(1000)])
        network[-1].weight[-DIGITS:] *= calibration("entries", scores, labels_of(unseen) - 1)
    return network
