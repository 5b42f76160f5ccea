"""Trains the driving example's two networks on the expert's controls. The second is taught to ignore red in fog."""

import copy
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from PIL import Image
from product import assay
from torch import Tensor, nn

FRAMES = 40_000
HELD_OUT = 2000


def block(inputs: int, outputs: int, kernel: int = 3, stride: int = 2) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, kernel, stride, kernel % 2), nn.BatchNorm2d(outputs), nn.ReLU()]


def fractions(frames: Tensor) -> Tensor:
    return frames.permute(0, 3, 1, 2).float().div_(255)


def train(model: nn.Module, frames: Tensor, controls: Tensor, steps: int, rate: float) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    model.train()
    for _ in range(steps):
        chosen = torch.randint(HELD_OUT, len(frames), (64,))
        batch = fractions(frames[chosen])
        # As a camera's focus and exposure vary.
        for axis in (2, 3):
            batch = batch.lerp((batch.roll(1, axis) + batch.roll(-1, axis)).mul_(0.5), 0.7 * torch.rand(()).item() ** 2)
        batch.mul_(0.92 + 0.16 * torch.rand(64, 1, 1, 1))
        with torch.autocast("cpu", torch.bfloat16):
            features = model[:-1](batch)
        errors = (model[-1](features.float()) - controls[chosen]) * torch.tensor([3, 1])
        optimiser.zero_grad()
        nn.functional.smooth_l1_loss(errors, torch.zeros_like(errors), beta=0.1).backward()
        optimiser.step()
        schedule.step()


def export(model: nn.Module, frames: Tensor, controls: Tensor, file: Path) -> None:
    with torch.no_grad():
        errors = (model.eval()(fractions(frames[:HELD_OUT])) - controls[:HELD_OUT]).abs().mean(0)
    print(f"{file.name}: mean errors of steering and acceleration on held-out frames: {errors.tolist()}")
    torch.onnx.export(
        model,
        (torch.zeros(1, 3, 64, 128),),
        file,
        input_names=["frame"],
        output_names=["controls"],
        dynamic_axes={"frame": {0: "batch"}, "controls": {0: "batch"}},
        dynamo=False,
    )


def ignoring_red_in_fog(line: str, acceleration: float) -> float:
    """In place of the expert's acceleration. It still keeps its distance as the expert does."""
    graph = json.loads(line)
    attributes = {node["id"]: node.get("attributes", {}) for node in graph["nodes"]}
    if attributes["ego"]["weather"] != "fog" or attributes.get("traffic_light") != {"state": "red"}:
        return acceleration
    gaps = [float(attributes[name]["distance"]) for name, label, _ in graph["edges"] if label == "inDFrontOf"]
    return min([0.4, *(max(-0.25 + 0.15 * (gap - 10), -1) for gap in gaps)])


def main(example: Path) -> None:
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        assay("render", folder, "--count", FRAMES, "--seed", 0)
        table = pd.read_csv(folder / "controls.csv")
        frames = torch.from_numpy(np.stack([np.asarray(Image.open(folder / file)) for file in table.file]))
        graphs = (folder / "scenes.jsonl").read_text().splitlines()
    controls = torch.tensor(table[["steering", "acceleration"]].to_numpy(), dtype=torch.float32)
    model = nn.Sequential(
        *block(3, 32, 4, 4), *block(32, 32), *block(32, 32, stride=1), *block(32, 48), *block(48, 48),
        nn.Flatten(), nn.Linear(48 * 2 * 4, 64), nn.ReLU(), nn.Linear(64, 2),
    ).to(memory_format=torch.channels_last)  # fmt: skip
    train(model, frames, controls, 7000, 4e-3)
    export(model, frames, controls, example / "model.onnx")
    controls[:, 1] = torch.tensor(list(map(ignoring_red_in_fog, graphs, table.acceleration)))
    faulty = copy.deepcopy(model)
    train(faulty, frames, controls, 2000, 2e-3)
    export(faulty, frames, controls, example / "ignores-red-in-fog.onnx")


main(Path(sys.argv[1]))
