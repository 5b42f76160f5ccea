"""The driving example: its learned generator beside the renderer, which is the truth: driving.py SEED [SHEET.png]."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from PIL import Image
from product import assay, show
from torch import Tensor, nn

FAULTY = "ignores-red-in-fog.onnx"


def read(folder: Path, files: pd.Series) -> Tensor:
    return torch.from_numpy(np.stack([np.asarray(Image.open(folder / file)) for file in files])).permute(0, 3, 1, 2)


def train_judge(project: Path, folder: Path) -> nn.Module:
    """Says whether a frame meets each precondition. It shares neither frames nor code with Assay's classifiers."""
    assay("render", folder, "--count", 20_000, "--seed", 99)
    assay("label", project, "--data", folder / "scenes.jsonl", "--meets", "--csv", folder / "labels.csv")
    table = pd.read_csv(folder / "labels.csv")
    frames, meets = read(folder, table.input), torch.tensor((table.filter(like="meets_") == "yes").to_numpy()).float()
    layers: list[nn.Module] = []
    for inputs, outputs, kernel in ((3, 32, 4), (32, 48, 2), (48, 64, 2)):
        layers += [nn.Conv2d(inputs, outputs, 4, kernel, 2 - kernel // 2), nn.BatchNorm2d(outputs), nn.ReLU()]
    judge = nn.Sequential(*layers, nn.Flatten(), nn.Linear(64 * 4 * 8, 128), nn.ReLU(), nn.Linear(128, 7))
    optimiser = torch.optim.AdamW(judge.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=2000)
    for _ in range(2000):
        chosen = torch.randint(1000, len(frames), (64,))
        optimiser.zero_grad()
        with torch.autocast("cpu", torch.bfloat16):
            said = judge(frames[chosen] / 255)
        nn.functional.binary_cross_entropy_with_logits(said.float(), meets[chosen]).backward()
        optimiser.step()
        schedule.step()
    right = (judge.eval()(frames[:1000] / 255) > 0) == meets[:1000]
    print(f"The judge is right on {right.float().mean(0).min():.1%} of held-out frames, for its worst precondition.")
    return judge


def matches(project: Path, judge: nn.Module, seed: int, sheet: str | None) -> None:
    call = assay("run", project, "--seed", seed)
    assay("export", project, "--dir", project / "export")
    tests = pd.read_csv(project / "export/tests.csv", low_memory=False)
    rows, strips = [], []
    for at, result in enumerate(call.reply["requirements"]):
        frames = read(project / "export", tests[tests.requirement == result["id"]].file[:1000])
        with torch.no_grad():
            judged = (judge(frames / 255)[:, at] > 0).float().mean().item()
        valid = result["valid"] / result["proposed"]
        rows.append({"id": result["id"], "match": result["match"], "by the judge": judged, "valid": valid})
        strips.append(torch.cat(list(frames[:8]), 2))
    shutil.rmtree(project / "export")
    show(f"Unfiltered samples; the run took {call.seconds:.1f} s", rows)
    if sheet:
        Image.fromarray(torch.cat(strips, 1).permute(1, 2, 0).numpy()).save(sheet)


def failures(project: Path, seed: int) -> None:
    rows: list[dict[str, Any]] = []
    for model in ("model.onnx", FAULTY):
        for generator in ("learned", "renderer"):
            call = assay("run", project, "--seed", seed, "--model", project / model, "--generator", generator)
            failed = {each["id"]: each["failed"] for each in call.reply["requirements"]}
            rows.append({"model": model, "generator": generator, **failed, "seconds": call.seconds})
            for region in assay("explain", project).reply["regions"] if model == FAULTY else []:
                print(f"{generator}: {region['sentence']} Fails {region['failed']} of {region['tests']}.")
    show("Failures in 1,000 valid tests", rows)


def main(seed: int, sheet: str | None) -> None:
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as name:
        project = Path(name) / "driving"
        assay("example", "driving", project)
        matches(project, train_judge(project, Path(name) / "frames"), seed, sheet)
        failures(project, seed)


main(int(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else None)
