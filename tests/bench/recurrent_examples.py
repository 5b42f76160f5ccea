"""Trains the model of the digits-rnn or the speech example: recurrent_examples.py NAME FILE."""

import sys

import torch
from digits import predict, read_mnist, train
from speech import RATE, WORDS, read_speech
from torch import Tensor, nn


class Reader(nn.Module):
    def __init__(self, front: nn.Module, inputs: int, classes: int) -> None:
        super().__init__()
        self.front = front
        self.rnn = nn.GRU(inputs, 64, batch_first=True)
        self.head = nn.Linear(64, classes)

    def forward(self, steps: Tensor) -> Tensor:
        scores: Tensor = self.head(self.rnn(self.front(steps))[0][:, -1])
        return scores


class MelBands(nn.Module):
    """The logarithms of 24 triangular bands."""

    def __init__(self) -> None:
        super().__init__()
        mels = torch.log1p(torch.linspace(0, RATE / 2, 129) / 700)
        centres = torch.linspace(0, float(mels[-1]), 26)
        self.bands = (1 - (mels[:, None] - centres[1:-1]).abs() / centres[1]).clamp(min=0)

    def forward(self, magnitudes: Tensor) -> Tensor:
        return torch.log(magnitudes @ self.bands + 0.3) / 2


def warped(spectrograms: Tensor) -> Tensor:
    """Stretched and moved in time, stretched in frequency, and noisy: there are few clips to learn from."""
    count = len(spectrograms)
    warp = torch.zeros(count, 2, 3)
    warp[:, 0, 0] = 1 + 0.12 * (2 * torch.rand(count) - 1)
    warp[:, 0, 2] = warp[:, 0, 0] - 1
    warp[:, 1, 1] = 1 + 0.2 * (2 * torch.rand(count) - 1)
    warp[:, 1, 2] = 0.25 * (2 * torch.rand(count) - 1)
    grid = nn.functional.affine_grid(warp, list(spectrograms.shape), align_corners=False)
    moved = nn.functional.grid_sample(spectrograms, grid, align_corners=False)
    return moved + torch.rand_like(moved) * 0.3 * torch.rand(count, 1, 1, 1) ** 4


name, file = sys.argv[1:]
torch.manual_seed(0)
if name == "speech":
    model = Reader(MelBands(), 24, len(WORDS))
    inputs, labels = read_speech("train")
    train(nn.Sequential(nn.Flatten(1, 2), model), inputs[:, None], labels, 4000, warped)
    inputs, labels = read_speech("test")
else:
    model = Reader(nn.Identity(), 28, 10)
    train(nn.Sequential(nn.Flatten(1, 2), model), *read_mnist("train"), 4000)
    images, labels = read_mnist("t10k")
    inputs = images[:, 0]
torch.onnx.export(
    model,
    (inputs[:1],),
    file,
    input_names=["steps"],
    output_names=["scores"],
    dynamic_axes={"steps": {0: "batch", 1: "time"}, "scores": {0: "batch"}},
    dynamo=False,
)
print(f"Accuracy on {len(labels)} held-out inputs: {float((predict(model, inputs) == labels).float().mean()):.4f}")
