"""Calibrates a network's probabilities on held-out examples, by temperature scaling."""

from torch import Tensor, nn


def calibration(name: str, scores: Tensor, labels: Tensor) -> float:
    """The factor on the logits that minimises cross-entropy. Negative labels are ignored."""
    scores, labels = scores[labels >= 0], labels[labels >= 0]
    factors = [hundredths / 100 for hundredths in range(50, 150, 2)]
    loss, factor = min((nn.functional.cross_entropy(scores * each, labels).item(), each) for each in factors)
    right = (scores.argmax(1) == labels).float().mean().item()
    print(f"  {name}: {100 * right:.2f}% right of {len(labels)} unseen, loss {loss:.4f}, factor {factor}", flush=True)
    return float(factor)
