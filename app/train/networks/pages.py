"""The pages that `sudokucam-train pages` renders, and the network's input from them."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
import torch
from cell_features import CELL
from network import NO_LABEL
from torch import Tensor

SHIFT = 1  # pixels of margin beyond the half cell that the network sees
DAMAGED = 5  # a value of page::Kind
TURNED_SHARE = 0.07
TURNED_KILLER_SHARE = 0.25  # often only its sums tell which way is up
HAS_SUM = 7  # index into a cell's labels in a record


def record_type(side: int) -> np.dtype:
    """The layout of the page records that page_examples.cpp writes."""
    pixels = CELL * (side + 1) + 2 * SHIFT
    return np.dtype([("page", "i1", 3), ("cells", "i1", (side, side, 9)), ("pixels", "u1", (pixels, pixels, 3))])


def planes_of(front: np.ndarray) -> np.ndarray:
    """The network's input channels, with shape (rows, columns, 4), as digits::planesOf makes them."""
    margin = CELL // 2
    sample = np.sort(front[margin + 2 : -margin : 4, margin + 2 : -margin : 4].reshape(-1, 3), 0, kind="stable")
    colour = cv2.transform(front.astype(np.float32), np.c_[np.eye(3), -1.0 * sample[(len(sample) - 1) // 2]] / 64)
    grey = cv2.cvtColor(front, cv2.COLOR_BGR2GRAY).astype(np.float32)
    coarse = cv2.resize(grey, None, fx=1 / margin, fy=1 / margin, interpolation=cv2.INTER_AREA)
    detail = grey - cv2.resize(coarse, grey.shape[::-1], interpolation=cv2.INTER_LINEAR)
    contrast = cv2.meanStdDev(detail[margin:-margin, margin:-margin])[1].item()
    planes: np.ndarray = cv2.merge([colour, detail * np.float32(1 / (1.5 * contrast + 3))])
    return planes


@cache
def places_of(side: int) -> np.ndarray:
    """Shape (cells, 2): whether each cell is on a diagonal, and whether it is in a window of a windoku."""
    row, column = np.divmod(np.arange(side * side), side)
    return np.stack([(row == column) | (row + column == side - 1), (row % 4 > 0) & (column % 4 > 0) & (side == 9)], 1)


def augmented(front: np.ndarray, is_themed: bool, rng: np.random.Generator) -> np.ndarray:
    """Varies colour, sharpness and gamma, as another camera or app theme would."""
    if is_themed and rng.random() < 0.25:
        front = cv2.transform(front, np.eye(3)[rng.permutation(3)])
    if rng.random() < 0.5:
        saturation = rng.uniform(0.5, 1.3) if is_themed or rng.random() < 0.85 else 0
        front = cv2.transform(front, saturation * np.eye(3) + (1 - saturation) / 3)
    if rng.random() < 0.35:
        amount = rng.uniform(-0.5, 1.5)
        front = cv2.addWeighted(front, 1 + amount, cv2.GaussianBlur(front, (5, 5), rng.uniform(0.7, 1.6)), -amount, 0)
    levels = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0, 0.22))
    black = rng.uniform(-0.1, 0.15)
    levels = (black + (1 - black) * levels) * np.exp(rng.normal(-0.05, 0.1) + rng.normal(0, 0.035, 3))
    front = cv2.LUT(front, (255 * levels).clip(0, 255).astype(np.uint8)[None])
    return front


def labels_of(record: np.void, turn: int) -> np.ndarray:
    """Shape (rows, columns, 13): the kind, the symbol, the turn and the flags. A turned page has only the turn's label."""
    cells = record["cells"]
    side = len(cells)
    labels = np.full((side, side, 13), NO_LABEL, np.int8)
    labels[..., 2] = turn
    if turn == 0:
        labels[..., :2], labels[..., 3:10], labels[..., 10:] = cells[..., :2], cells[..., 2:], record["page"]
        labels[..., 11:][~places_of(side).reshape(side, side, 2)] = NO_LABEL
        is_damaged = cells[..., 0] == DAMAGED
        labels[is_damaged, 4:10] = NO_LABEL
        labels[:, :-1][is_damaged[:, 1:], 4:8:2] = NO_LABEL
        labels[:-1][is_damaged[1:], 5:8:2] = NO_LABEL
    return labels


def turned(image: np.ndarray, turn: int) -> np.ndarray:
    """Mirrored if `turn` is 4 or more, and then given `turn % 4` quarter turns anticlockwise."""
    return np.ascontiguousarray(np.rot90(image[:, ::-1] if turn >= 4 else image, turn % 4))


def view_of(record: np.void, rng: np.random.Generator, corner: tuple[int, int] = (0, 0), side: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """The randomly augmented planes and each cell's labels, for the whole page or a square of `side` cells."""
    side = side or len(record["cells"])
    row, column = corner
    top, left = rng.integers(2 * SHIFT + 1, size=2) + (CELL * row, CELL * column)
    share = TURNED_KILLER_SHARE if is_killer(record) else TURNED_SHARE
    turn = int(rng.integers(1, 8)) if rng.random() < share else 0
    front = turned(record["pixels"][top : top + CELL * (side + 1), left : left + CELL * (side + 1)], turn)
    labels = labels_of(record, turn)[row : row + side, column : column + side]
    return planes_of(augmented(front, is_screen(record), rng)), labels.reshape(side * side, -1)


def as_batch(planes: list[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.stack(planes)).permute(0, 3, 1, 2)


def is_screen(record: np.void) -> bool:
    return bool(record["page"][0])


def is_killer(record: np.void) -> bool:
    return bool(record["cells"][..., HAS_SUM].any())


def records_of(folder: Path, name: str) -> list[np.void]:
    paths = sorted(folder.glob(f"{name}-*.side?"))
    if not paths:
        raise SystemExit(f"{folder} has no {name} pages; `sudokucam-train pages` renders them")
    return [record for path in paths for record in np.asarray(np.memmap(path, record_type(int(path.suffix[-1])), "r"))]
