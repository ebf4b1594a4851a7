"""Gradient descent that resumes from checkpoints."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

RATE = 0.004
WARM_UP = 150  # steps
CHECKPOINT_PERIOD = 500  # steps
HAS_BFLOAT16 = "avx512_bf16" in Path("/proc/cpuinfo").read_text()


def in_half_precision() -> torch.autocast:
    """Autocasts to bfloat16 if the processor supports it, which halves the time of a convolution."""
    return torch.autocast("cpu", enabled=HAS_BFLOAT16)


def orthogonalised(matrix: Tensor) -> Tensor:
    """The matrix with its singular values brought near 1, by a Newton-Schulz iteration."""
    wide = matrix.T if matrix.shape[0] > matrix.shape[1] else matrix
    wide = (wide / (wide.norm() + 1e-7)).to(torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
    for _ in range(4):
        gram = wide @ wide.T
        wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return wide.T if matrix.shape[0] > matrix.shape[1] else wide


class Muon(torch.optim.Optimizer):
    """Jordan et al.'s momentum with orthogonal steps, scaled to take AdamW's rate. PyTorch 1.13 lacks it."""

    def __init__(self, matrices: Iterable[Tensor], decay: float) -> None:
        super().__init__(matrices, {"lr": RATE})
        self.decay = decay

    def step(self) -> None:
        rate = self.param_groups[0]["lr"]
        for weights in self.param_groups[0]["params"]:
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights)).lerp_(weights.grad, 0.07)
            direction = orthogonalised(weights.grad.lerp(momentum, 0.93).flatten(1))
            weights.data.mul_(1 - rate * self.decay).sub_(direction.reshape(weights.shape), alpha=0.2 * rate * max(direction.shape) ** 0.5)


def train_model(model: nn.Module, loss_of: Callable[[np.random.Generator], Tensor], steps: int, checkpoint: Path, decay: float = 0.04) -> None:
    """Leaves the model in eval mode. Each step has its own seed, so resuming from a checkpoint gives the same result."""
    layers = [layer for layer in model.modules() if isinstance(layer, (nn.Conv2d, nn.Linear)) and layer.weight.requires_grad]
    hidden = {layer.weight: None for layer in layers[1:-1]}
    others = [weights for weights in model.parameters() if weights not in hidden and weights.requires_grad]
    optimisers = [Muon(list(hidden), decay), torch.optim.AdamW(others, RATE, (0.9, 0.98), weight_decay=0.01)]
    parts = [model, *optimisers]
    done = 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for part, state in zip(parts, states):
            part.load_state_dict(state)
    model.train()
    start, losses = time.monotonic(), []
    for step in range(done + 1, steps + 1):
        model.zero_grad(set_to_none=True)
        loss = loss_of(np.random.default_rng(step))
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = RATE * min(step / WARM_UP, 1, (steps + 1 - step) / (0.8 * steps))
            optimiser.step()
        losses.append(loss.item())
        if step % CHECKPOINT_PERIOD == 0 or step == steps:
            torch.save((step, [part.state_dict() for part in parts]), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            print(f"  step {step} of {steps}, loss {np.mean(losses):.4f}, {time.monotonic() - start:.0f} s", flush=True)
            losses.clear()
    model.eval()
