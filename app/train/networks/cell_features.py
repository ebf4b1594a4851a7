"""Colour and stroke features of each cell, as core/digits computes them."""

import numpy as np

CELL = 32  # pixels
RIM = 5  # pixels on each side of a line that count as the line's
INNER = CELL - 2 * RIM
FEATURES = 18
COLOURS = slice(9)  # the features of the background's colour, the ink's colour and the ink's hue
LINES = slice(14, None, 2)
STEPS = np.arange(INNER, dtype=np.float32) / INNER - 0.5


def ink_of(inner: np.ndarray, ground: np.ndarray) -> list[np.ndarray]:
    """The ink's colour, hue, contrast, area, stroke width, height and slant. `inner` has shape (channels, cells, rows, columns)."""
    offsets = inner - ground[..., None, None]
    squares = (offsets * offsets).sum(0)
    weights = squares * squares + np.float32(1e-6)
    ink = np.einsum("kcyx,cyx->kc", offsets, weights) / weights.sum((1, 2))
    depth = np.sqrt((ink * ink).sum(0)) + np.float32(0.05)
    cover = np.minimum(np.sqrt(squares) / depth[:, None, None], 1)
    outline = abs(np.diff(cover, axis=1)).sum((1, 2)) + abs(np.diff(cover, axis=2)).sum((1, 2))
    mass = cover * cover + np.float32(1e-4)
    mass /= mass.sum((1, 2), keepdims=True)
    down = STEPS - (mass.sum(2) @ STEPS)[:, None]
    spread = (mass.sum(2) * down * down).sum(1) + np.float32(1e-3)
    slant = ((mass @ STEPS) * down).sum(1) / spread
    stroke = np.log((cover.sum((1, 2)) + 1) / (outline + 1))
    return [*(ground + ink) / 2, *(2 * ink / depth), np.log(depth), 2 * cover.mean((1, 2)), stroke, np.log(spread) / 2 + 2, slant / 2]


def features_of(planes: np.ndarray) -> np.ndarray:
    """Shape (cells, FEATURES): the background, the ink, and then the line and the change of background to the right and below."""
    side = len(planes) // CELL - 1
    start = CELL // 2 + RIM
    span = slice(start, start + side * CELL)
    # Each cell's inside, with the lines to its right and below it.
    cells = np.ascontiguousarray(planes[span, span, :3].reshape(side, CELL, side, CELL, 3).transpose(4, 0, 2, 1, 3))
    cells = cells.reshape(3, side * side, CELL, CELL)
    inner = cells[..., :INNER, :INNER]
    sample = inner[..., ::3, ::3].reshape(3, side * side, -1)
    ground = np.partition(sample, (sample.shape[2] - 1) // 2, 2)[..., (sample.shape[2] - 1) // 2]
    row, column = np.divmod(np.arange(side * side), side)
    edges = []
    for line, step, is_last in ((cells[..., :INNER, INNER:], 1, column == side - 1), (cells[..., INNER:, :INNER], side, row == side - 1)):
        beyond = ground[:, np.arange(side * side) + step * ~is_last]
        edges += [2 * (line.mean((0, 2, 3)) - (ground + beyond).mean(0) / 2), np.linalg.norm(beyond - ground, axis=0)]
    return np.stack([*ground, *ink_of(inner, ground), *edges], 1)
