"""Checks `assay unroll` against PyTorch, on recurrent models of many shapes in every format that can hold them."""

import shutil
import sys
import tempfile
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch
from product import assay, show
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

COLUMNS, CLASSES, TOLERANCE = 5, 3, 1e-4


@dataclass
class Design:
    cell: type[nn.RNN] | type[nn.GRU] | type[nn.LSTM]
    options: dict[str, Any] = field(default_factory=dict)
    pooling: str = "last"
    front: Callable[[], nn.Module] = nn.Identity
    deep_head: bool = False
    ending: Callable[[], nn.Module] = nn.Identity
    time_first: bool = False
    learned_start: bool = False
    packed: bool = False

    @property
    def bare(self) -> bool:
        return self.front is nn.Identity and self.ending is nn.Identity and not self.learned_start


class Model(nn.Module):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design = design
        self.front = design.front()
        self.rnn = design.cell(COLUMNS, 21, batch_first=not design.time_first, **design.options)
        self.directions = 1 + self.rnn.bidirectional
        top = self.directions * (self.rnn.proj_size or 21)
        layers = (
            [nn.Linear(top, 9), nn.ReLU(), nn.Linear(9, CLASSES)] if design.deep_head else [nn.Linear(top, CLASSES)]
        )
        self.head = nn.Sequential(*layers, design.ending())
        self.start = nn.Parameter(torch.randn(1, 1, 21)) if design.learned_start else None

    def recur(self, steps: Tensor, lengths: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """The top layer's h by input and step, and each direction's final h."""
        inputs: Any = self.front(steps)
        if lengths is not None:
            inputs = nn.utils.rnn.pack_padded_sequence(inputs, lengths, batch_first=True, enforce_sorted=False)
        start: Any = None if self.start is None else self.start.expand(1, steps.shape[0], 21).contiguous()
        outputs, final = self.rnn(inputs, start)
        if lengths is not None:
            outputs = nn.utils.rnn.pad_packed_sequence(outputs, batch_first=True)[0]
        hidden = final[0] if isinstance(final, tuple) else final
        ends = torch.cat([hidden[at] for at in range(-self.directions, 0)], 1)
        return outputs.transpose(0, 1) if self.design.time_first else outputs, ends

    def forward(self, steps: Tensor, lengths: Tensor | None = None) -> Tensor:
        outputs, ends = self.recur(steps, lengths)
        pooled = {
            "last": lambda: outputs[:, -1],
            "final": lambda: ends,
            "mean": lambda: outputs.mean(1),
            "max": lambda: outputs.amax(1),
            "attention": lambda: (outputs * outputs.sum(2, keepdim=True).softmax(1)).sum(1),
        }
        scores: Tensor = self.head(pooled[self.design.pooling]())
        return scores


class Scriptable(nn.Module):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.rnn, self.head = model.rnn, model.head

    def forward(self, steps: Tensor) -> Tensor:
        scores: Tensor = self.head(self.rnn(steps)[0][:, -1])
        return scores


class Smoothing(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.filter = nn.Conv1d(COLUMNS, COLUMNS, 3, stride=2)

    def forward(self, steps: Tensor) -> Tensor:
        return torch.relu(self.filter(steps.transpose(1, 2))).transpose(1, 2)


STACKED = {"num_layers": 2, "bidirectional": True}
DESIGNS = {
    "RNN": Design(nn.RNN),
    "ReLU RNN, no bias": Design(nn.RNN, {"nonlinearity": "relu", "bias": False}),
    "GRU, 3 layers": Design(nn.GRU, {"num_layers": 3}),
    "RNN, 2 layers, both ways": Design(nn.RNN, STACKED),
    "GRU, 2 layers, both ways, final": Design(nn.GRU, STACKED, "final"),
    "LSTM, 2 layers, both ways, mean": Design(nn.LSTM, STACKED, "mean"),
    "LSTM, max, deep head": Design(nn.LSTM, pooling="max", deep_head=True),
    "GRU, softmax": Design(nn.GRU, ending=lambda: nn.Softmax(1)),
    "LSTM, time first, log softmax": Design(nn.LSTM, time_first=True, ending=lambda: nn.LogSoftmax(1)),
    "GRU, learned start": Design(nn.GRU, learned_start=True),
    "LSTM, packed, both ways": Design(nn.LSTM, {"bidirectional": True}, "max", packed=True),
    "GRU after a convolution": Design(nn.GRU, front=Smoothing),
    "LSTM after a norm, attention": Design(nn.LSTM, pooling="attention", front=lambda: nn.LayerNorm(COLUMNS)),
}


def exports(model: Model, folder: Path) -> dict[str, Path]:
    design = model.design
    steps = torch.randn(12, 1, COLUMNS) if design.time_first else torch.randn(1, 12, COLUMNS)
    example = (steps, torch.tensor([12])) if design.packed else (steps,)
    files = {"ONNX": folder / "model.onnx", "traced": folder / "traced.pt"}
    axes = {"steps": {0: "first", 1: "second"}, "lengths": {0: "first"}}
    names = list(axes)[: len(example)]
    torch.onnx.export(model, example, files["ONNX"], input_names=names, dynamic_axes=axes, dynamo=False)
    torch.jit.save(torch.jit.trace(model, example), files["traced"])  # type: ignore[no-untyped-call]
    if design.bare:
        files["weights"] = folder / "model.safetensors"
        save_file(model.state_dict(), files["weights"])
    if design.bare and design.pooling == "last":
        files["scripted"] = folder / "scripted.pt"
        torch.jit.script(Scriptable(model)).save(files["scripted"])
    return files


@torch.no_grad()
def largest_error(model: Model, series: list[Tensor], given: dict[str, Tensor]) -> float:
    worst = 0.0
    for steps, states, scores, length in zip(series, given["states"], given["scores"], given["lengths"], strict=True):
        batch = steps[:, None] if model.design.time_first else steps[None]
        top = model.recur(batch)[0][0]
        start = states.shape[1] - top.shape[1] * (2 if isinstance(model.rnn, nn.LSTM) else 1)
        differences = [states[: int(length), start : start + top.shape[1]] - top, scores - model(batch)[0]]
        worst = max(worst, *(float(each.abs().nan_to_num(1).max()) for each in differences))
    return worst


def check(name: str, design: Design, folder: Path) -> dict[str, Any]:
    model = Model(design).eval()
    series = [torch.randn(int(length), COLUMNS) for length in torch.randint(4, 16, (60,))]
    for number, steps in enumerate(series):
        np.save(folder / "data" / f"{number:02}.npy", steps.numpy())
    activation = design.options.get("nonlinearity", "tanh")
    reading = f"pooling = '{design.pooling}'\ncell_activation = '{activation}'\nhead_activation = 'relu'\n"
    (folder / "assay.toml").write_text(
        f"[subject]\nclasses = {CLASSES}\n{reading if design.bare else ''}[[data]]\nseries = 'data'\n"
    )
    row: dict[str, Any] = {"model": name}
    for kind, file in exports(model, folder).items():
        assay("unroll", folder, "--model", file, "--out", folder / "out.safetensors")
        row[kind] = largest_error(model, series, load_file(folder / "out.safetensors"))
    layers = assay("states", folder, "--model", folder / "model.onnx", "--states", 4, "--quick").reply["layers"]
    return row | {"run by": "its runtime" if "runtime" in layers else "Assay"}


warnings.simplefilter("ignore")
torch.manual_seed(0)
scratch = Path(tempfile.mkdtemp())
(scratch / "data").mkdir()
rows = [check(name, design, scratch) for name, design in DESIGNS.items()]
shutil.rmtree(scratch)
show("The largest difference from PyTorch in the top layer's states and the scores, over 60 series", rows)
sys.exit(any(error > TOLERANCE for row in rows for error in row.values() if isinstance(error, float)))
