"""Fits the page network's context model, a transformer, on the body's scores for whole pages."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from descent import in_half_precision, train_model
from cell_features import COLOURS, LINES, features_of
from network import OUTPUTS, Context, body_scores, loss_of
from pages import as_batch, places_of, records_of, view_of
from torch import Tensor, nn

PAGES_IN_A_STEP = 16
THINNED_SHARE = 0.4
DECAY = 0.1
EMPTY, ENTRY = 0, 2  # values of page::Kind
SCREEN = 10  # index into the labels of pages.labels_of

# For each grid size, a tensor of shape (pages, cells, the body's scores + the features + the labels).
Views = dict[int, Tensor]


def views_of(body: nn.Module, records: list[np.void]) -> Views:
    def view_with(seed: int, record: np.void) -> Tensor:
        planes, labels = view_of(record, np.random.default_rng(seed))
        with torch.no_grad(), in_half_precision():
            scores = body_scores(body, as_batch([planes]))[0]
        return torch.cat([scores, torch.from_numpy(features_of(planes)), torch.from_numpy(labels)], 1).half()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        views = list(pool.map(view_with, range(len(records)), records))
    sides = sorted({len(record["cells"]) for record in records})
    return {side: torch.stack([view for view in views if len(view) == side * side]) for side in sides}


def augmented(features: Tensor, is_screen: Tensor, rng: np.random.Generator) -> Tensor:
    """Rotates hues, scales contrast, adds noise and inverts some screens. Without this the model memorises pages."""
    pages = len(features)
    grey = np.full((3, 3), 1 / 3)
    quarter_turn = np.cross(np.eye(3), np.ones(3)) / 3**0.5
    angle = rng.normal(0, 0.35, (pages, 1, 1))
    polarity = np.where(is_screen.numpy() & (rng.random(pages) < 0.3), -1, 1)[:, None, None]
    colouring = torch.tensor(polarity * grey + np.cos(angle) * (np.eye(3) - grey) + np.sin(angle) * quarter_turn).float()
    features = features * torch.tensor(rng.lognormal(0, 0.12, (pages, 1, features.shape[2]))).float()
    features[..., COLOURS] = (features[..., COLOURS].reshape(pages, -1, 3) @ colouring).reshape(pages, features.shape[1], -1)
    features[..., LINES] *= torch.tensor(polarity)
    noise = rng.normal(0, 0.06, (pages, 1, features.shape[2])) + 0.012 * rng.standard_normal(features.shape)
    return features + torch.tensor(noise).float()


def cells_to_show(kinds: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """Samples `count` cells. A lone entry is the hardest to tell from the clues, so often most entries are replaced by other cells."""
    cells = rng.permutation(len(kinds))[:count]
    entries, others = np.flatnonzero(kinds[cells] == ENTRY), np.flatnonzero(kinds != ENTRY)
    if len(others) > 0 and rng.random() < THINNED_SHARE:
        dropped = entries[rng.geometric(0.6) :]
        cells[dropped] = rng.choice(others, len(dropped), p=replacement_weights(kinds[others]))
    return cells


def replacement_weights(kinds: np.ndarray) -> np.ndarray:
    """Prefers empty cells as replacements for entries, if the page has any."""
    weights = 0.02 + (kinds == EMPTY)
    return np.asarray(weights / weights.sum())


def split_views(views: Tensor) -> list[Tensor]:
    return list(views.tensor_split([sum(OUTPUTS), -3 - OUTPUTS[-1]], 2))


def fit_context(body: nn.Module, folder: Path, steps: int) -> Context:
    stored = folder / "context.views"
    if not stored.exists():
        torch.save(views_of(body, records_of(folder, "training") + records_of(folder, "screens")), stored.with_suffix(".part"))
        stored.with_suffix(".part").replace(stored)
    views: Views = torch.load(stored)
    counts = np.array([len(each) for each in views.values()])
    torch.manual_seed(0)
    context = Context()

    def next_loss(rng: np.random.Generator) -> Tensor:
        side = rng.choice(list(views), p=counts / counts.sum())
        count = round(side * side * rng.uniform(0.7, 1))
        pages = views[side][rng.integers(len(views[side]), size=PAGES_IN_A_STEP)].float()
        cells = np.stack([cells_to_show(kinds, count, rng) for kinds in split_views(pages)[2][..., 0].numpy()])
        cell_scores, features, labels = split_views(pages[np.arange(len(pages))[:, None], cells])
        features = augmented(features, labels[:, 0, SCREEN] == 1, rng)
        with in_half_precision():
            scores = context(cell_scores, features, torch.from_numpy(places_of(side)[cells]).float())
        return loss_of(scores, labels)

    train_model(context, next_loss, steps, folder / "context.checkpoint", DECAY)
    return context
