"""Makes print.onnx of looks.onnx, by teaching it what a spot of ink or white can hide.

One network of that size learns this only at the cost of its handwriting.
"""

import copy
from pathlib import Path

import numpy as np
import onnx
import torch
from convolutions import export, pictures, scores_of, varied
from examples import FORMS, TYPESET
from fitting import descend
from onnx.numpy_helper import to_array
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, mse_loss

STEPS = 14000
KEPT = 64  # ordinary cells in a batch
SPOTTED = 80
HOLD = 0.15  # the weight of keeping to the earlier scores
SURE = 7.0  # nats, as verdict's margin for rivals


def load(path: Path) -> nn.Module:
    """As it was exported, with the normalisations folded into the convolutions."""
    graph = onnx.load(str(path)).graph
    values = {tensor.name: torch.tensor(to_array(tensor)) for tensor in graph.initializer}
    layers: list[nn.Module] = []
    for node in graph.node:
        if node.op_type in ("Relu", "Flatten"):
            layers.append(nn.ReLU() if node.op_type == "Relu" else nn.Flatten())
            continue
        weight, bias = values[node.input[1]], values[node.input[2]]
        outputs, inputs, *kernel = weight.shape
        strides = [attribute.ints[0] for attribute in node.attribute if attribute.name == "strides"]
        layer = nn.Conv2d(inputs, outputs, kernel[0], strides[0], kernel[0] // 2) if kernel else nn.Linear(inputs, outputs)
        layer.load_state_dict({"weight": weight, "bias": bias})
        layers.append(layer)
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def sure_errors(model: nn.Module, marks: np.ndarray) -> int:
    digits = scores_of(model, marks["pixels"])[:, FORMS:-1]
    right = digits.gather(1, torch.tensor(marks["digit"].astype(np.int64))[:, None] - 1)[:, 0]
    return int((digits.amax(1) - right > SURE).sum())


def fit_print(training: np.ndarray, spotted: np.ndarray, unseen: np.ndarray, looks: Path, path: Path) -> None:
    """`unseen` are spotted too. The context was fitted on the scores of `looks`, so ordinary cells keep near those."""
    teacher = load(looks)
    model = copy.deepcopy(teacher)
    spotted, unseen = spotted[spotted["digit"] > 0], unseen[unseen["digit"] > 0]
    order = iter(np.random.randint(len(training), size=(STEPS, KEPT)))

    def next_loss() -> Tensor:
        batch = np.concatenate([training[next(order)], spotted[np.random.randint(len(spotted), size=SPOTTED)]])
        pixels = varied(pictures(batch["pixels"]))
        with torch.no_grad():
            earlier = teacher(pixels[:KEPT])
        scores = model(pixels)
        form, digit = (torch.tensor(batch[field].astype(np.int64)) for field in ("form", "digit"))
        printed = (digit - 1).masked_fill(form != TYPESET, -1)
        taught = 2 * cross_entropy(scores[:, FORMS:-1], printed, ignore_index=-1) + cross_entropy(scores[:, :FORMS], form)
        return taught + HOLD * mse_loss(scores[:KEPT], earlier)

    descend(model, next_loss, STEPS, 7e-4)
    print(f"  sure errors on {len(unseen)} spotted digits: {sure_errors(teacher, unseen)}, then {sure_errors(model, unseen)}")
    export(model, 32, path)
