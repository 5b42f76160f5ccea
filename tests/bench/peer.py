"""What one would write without Assay: its networks in plain PyTorch."""

import json
import math
import sqlite3
import time
import tomllib
from contextlib import closing
from multiprocessing import Pool
from pathlib import Path

import onnxruntime
import torch
from morpho import measure
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional


class Networks:
    def __init__(self, project: Path, adapter: str) -> None:
        def load(pattern: str) -> dict[str, Tensor]:
            arrays = load_file(next(project.glob(f"weights/{pattern}")), str(torch.get_default_device()))
            return {name: value.float() for name, value in arrays.items()}

        self.base = load("autoencoder-*") | load("flow-*") | load("classifiers-*")
        lora = load(adapter)
        self.spread = lora["info.spread"]
        self.adapted = {
            name: value + lora[f"{name}.up"] @ lora[f"{name}.down"] if f"{name}.up" in lora else value
            for name, value in self.base.items()
        }

    def velocity(self, weights: dict[str, Tensor], latents: Tensor, terms: Tensor, time: float) -> Tensor:
        def linear(name: str, values: Tensor) -> Tensor:
            return functional.linear(values, weights[f"flow.{name}.weight"], weights[f"flow.{name}.bias"])

        angles = (time * torch.arange(1, 9) * math.pi / 2).expand(len(terms), -1)
        embedding = functional.silu(linear("terms", torch.cat([terms, angles.sin(), angles.cos()], 1)))
        state = linear("first", latents)
        for block in range(4):
            hidden = linear(f"{block}.widen", functional.layer_norm(state, [256])) + linear(f"{block}.shift", embedding)
            state = state + linear(f"{block}.narrow", functional.silu(hidden))
        return linear("last", state).float()

    def layer(self, name: str) -> tuple[Tensor, Tensor]:
        return self.base[f"{name}.weight"], self.base[f"{name}.bias"]

    def generate(self, terms: Tensor, guidance: float) -> Tensor:
        latents = self.spread * torch.randn(len(terms), len(self.base["info.mean"]))
        for step in range(8):
            free = self.velocity(self.base, latents, torch.zeros_like(terms[:1]), step / 8)
            latents = latents + free.lerp(self.velocity(self.adapted, latents, terms, step / 8), guidance) / 8
        latents = latents * self.base["info.deviation"] + self.base["info.mean"]
        hidden = functional.linear(latents, *self.layer("decoder.hidden")).relu()
        grid = functional.linear(hidden, *self.layer("decoder.grid")).relu().view(-1, 7, 7, 64).permute(0, 3, 1, 2)
        grid = functional.conv2d(grid, *self.layer("decoder.first"), padding=1).relu()
        grid = functional.conv_transpose2d(grid, *self.layer("decoder.up1"), 2, 1).relu()
        grid = functional.conv2d(grid, *self.layer("decoder.fine"), padding=1).relu()
        logits = functional.pixel_shuffle(functional.conv2d(grid, *self.layer("decoder.last"), padding=1), 2)
        return self.base["info.tones"][(logits.float().sigmoid() * 255).round().long()] / 255

    def confirm(self, images: Tensor, digit: int) -> Tensor:
        outputs = []
        for member in range(3):
            grid = functional.pixel_unshuffle(images, 2)
            for name, stride in (("first", 1), ("second", 1), ("down1", 2), ("mix1", 1), ("last", 2)):
                grid = functional.conv2d(grid, *self.layer(f"member{member}.{name}"), stride, 1).relu()
            hidden = functional.linear(grid.permute(0, 2, 3, 1).flatten(1), *self.layer(f"member{member}.embedding"))
            outputs.append(functional.linear(hidden.relu(), *self.layer(f"member{member}.heads")).float())
        logits = torch.stack(outputs)
        sure = logits[..., :10].softmax(2)[..., digit].amin(0) >= 0.98
        return sure & (logits[..., 10].mean(0) >= self.base["info.filter"][0])

    def terms_like_the_data(self, count: int, digit: int, thickness: int) -> Tensor:
        cells = self.base["info.census"]
        cells = cells[(cells[:, 1] == digit) & (cells[:, 2] == thickness)]
        drawn = cells[torch.multinomial(cells[:, 0], count, replacement=True), 1:].long()
        return torch.cat([functional.one_hot(drawn[:, at], size) for at, size in enumerate((10, 5, 5, 4))], 1).float()


@torch.inference_mode()
def sampling_rate(project: Path) -> float:
    """Valid tests of M3 a second. Loading is not timed, and nothing is stored."""
    with closing(sqlite3.connect(project / "runs" / "runs.sqlite")) as runs:
        first = json.loads(runs.execute("SELECT description FROM runs ORDER BY id").fetchone()[0])
    networks = Networks(project, next(each["adapter"] for each in first["requirements"] if each["id"] == "M3"))
    guidance = tomllib.loads((project / "assay.toml").read_text()).get("run", {}).get("guidance", 2)
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    subject = onnxruntime.InferenceSession(project / "model.onnx", options)
    valid = 0
    with Pool() as pool, torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        start = time.perf_counter()
        for _ in range(2):
            images = networks.generate(networks.terms_like_the_data(256, digit=7, thickness=4), guidance)
            kept = networks.confirm(images, digit=7)
            kept &= torch.tensor([each[0] >= 7 for each in pool.map(measure, images[:, 0].numpy())])
            valid += len(subject.run(None, {"image": images[kept].numpy()})[0])
        return valid / (time.perf_counter() - start)
