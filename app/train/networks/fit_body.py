"""Fits the page network's body: the CNN that scores each cell by itself."""

from pathlib import Path

import numpy as np
import torch
from descent import in_half_precision, train_model
from network import body_network, body_scores, loss_of
from pages import DAMAGED, as_batch, records_of, view_of
from torch import Tensor, nn

# The cells of one page are much alike, so a step learns more from parts of many pages than from a few whole ones.
PARTS_IN_A_STEP = 24
PART_SIDE = 4  # cells


def sampling_weights(cells: np.ndarray) -> np.ndarray:
    """How often to sample a crop around each cell. Handwriting, letters and covered cells need the most examples."""
    kind, symbol, is_written, *_, has_sum, has_sign = cells.reshape(-1, cells.shape[2]).T
    return np.asarray(0.4 + (symbol >= 0) + 2 * (is_written == 1) + 1.5 * (symbol > 9) + 2 * (kind == DAMAGED) + 1.5 * has_sum + has_sign)


def fit_body(folder: Path, steps: int) -> nn.Sequential:
    records = records_of(folder, "training")
    cell_weights = [sampling_weights(record["cells"]) for record in records]
    starts, totals = np.cumsum([0, *map(len, cell_weights)]), np.concatenate(cell_weights).cumsum()
    torch.manual_seed(0)
    body = body_network()

    def next_part(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        cell = totals.searchsorted(rng.random() * totals[-1])
        page = starts.searchsorted(cell, "right") - 1
        side = len(records[page]["cells"])
        row, column = (divmod(cell - starts[page], side) - rng.integers(PART_SIDE, size=2)).clip(0, side - PART_SIDE)
        return view_of(records[page], rng, (row, column), PART_SIDE)

    def next_loss(rng: np.random.Generator) -> Tensor:
        planes, labels = zip(*(next_part(rng) for _ in range(PARTS_IN_A_STEP)))
        with in_half_precision():
            scores = body_scores(body, as_batch(list(planes)))
        return loss_of(scores, torch.from_numpy(np.stack(labels)))

    train_model(body, next_loss, steps, folder / "body.checkpoint")
    return body
