"""A strong digit classifier that shares no code or weights with Assay's generator and filter."""

from pathlib import Path

import torch
from digits import train
from torch import Tensor, nn
from torch.nn import functional


def block(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def warped(images: Tensor) -> Tensor:
    maps = torch.eye(2, 3) + (torch.rand(len(images), 2, 3) - 0.5) * torch.tensor([[0.2, 0.4, 0.2], [0.2, 0.3, 0.2]])
    return functional.grid_sample(images, functional.affine_grid(maps, list(images.shape), False), align_corners=False)


def load_judge(file: Path, images: Tensor, labels: Tensor) -> nn.Module:
    """Trains it the first time. It needs thinned and thickened digits too, or it misreads even real thick 7s."""
    torch.manual_seed(1)
    judge = nn.Sequential(
        block(1, 48, 5, 2), block(48, 48), block(48, 96, 3, 2), block(96, 96), block(96, 128, 3, 2),
        nn.Flatten(), nn.Dropout(0.3), nn.Linear(128 * 16, 10),
    )  # fmt: skip
    if not file.exists():
        train(judge, images, labels, 7000, warped)
        torch.save(judge.state_dict(), file)
    judge.load_state_dict(torch.load(file))
    return judge.eval()
