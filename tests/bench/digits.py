"""MNIST as tensors, and one training loop for the classifiers that Assay itself does not train."""

import gzip
import os
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn


def data_folder() -> Path:
    return Path(os.environ["ASSAY_DATA"])


def read_mnist(part: str) -> tuple[Tensor, Tensor]:
    """Images as N x 1 x 28 x 28 fractions, and their labels. `part` is "train" or "t10k"."""

    def read(name: str, header: int) -> Tensor:
        packed = (data_folder() / "mnist" / f"{part}-{name}-ubyte.gz").read_bytes()
        return torch.frombuffer(bytearray(gzip.decompress(packed)), dtype=torch.uint8, offset=header)

    return read("images-idx3", 16).view(-1, 1, 28, 28) / 255, read("labels-idx1", 8).long()


def train(
    network: nn.Module,
    images: Tensor,
    labels: Tensor,
    steps: int,
    augment: Callable[[Tensor], Tensor] = lambda images: images,
) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=steps)
    for _ in range(steps):
        batch = torch.randint(len(images), (128,))
        inputs = augment(images[batch]).contiguous(memory_format=torch.channels_last)
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            loss = nn.functional.cross_entropy(network(inputs), labels[batch])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    network.eval()


@torch.inference_mode()
def predict(network: nn.Module, images: Tensor) -> Tensor:
    return torch.cat([network(part).argmax(1) for part in images.split(256) if len(part)] or [torch.empty(0)])


def test_accuracy(network: nn.Module) -> float:
    images, labels = read_mnist("t10k")
    return float((predict(network, images) == labels).float().mean())
