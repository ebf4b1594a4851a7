"""Fits the networks to the pages that `sudokucam-train pages` has rendered."""

import argparse
import shutil
from pathlib import Path

import cv2
import torch
from export import with_bias, write_matrices, write_onnx
from fit_body import fit_body
from fit_context import fit_context
from fit_fine_print import SIDE, fit_fine_print
from cell_features import CELL, features_of
from network import Context, body_scores
from pages import as_batch, places_of, planes_of

BODY_STEPS = 28_000
CONTEXT_STEPS = 16_000
FINE_PRINT_STEPS = 34_000


def write_page_network(body: torch.nn.Module, context: Context, models: Path) -> None:
    write_onnx(body, torch.zeros(1, 4, 10 * CELL, 10 * CELL), models / "page.onnx")
    write_matrices([with_bias(layer) for layer in context.linear_layers()], models / "context.bin")


def record_page_outputs(body: torch.nn.Module, context: Context, pages: Path, recorded: Path) -> None:
    """Saves one input and its outputs. The tests check that the C++ reproduces both."""
    planes = planes_of(cv2.imread(str(shutil.copy(pages / "front.png", recorded))))
    features, places = torch.from_numpy(features_of(planes))[None], torch.from_numpy(places_of(9))[None]
    scores = context(body_scores(body, as_batch([planes])), features.float(), places.float())
    write_matrices([scores[0]], recorded / "page_outputs.bin")


def record_fine_print_outputs(network: torch.nn.Module, pages: Path, recorded: Path) -> None:
    close_ups = cv2.imread(str(shutil.copy(pages / "close_ups.png", recorded)), cv2.IMREAD_GRAYSCALE)
    write_matrices([network(torch.from_numpy(close_ups).reshape(-1, 1, SIDE, SIDE) / 255)], recorded / "fine_print_outputs.bin")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["page", "fine-print"])
    parser.add_argument("pages", type=Path, help="also takes the checkpoints")
    parser.add_argument("models", type=Path)
    parser.add_argument("recorded", type=Path, help="takes an input with its outputs, for the tests")
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # so that sums come out alike on any number of cores
    cv2.setNumThreads(1)
    if arguments.network == "page":
        body = fit_body(arguments.pages, BODY_STEPS)
        context = fit_context(body, arguments.pages, CONTEXT_STEPS)
        write_page_network(body, context, arguments.models)
        record_page_outputs(body, context, arguments.pages, arguments.recorded)
    else:
        fine_print = fit_fine_print(arguments.pages, FINE_PRINT_STEPS)
        write_onnx(fine_print, torch.zeros(1, 1, SIDE, SIDE), arguments.models / "fine_print.onnx")
        record_fine_print_outputs(fine_print, arguments.pages, arguments.recorded)


if __name__ == "__main__":
    main()
