"""Writes the fitted networks as core/digits reads them."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn


def write_onnx(body: nn.Module, example: Tensor, path: Path) -> None:
    """OpenCV runs the exported network on pictures of any size, not only that of `example`."""
    torch.onnx.export(body.to(memory_format=torch.contiguous_format), example, path, opset_version=11)


def write_matrices(matrices: list[Tensor], path: Path) -> None:
    """In the format of digits/model_file.h."""
    parts = [np.r_[matrix.shape, matrix.detach().flatten().numpy()] for matrix in matrices]
    np.concatenate(parts).astype("<f4").tofile(path)


def with_bias(layer: nn.Linear) -> Tensor:
    return torch.cat([layer.weight, layer.bias[:, None]], 1)
