"""The two networks that see pixels: digits/look.cpp and digits/notes.cpp run them."""

from pathlib import Path

import numpy as np
import torch
from examples import DIGITS, FORMS, TYPESET, WRITTEN
from fitting import calibration, descend, forgiving
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

LOOK_STEPS = 44000
NOTE_STEPS = 3500
BATCH = 128
TURNED = BATCH // 10  # cells of a batch that are shown lying some other way


def convolution(inputs: int, outputs: int, side: int, stride: int) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)]


def head(inputs: int, outputs: int) -> list[nn.Module]:
    return [nn.Flatten(), nn.Linear(inputs, 96), nn.ReLU(True), nn.Linear(96, outputs)]


def pictures(pixels: np.ndarray) -> Tensor:
    return (torch.from_numpy(np.ascontiguousarray(pixels))[:, None] / 255).contiguous(memory_format=torch.channels_last)


def varied(batch: Tensor) -> Tensor:
    """A little more or less contrast, and a shift of up to a pixel."""
    side = batch.shape[-1]
    top, left = torch.randint(3, (2,)).tolist()
    shifted = nn.functional.pad(batch, (1, 1, 1, 1), "replicate")[:, :, top : top + side, left : left + side]
    return ((shifted - 0.25) * (0.8 + 0.4 * torch.rand(len(batch), 1, 1, 1)) + 0.25).clamp(0, 1)


def scores_of(model: nn.Module, pixels: np.ndarray) -> Tensor:
    with torch.no_grad():
        return torch.cat([model(pictures(pixels[at : at + 512])) for at in range(0, len(pixels), 512)])


def export(model: nn.Module, side: int, path: Path) -> None:
    torch.onnx.export(model.to(memory_format=torch.contiguous_format), torch.zeros(1, 1, side, side), path, opset_version=11)


def fit_looks(training: np.ndarray, unseen: np.ndarray, path: Path) -> nn.Module:
    """Its outputs are the scores of the forms, those of the digits, and the odds of being turned."""
    model = nn.Sequential(
        *convolution(1, 16, 5, 2),
        *convolution(16, 32, 3, 2),
        *convolution(32, 32, 3, 1),
        *convolution(32, 48, 3, 2),
        *convolution(48, 48, 3, 1),
        *head(48 * 4 * 4, FORMS + DIGITS + 1),
    ).to(memory_format=torch.channels_last)
    # Print is plentiful and easy.
    shares = np.choose(training["form"], [0.5, 0.35, 1.5, 0.5, 2.0, 3.0])
    order = iter(np.random.choice(len(training), (LOOK_STEPS, BATCH), p=shares / shares.sum()))
    is_turned = (torch.arange(BATCH) < TURNED).float()

    def next_loss() -> Tensor:
        batch = training[next(order)]
        pixels = varied(pictures(batch["pixels"]))
        turn = np.random.randint(1, 8)
        lying = pixels[:TURNED].rot90(turn % 4, (2, 3))
        pixels[:TURNED] = lying.flip(3) if turn >= 4 else lying.clone()
        scores = model(pixels)
        digit = torch.tensor(batch["digit"].astype(np.int64)) - 1
        return (
            cross_entropy(scores[:, :FORMS], torch.tensor(batch["form"].astype(np.int64)))
            + 2 * cross_entropy(forgiving(scores[TURNED:, FORMS:-1]), digit[TURNED:], ignore_index=-1)
            + 0.5 * binary_cross_entropy_with_logits(scores[:, -1], is_turned, (digit >= 0).float())
        )

    descend(model, next_loss, LOOK_STEPS, 4e-3)
    scores = scores_of(model, unseen["pixels"])
    calibration("forms", scores[:, :FORMS], torch.tensor(unseen["form"].astype(np.int64)))
    for name, form in (("typeset digits", TYPESET), ("written digits", WRITTEN)):
        chosen = unseen["form"] == form
        calibration(name, scores[chosen, FORMS:-1], torch.tensor(unseen["digit"][chosen].astype(np.int64)) - 1)
    export(model, 32, path)
    return model


def fit_notes(training: np.ndarray, unseen: np.ndarray, path: Path) -> None:
    """Its outputs are the odds of each digit being noted."""
    model = nn.Sequential(
        *convolution(1, 16, 5, 2),
        *convolution(16, 32, 3, 2),
        *convolution(32, 48, 3, 1),
        nn.MaxPool2d(3),
        *convolution(48, 32, 1, 1),
        *head(32 * 4 * 4, DIGITS),
    ).to(memory_format=torch.channels_last)

    def next_loss() -> Tensor:
        batch = training[np.random.randint(len(training), size=BATCH)]
        scores = model(varied(pictures(batch["pixels"])))
        return DIGITS * binary_cross_entropy_with_logits(scores, torch.tensor(batch["noted"].astype(np.float32)))

    descend(model, next_loss, NOTE_STEPS, 8e-3)
    exact = ((scores_of(model, unseen["pixels"]) > 0).numpy() == unseen["noted"]).all(1)
    for name, written in (("typed", 0), ("written", 1)):
        print(f"  {name} notes: {100 * exact[unseen['written'] == written].mean():.1f}% of unseen cells exact", flush=True)
    export(model, 48, path)
