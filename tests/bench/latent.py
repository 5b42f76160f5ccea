"""Compares searched digits with sampled ones on onnx-zoo-mnist. Usage: latent.py [FIRST_SEED [SHEET.png]]"""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from digits import predict
from images import MODELS, PRECONDITIONS, draw_sheet, median_distance
from judge import load_judge
from product import Digits, all_digits, assay, exported, real_project, show
from torch import Tensor, nn

SEEDS = 10


def run_seeds(folder: Path, strategy: str, tests: int, first_seed: int) -> tuple[pd.DataFrame, Digits]:
    """The counts of each requirement and seed, and all failures."""
    project = folder / strategy
    assay("example", "digits", project)
    counts, failures, pictures = [], [], []
    for seed in range(first_seed, first_seed + SEEDS):
        options = ["--model", MODELS / "onnx-zoo-mnist.onnx", "--strategy", strategy, "--tests", tests, "--seed", seed]
        counts += assay("run", project, *options).reply["requirements"]
        rows, images = exported(project)
        failures.append(rows[rows.status == "failed"])
        pictures.append(images[failures[-1].index.tolist()])
    return pd.DataFrame(counts), (pd.concat(failures, ignore_index=True), torch.cat(pictures))


def realism(failures: Digits, training: Tensor, judges: dict[str, nn.Module]) -> dict[str, Any]:
    rows, images = failures
    wanted = torch.tensor([PRECONDITIONS[name][0] for name in rows.requirement])
    some = images[torch.randperm(len(images))[:1000]]
    return {
        "failures": len(rows),
        **{name: (predict(judge, images) == wanted).float().mean().item() for name, judge in judges.items()},
        "to training": median_distance(some, training),
        "to each other": float(torch.cdist(some.flatten(1), some.flatten(1)).kthvalue(2).values.median()),
    }


def main() -> None:
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else 0
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as name:
        training = all_digits(real_project(Path(name), "train"))
        runs = {
            "sample": run_seeds(Path(name), "sample", 2000, seed),
            "search": run_seeds(Path(name), "search", 200, seed),
        }
    file = Path(os.environ["ASSAY_BENCH_CACHE"]) / "judge.pt"
    judges = {
        "judge": load_judge(file, training[1], torch.tensor(training[0].digit)),
        "cnn-healthy": torch.jit.load(MODELS / "cnn-healthy.pt"),
    }
    table = pd.DataFrame()
    for strategy, (counts, _) in runs.items():
        sums = counts.assign(first=counts.first_failure.fillna(counts.calls)).groupby("id").sum(numeric_only=True)
        table[f"{strategy}: to the first"] = sums["first"] / SEEDS
        table[f"{strategy}: for each"] = sums.calls / sums.failed
    table.loc["sum"] = table.sum()
    show("Calls of the model", table.reset_index().to_dict("records"))
    show("Failures", [{"strategy": key, **realism(found, training[1], judges)} for key, (_, found) in runs.items()])
    if len(sys.argv) > 2:
        pictures = []
        for _, (rows, images) in runs.values():
            for row in rows.groupby("requirement").sample(7, random_state=0).itertuples():
                pictures.append((images[row.Index], f"{PRECONDITIONS[row.requirement][0]} as {row.output}"))
            pictures.append((torch.ones(1, 28, 28), ""))
        draw_sheet(pictures, sys.argv[2])


main()
