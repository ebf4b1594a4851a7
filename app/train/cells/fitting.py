"""What the fits of all the models share."""

import time
from collections.abc import Callable

import torch
from torch import Tensor, nn

MISLABELLED = 0.01


def forgiving(scores: Tensor) -> Tensor:
    """A few of the public samples are mislabelled, and must not cost the clear ones their margin."""
    return (scores.softmax(-1) + MISLABELLED / scores.shape[-1]).log()


def descend(model: nn.Module, next_loss: Callable[[], Tensor], steps: int, rate: float) -> None:
    """One cycle of AdamW. Leaves the model ready for use."""
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.12)
    model.train()
    start, total, period = time.monotonic(), 0.0, max(1, steps // 10)
    for step in range(1, steps + 1):
        loss = next_loss()
        optimiser.zero_grad(set_to_none=True)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % period == 0:
            print(f"  step {step} of {steps}, loss {total / period:.4f}, {time.monotonic() - start:.0f} s", flush=True)
            total = 0.0
    model.eval()


def calibration(name: str, scores: Tensor, labels: Tensor, link: Callable[[Tensor], Tensor] = nn.Identity()) -> float:
    """The factor on the scores that makes their probabilities hold on examples that were not trained on."""
    factors = [hundredths / 100 for hundredths in range(40, 130, 2)]
    loss, factor = min((nn.functional.cross_entropy(link(scores * f), labels).item(), f) for f in factors)
    right = (scores.argmax(1) == labels).float().mean().item()
    print(f"  {name}: {100 * right:.2f}% right of {len(labels)} unseen, loss {loss:.4f}, factor {factor}", flush=True)
    return float(factor)
