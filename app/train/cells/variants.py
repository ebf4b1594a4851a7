"""The networks for the variants' marks: digits/symbols.cpp and digits/cage_marks.cpp run them."""

from pathlib import Path

import numpy as np
import torch
from convolutions import BATCH, convolution, export, head, pictures, scores_of, varied
from examples import FORMS
from fitting import calibration, descend
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

SYMBOLS = 24
SUMS = 46
SYMBOL_STEPS = 12000
SUM_STEPS = 12000
BORDER_STEPS = 5000

# Each part of the outputs is a choice of its own, with a column of labels in which -1 is none.
Parts = list[slice]


def loss_of(scores: Tensor, records: np.ndarray, parts: Parts) -> Tensor:
    labels = torch.tensor(records["labels"].astype(np.int64))
    return torch.stack([cross_entropy(scores[:, part], labels[:, at], ignore_index=-1) for at, part in enumerate(parts)]).sum()


def fit(model: nn.Sequential, parts: Parts, steps: int, training: np.ndarray, unseen: np.ndarray, path: Path) -> None:
    model = model.to(memory_format=torch.channels_last)

    def next_loss() -> Tensor:
        batch = training[np.random.randint(len(training), size=BATCH)]
        return loss_of(model(varied(pictures(batch["pixels"]))), batch, parts)

    descend(model, next_loss, steps, 5e-3)
    scores, labels = scores_of(model, unseen["pixels"]), torch.tensor(unseen["labels"].astype(np.int64))
    with torch.no_grad():
        for at, part in enumerate(parts):
            known = labels[:, at] >= 0
            factor = calibration(f"{path.stem} {at}", scores[known, part], labels[known, at])
            model[-1].weight[part] *= factor
            model[-1].bias[part] *= factor
    export(model, unseen["pixels"].shape[-1], path)


def fit_symbols(training: np.ndarray, unseen: np.ndarray, path: Path) -> None:
    """Its outputs are the scores of the forms, and those of the symbols."""
    model = nn.Sequential(
        *convolution(1, 16, 5, 2),
        *convolution(16, 32, 3, 2),
        *convolution(32, 32, 3, 1),
        *convolution(32, 48, 3, 2),
        *head(48 * 4 * 4, FORMS + SYMBOLS),
    )
    fit(model, [slice(FORMS), slice(FORMS, None)], SYMBOL_STEPS, training, unseen, path)


def fit_sums(training: np.ndarray, unseen: np.ndarray, path: Path) -> None:
    """Its outputs are the scores of no sum, and of each."""
    model = nn.Sequential(
        *convolution(1, 16, 5, 2),
        *convolution(16, 24, 3, 2),
        *convolution(24, 40, 3, 1),
        nn.MaxPool2d(2),
        *convolution(40, 56, 3, 1),
        nn.MaxPool2d(2),
        *head(56 * 3 * 3, SUMS),
    )
    fit(model, [slice(SUMS)], SUM_STEPS, training, unseen, path)


def fit_borders(training: np.ndarray, unseen: np.ndarray, path: Path) -> None:
    """Its outputs are the scores of no outline, and of one."""
    model = nn.Sequential(*convolution(1, 12, 5, 2), *convolution(12, 16, 3, 2), *convolution(16, 24, 3, 2), *head(24 * 4 * 4, 2))
    fit(model, [slice(2)], BORDER_STEPS, training, unseen, path)
