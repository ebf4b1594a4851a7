"""Fits the network of context.py, and writes it as the matrices that page/cell_model.cpp takes in order."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from context import Context, Pages, Round, relations_of
from examples import CLUE, EMPTY, ENTRY, FORMS, KINDS, TYPESET, WRITTEN
from fitting import calibration, descend, forgiving
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

EPOCHS = 14
BATCH = 24  # pages
LEAST_LOG = -15.0  # as in cell_model.cpp


@dataclass
class Batch:
    pages: Pages
    kind: Tensor  # -1 for padding
    digit: Tensor  # from 0; -1 for none
    written: Tensor
    digital: Tensor


def batch_of(marks: np.ndarray, looks: Tensor, spans: list[np.ndarray]) -> Batch:
    index = np.full((len(spans), max(map(len, spans))), -1)
    for row, span in zip(index, spans):
        row[: len(span)] = span

    def field(name: str) -> Tensor:
        return torch.from_numpy(marks[name][index])

    present = torch.from_numpy(index >= 0)
    scores = looks[torch.from_numpy(index)]
    forms = scores[:, :, :FORMS].log_softmax(2).clamp(min=LEAST_LOG)
    # Where the user has chosen a reader, print is read by that one.
    is_overruled = (field("reader") != 0) & (forms[:, :, TYPESET] > forms[:, :, WRITTEN])
    logs = (scores[:, :, FORMS:-1] * ~is_overruled[:, :, None]).log_softmax(2).clamp(min=LEAST_LOG)
    values = torch.cat([field("traits"), field("facts")], 2)
    pages = Pages(present.float(), field("place"), values, (-field("costs")).clamp(min=LEAST_LOG), field("thumbnail"), forms, logs)
    kind, digit = field("kind").long(), field("digit").long() - 1
    written, digital = (field("form") == WRITTEN).float(), field("digital").float()
    return Batch(pages, kind.masked_fill(~present, -1), digit.masked_fill(~present, -1), written, digital)


def batches_of(marks: np.ndarray, looks: Tensor) -> list[Batch]:
    """Pages with about as many marks go together."""
    spans = np.split(np.arange(len(marks)), np.flatnonzero(np.diff(marks["page"])) + 1)
    spans.sort(key=lambda span: len(span) + 25 * np.random.rand())
    return [batch_of(marks, looks, spans[at : at + BATCH]) for at in range(0, len(spans), BATCH)]


def choose_looks(kinds: Tensor, digits: Tensor) -> Tensor:
    """The marks that are not plain, as the scanner chooses them, but by thresholds that vary. A frame of a video
    may have time for only some, and a still picture has all looked at."""
    pages = len(kinds)
    least = 2.5 + 4 * torch.rand(pages, 1)
    logs = kinds[:, :, :KINDS].log_softmax(2)
    first, second = digits.topk(2, 2).values.unbind(2)
    is_clue = (logs[:, :, CLUE] > -(-least).exp()) & (first - second > least + 3) & (kinds[:, :, KINDS] < 0)
    is_plain = is_clue | (logs[:, :, EMPTY] > -(-least).exp())
    chance = torch.rand(is_plain.shape)
    afforded = torch.where(torch.rand(pages, 1) < 0.1, torch.rand(pages, 1), torch.ones(pages, 1))
    is_still = torch.rand(pages, 1) < 0.35
    return (is_still | ((~is_plain | (chance < 0.05)) & (chance < afforded))).float()


def judge(model: Context, batch: Batch) -> list[tuple[Tensor, Tensor]]:
    relations = relations_of(batch.pages)
    state, first = model.glance(batch.pages, relations)
    return [first, model.study(batch.pages, relations, state, choose_looks(first[0].detach(), first[1].detach()))]


def as_labelled(digits: Tensor, written: Tensor) -> Tensor:
    return torch.where(written[..., None] > 0, forgiving(digits), digits)


def loss_of(kinds: Tensor, digits: Tensor, batch: Batch, reads_writing: bool) -> Tensor:
    has_digit = (batch.digit >= 0).float()
    digit = batch.digit if reads_writing else batch.digit.masked_fill(batch.written > 0, -1)
    # Telling clues from entries rests on the least evidence, and would be drowned by the rest.
    for_entry, is_entry = kinds[:, :, ENTRY] - kinds[:, :, CLUE], (batch.kind == ENTRY).float()
    return (
        cross_entropy(kinds[:, :, :KINDS].flatten(0, 1), batch.kind.flatten(), ignore_index=-1)
        + 3 * binary_cross_entropy_with_logits(for_entry, is_entry, has_digit)
        + cross_entropy(as_labelled(digits, batch.written).flatten(0, 1), digit.flatten(), ignore_index=-1)
        + 0.3 * binary_cross_entropy_with_logits(kinds[:, :, KINDS], batch.written, has_digit)
        + 0.2 * binary_cross_entropy_with_logits(kinds[:, :, KINDS + 1], batch.digital, has_digit)
    )


def calibrate(model: Context, batches: list[Batch]) -> None:
    kind = torch.cat([batch.kind.flatten() for batch in batches])
    digit = torch.cat([batch.digit.flatten() for batch in batches])
    written = torch.cat([batch.written.flatten() for batch in batches])[digit >= 0]
    with torch.no_grad():
        verdicts = [judge(model, batch) for batch in batches]
        for stage, (name, fitted) in enumerate((("glance", model.first_judge), ("study", model.last_judge))):
            kinds, digits = (torch.cat([verdict[stage][part].flatten(0, 1) for verdict in verdicts]) for part in (0, 1))
            calibration(f"{name}, entries' digits", digits[kind == ENTRY], digit[kind == ENTRY])
            for layer, factor in (
                (fitted.kinds, calibration(f"{name}, kinds", kinds[kind >= 0, :KINDS], kind[kind >= 0])),
                (fitted.weights, calibration(f"{name}, digits", digits[digit >= 0], digit[digit >= 0], partial(as_labelled, written=written))),
            ):
                layer.weight *= factor
                layer.bias *= factor


def matrices_of(part: nn.Module) -> list[Tensor]:
    """A layer has a row for each output, and the bias in its last column."""
    if isinstance(part, nn.Linear):
        return [torch.cat([part.weight, part.bias[:, None]], 1)]
    floors = [part.least_spreads()] if isinstance(part, Round) else []
    return floors + [matrix for child in part.children() for matrix in matrices_of(child)]


def fit_context(training: tuple[np.ndarray, Tensor], unseen: tuple[np.ndarray, Tensor], path: Path) -> None:
    """Each set is its marks, with the scores that the convolutional network gives them."""
    values = torch.from_numpy(np.concatenate([training[0]["traits"], training[0]["facts"]], 1))
    model = Context(values.mean(0), values.std(0))
    batches = batches_of(*training)
    order = iter(np.concatenate([np.random.permutation(len(batches)) for _ in range(EPOCHS)]))

    def next_loss() -> Tensor:
        batch = batches[next(order)]
        first, last = judge(model, batch)
        return 0.4 * loss_of(*first, batch, False) + loss_of(*last, batch, True)

    descend(model, next_loss, EPOCHS * len(batches), 5e-3)
    calibrate(model, batches_of(*unseen))
    matrices = [torch.stack([model.mean, model.deviation]), *matrices_of(model)]
    path.write_bytes(b"".join(np.append(m.shape, m.detach().numpy()).astype("<f4").tobytes() for m in matrices))
