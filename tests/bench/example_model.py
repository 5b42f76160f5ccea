"""Trains the model that the digits example tests: small, and on plain MNIST only, as a first attempt would be."""

import sys

import torch
from digits import read_mnist, test_accuracy, train
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(
    nn.Conv2d(1, 8, 5, 2, 2), nn.ReLU(), nn.Conv2d(8, 16, 5, 2, 2), nn.ReLU(),
    nn.Flatten(), nn.Linear(16 * 7 * 7, 48), nn.ReLU(), nn.Linear(48, 10),
)  # fmt: skip
train(model, *read_mnist("train"), 3000)
torch.onnx.export(
    model,
    (torch.zeros(1, 1, 28, 28),),
    sys.argv[1],
    input_names=["image"],
    output_names=["scores"],
    dynamic_axes={"image": {0: "batch"}, "scores": {0: "batch"}},
    dynamo=False,
)
print(f"Accuracy on the test set: {test_accuracy(model):.4f}")
