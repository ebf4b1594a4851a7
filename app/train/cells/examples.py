"""The records that `sudokucam-train` writes. They mirror its *_examples.cpp and page::MarkFeatures."""

from pathlib import Path

import numpy as np

DIGITS = 9
TRAITS = 21
FACTS = 18
KINDS = 6
FORMS = 6
EMPTY, CLUE, ENTRY = 0, 1, 2  # of page::Kind
TYPESET, WRITTEN = 1, 2  # of digits::Form

MARK = np.dtype(
    [
        ("page", "i4"),
        ("kind", "i4"),
        ("form", "i4"),
        ("digit", "i4"),
        ("reader", "i4"),
        ("digital", "i4"),
        ("place", "f4", 2),
        ("traits", "f4", TRAITS),
        ("facts", "f4", FACTS),
        ("costs", "f4", DIGITS),
        ("thumbnail", "f4", 100),
        ("pixels", "u1", (32, 32)),
    ]
)
NOTE = np.dtype([("noted", "u1", DIGITS), ("written", "u1"), ("pixels", "u1", (48, 48))])


def marks(folder: Path, name: str) -> np.ndarray:
    return np.fromfile(folder / f"{name}.marks", MARK)


def spotted(folder: Path, name: str) -> np.ndarray:
    return np.fromfile(folder / f"{name}.spotted", MARK)


def notes(folder: Path, name: str) -> np.ndarray:
    return np.fromfile(folder / f"{name}.notes", NOTE)


def patches(path: Path, side: int) -> np.ndarray:
    return np.fromfile(path, np.dtype([("labels", "i1", 2), ("pixels", "u1", (side, side))]))
