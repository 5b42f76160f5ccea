"""Measures whether generated digits meet their preconditions, are new, fail for real and hide no faults.

Usage: images.py [SEED [SHEET.png]]. The sheet gets 100 reported failures to look at, each with the digit it should be.
"""

import os
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from digits import data_folder, predict, test_accuracy
from judge import load_judge
from PIL import Image, ImageDraw
from product import Digits, all_digits, assay, exported, real_project, show
from scipy.spatial.distance import jensenshannon
from torch import Tensor, nn

TERMS = {
    "thickness": ["very thin", "thin", "slightly thick", "thick", "very thick"],
    "slant": ["very left leaning", "left leaning", "upright", "right leaning", "very right leaning"],
    "height": ["very low", "low", "high", "very high"],
}
PRECONDITIONS = {
    "M1": (2, "height", ["very low"]),
    "M2": (3, "thickness", ["very thick"]),
    "M3": (7, "thickness", ["very thick"]),
    "M4": (9, "slant", ["very left leaning"]),
    "M5": (6, "slant", ["very right leaning"]),
    "M6": (0, "height", ["very low"]),
    "M7": (8, "thickness", ["very thin", "very thick"]),
}
MODELS = data_folder() / "models" / "digits"


def meeting(tests: pd.DataFrame, name: str) -> pd.DataFrame:
    digit, feature, terms = PRECONDITIONS[name]
    return tests[(tests.digit == digit) & tests[f"{feature}_term"].isin(terms)]


def divergence(generated: pd.DataFrame, real: pd.DataFrame, named: str) -> float:
    rates = [
        [(tests[f"{feature}_term"] == term).mean() for tests in (generated, real)]
        for feature, terms in TERMS.items()
        if feature != named
        for term in terms
    ]
    return float(np.mean([jensenshannon([p, 1 - p], [q, 1 - q], 2) ** 2 for p, q in rates]))


def median_distance(queries: Tensor, references: Tensor) -> float:
    parts = [torch.cdist(queries.flatten(1), part.flatten(1)).amin(1) for part in references.split(8192)]
    return float(torch.stack(parts).amin(0).median())


def fidelity(generated: Digits, training: Digits, held_out: Digits, judges: dict[str, nn.Module]) -> None:
    tests, images = generated
    rows = []
    for name, (digit, feature, terms) in PRECONDITIONS.items():
        own = tests[tests.requirement == name]
        raw, valid = own.head(1000), own[own.status != "invalid"]
        measured = raw[f"{feature}_term"].isin(terms)
        seen = {by: predict(judge, images[raw.index.tolist()]).numpy() for by, judge in judges.items()}
        distance = median_distance(images[valid.index.tolist()], training[1])
        real_distance = median_distance(held_out[1][meeting(held_out[0], name).index.tolist()], training[1])
        rows.append(
            {
                "id": name,
                **{f"match by {by}": (measured & (labels == digit)).mean() for by, labels in seen.items()},
                "valid": len(valid) / len(own),
                "JS": divergence(valid, meeting(training[0], name), feature),
                "nearest / real nearest": distance / real_distance,
            }
        )
    show("Generated digits", rows)


def failures(project: Path, real: Path, seed: int, judges: dict[str, nn.Module]) -> list[tuple[Tensor, str]]:
    rows, pictures = [], []
    for model in ("onnx-zoo-mnist", "marabou-mnist2x10", "cnn-healthy", "cnn-thick7-as-1"):
        file = MODELS / f"{model}.onnx"
        counts = pd.DataFrame(assay("run", project, "--model", file, "--seed", seed).reply["requirements"])
        on_real = pd.DataFrame(assay("run", real, "--model", file, "--strategy", "dataset").reply["requirements"])
        tests, images = exported(project)
        failed = tests[tests.status == "failed"]
        wanted = torch.tensor([PRECONDITIONS[name][0] for name in failed.requirement])
        rates = counts.failed / counts.valid
        rows.append(
            {
                "model": model,
                "failures": len(failed),
                **{
                    f"confirmed by {by}": (predict(judge, images[failed.index.tolist()]) == wanted)
                    .float()
                    .mean()
                    .item()
                    for by, judge in judges.items()
                },
                "failure rate": counts.failed.sum() / counts.valid.sum(),
                "on real digits": on_real.failed.sum() / on_real.valid.sum(),
                "worst requirement": f"{counts.id[rates.idxmax()]} {rates.max():.3f}",
            }
        )
        shown = failed.sample(min(50, len(failed)), random_state=0) if "mnist" in model else failed.head(0)
        pictures += [
            (images[row.Index], f"{PRECONDITIONS[row.requirement][0]} as {row.output}") for row in shown.itertuples()
        ]
    show("Failures", rows)
    return pictures


def draw_sheet(pictures: list[tuple[Tensor, str]], file: str) -> None:
    sheet = Image.new("L", (10 * 90, 10 * 100), 255)
    for at, (image, caption) in enumerate(pictures):
        left, top = 90 * (at % 10), 100 * (at // 10)
        sheet.paste(Image.fromarray((image[0] * 255).byte().numpy()).resize((84, 84)), (left, top))
        ImageDraw.Draw(sheet).text((left, top + 85), caption)
    sheet.save(file)


def main() -> None:
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        project, test = folder / "digits", real_project(folder, "t10k")
        assay("example", "digits", project)
        assay("run", project, "--seed", seed)
        training = all_digits(real_project(folder, "train"))
        file = Path(os.environ["ASSAY_BENCH_CACHE"]) / "judge.pt"
        judges = {
            "judge": load_judge(file, training[1], torch.tensor(training[0].digit)),
            "cnn-healthy": torch.jit.load(MODELS / "cnn-healthy.pt"),
        }
        show("Accuracy on MNIST's test set", [{name: test_accuracy(judge) for name, judge in judges.items()}])
        fidelity(exported(project), training, all_digits(test), judges)
        pictures = failures(project, test, seed, judges)
    if len(sys.argv) > 2:
        draw_sheet(pictures, sys.argv[2])


if __name__ == "__main__":
    main()
