"""Fits the page network's context, on what its body makes of whole pages."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from descent import descend, in_half_precision
from measures import COLOURS, LINES, measures_of
from network import OUTPUTS, Context, loss_of, scores_alone
from pages import as_batch, places_of, records_of, view_of
from torch import Tensor, nn

PAGES_IN_A_STEP = 16
THINNED_SHARE = 0.4
DECAY = 0.1
EMPTY, ENTRY = 0, 2  # of page::Kind
SCREEN = 10  # of a cell's labels

# By side: pages by cells by the body's scores, the measures and the labels.
Views = dict[int, Tensor]


def views_of(body: nn.Module, records: list[np.void]) -> Views:
    def view_with(seed: int, record: np.void) -> Tensor:
        planes, labels = view_of(record, np.random.default_rng(seed))
        with torch.no_grad(), in_half_precision():
            scores = scores_alone(body, as_batch([planes]))[0]
        return torch.cat([scores, torch.from_numpy(measures_of(planes)), torch.from_numpy(labels)], 1).half()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        views = list(pool.map(view_with, range(len(records)), records))
    sides = sorted({len(record["cells"]) for record in records})
    return {side: torch.stack([view for view in views if len(view) == side * side]) for side in sides}


def varied(measures: Tensor, is_screen: Tensor, draws: np.random.Generator) -> Tensor:
    """In other hues and depths, and a light theme as a dark one. Otherwise pages are learnt by heart."""
    pages = len(measures)
    grey = np.full((3, 3), 1 / 3)
    quarter_turn = np.cross(np.eye(3), np.ones(3)) / 3**0.5
    angle = draws.normal(0, 0.35, (pages, 1, 1))
    polarity = np.where(is_screen.numpy() & (draws.random(pages) < 0.3), -1, 1)[:, None, None]
    colouring = torch.tensor(polarity * grey + np.cos(angle) * (np.eye(3) - grey) + np.sin(angle) * quarter_turn).float()
    measures = measures * torch.tensor(draws.lognormal(0, 0.12, (pages, 1, measures.shape[2]))).float()
    measures[..., COLOURS] = (measures[..., COLOURS].reshape(pages, -1, 3) @ colouring).reshape(pages, measures.shape[1], -1)
    measures[..., LINES] *= torch.tensor(polarity)
    noise = draws.normal(0, 0.06, (pages, 1, measures.shape[2])) + 0.012 * draws.standard_normal(measures.shape)
    return measures + torch.tensor(noise).float()


def cells_to_show(kinds: np.ndarray, count: int, draws: np.random.Generator) -> np.ndarray:
    """So many of a page's cells. A lone entry is the hardest to tell from the clues, so often other cells replace the rest."""
    cells = draws.permutation(len(kinds))[:count]
    entries, others = np.flatnonzero(kinds[cells] == ENTRY), np.flatnonzero(kinds != ENTRY)
    if len(others) > 0 and draws.random() < THINNED_SHARE:
        dropped = entries[draws.geometric(0.6) :]
        cells[dropped] = draws.choice(others, len(dropped), p=weights_of(kinds[others]))
    return cells


def weights_of(kinds: np.ndarray) -> np.ndarray:
    """A bare cell replaces an entry, where the page has one."""
    weights = 0.02 + (kinds == EMPTY)
    return np.asarray(weights / weights.sum())


def parts_of(views: Tensor) -> list[Tensor]:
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

    def next_loss(draws: np.random.Generator) -> Tensor:
        side = draws.choice(list(views), p=counts / counts.sum())
        count = round(side * side * draws.uniform(0.7, 1))
        pages = views[side][draws.integers(len(views[side]), size=PAGES_IN_A_STEP)].float()
        cells = np.stack([cells_to_show(kinds, count, draws) for kinds in parts_of(pages)[2][..., 0].numpy()])
        alone, measures, labels = parts_of(pages[np.arange(len(pages))[:, None], cells])
        measures = varied(measures, labels[:, 0, SCREEN] == 1, draws)
        with in_half_precision():
            scores = context(alone, measures, torch.from_numpy(places_of(side)[cells]).float())
        return loss_of(scores, labels)

    descend(context, next_loss, steps, folder / "context.checkpoint", DECAY)
    return context
