"""Fits the cell model to the examples that `sudokucam-train cells` has rendered."""

import argparse
from pathlib import Path

import examples
import numpy as np
import torch
from convolutions import fit_looks, fit_notes, scores_of
from fit_context import fit_context
from fit_print import fit_print
from variants import fit_borders, fit_sums, fit_symbols

VARIANTS = {"symbols": (fit_symbols, 32), "sums": (fit_sums, 48), "borders": (fit_borders, 32)}  # and their pictures' side
STEPS = ["looks", "context", "print", "notes", *VARIANTS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("models", type=Path)
    parser.add_argument("--only", choices=STEPS, help="one step; context takes the last looks of these examples")
    arguments = parser.parse_args()
    folder, models = arguments.examples, arguments.models

    torch.set_num_threads(1)  # so that sums come out alike on any number of cores
    for step in [arguments.only] if arguments.only else STEPS:
        print(step.capitalize(), flush=True)
        torch.manual_seed(0)
        np.random.seed(0)
        if step in VARIANTS:
            fit, side = VARIANTS[step]
            training, unseen = (examples.patches(folder / f"{name}.{step}", side) for name in ("training", "unseen"))
            fit(training, unseen, models / f"{step}.onnx")
            continue
        if step == "notes":
            fit_notes(examples.notes(folder, "training"), examples.notes(folder, "unseen"), models / "notes.onnx")
            continue
        if step == "print":
            spotted, unseen = examples.spotted(folder, "training"), examples.spotted(folder, "unseen")
            fit_print(examples.marks(folder, "training"), spotted, unseen, models / "looks.onnx", models / "print.onnx")
            continue
        training, unseen = examples.marks(folder, "training"), examples.marks(folder, "unseen")
        if step == "looks":
            torch.save(fit_looks(training, unseen, models / "looks.onnx"), folder / "looks.pt")
        else:
            looks = torch.load(folder / "looks.pt").to(memory_format=torch.channels_last)
            training_looks, unseen_looks = scores_of(looks, training["pixels"]), scores_of(looks, unseen["pixels"])
            fit_context((training, training_looks), (unseen, unseen_looks), models / "context.bin")


if __name__ == "__main__":
    main()
