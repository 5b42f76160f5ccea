"""Times Assay beside its peers in one run. With --train it also trains the digits example from nothing."""

import json
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from contextlib import closing
from multiprocessing import Pool
from pathlib import Path
from typing import Any

import onnxruntime
import pandas as pd
import torch
from digits import data_folder, read_mnist
from morpho import measure
from peer import Networks
from product import assay, show


def measures(project: Path) -> None:
    files, table = data_folder() / "mnist", project / "measures.csv"
    images = files / "t10k-images-idx3-ubyte.gz"
    call = assay(
        "label", project, "--data", images, "--csv", table, "--features", "thickness,slant,height", "--jobs", 1
    )
    ours, reference = pd.read_csv(table), pd.read_csv(files / "t10k-first5000-measures.csv")
    digits = read_mnist("t10k")[0][:100, 0].numpy()
    start = time.perf_counter()
    for digit in digits:
        measure(digit)
    theirs = (time.perf_counter() - start) / len(digits)
    errors = {name: (ours[name] - reference[name]).abs().mean() for name in ("thickness", "slant", "height")}
    each = call.seconds / len(ours)
    show("Measures, on one core", [errors | {"ms": 1000 * each, "peer's ms": 1000 * theirs, "times": theirs / each}])


@torch.inference_mode()
def peer_rate(project: Path, batches: int, with_measures: bool, with_autocast: bool) -> float:
    """Valid tests of M3 a second. Loading is not timed, and nothing is stored."""
    with closing(sqlite3.connect(project / "runs" / "runs.sqlite")) as runs:
        newest = json.loads(runs.execute("SELECT description FROM runs ORDER BY id DESC").fetchone()[0])
    networks = Networks(project, next(each["adapter"] for each in newest["requirements"] if each["id"] == "M3"))
    guidance = tomllib.loads((project / "assay.toml").read_text()).get("run", {}).get("guidance", 2)
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    subject = onnxruntime.InferenceSession(project / "model.onnx", options)
    valid = 0
    with Pool() as pool, torch.autocast("cpu", enabled=with_autocast):
        start = time.perf_counter()
        for _ in range(batches):
            images = networks.generate(networks.terms_like_the_data(256, digit=7, thickness=4), guidance)
            kept = networks.confirm(images, digit=7)
            if with_measures:
                kept &= torch.tensor([each[0] >= 7 for each in pool.map(measure, images[:, 0].numpy())])
            valid += len(subject.run(None, {"image": images[kept].numpy()})[0])
        return valid / (time.perf_counter() - start)


def peak_megabytes(*arguments: object) -> float:
    """Forked by a fresh interpreter, as a child starts with its parent's peak."""
    script = (
        "import resource, subprocess, sys\n"
        "assert subprocess.run(sys.argv[1:], capture_output=True).returncode != 2\n"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", script, os.environ["ASSAY_PROGRAM"], *map(str, arguments)]
    return int(subprocess.check_output(command)) / 1024


def throughput(project: Path) -> None:
    rows: list[dict[str, Any]] = []
    for tests in (1000, 10_000):
        call = assay("run", project, "--tests", tests, "--seed", tests)
        valid = sum(each["valid"] for each in call.reply["requirements"])
        rows.append({"who": f"assay run, {valid} tests, whole process", "valid tests a second": valid / call.seconds})
    for who, arguments in {
        "PyTorch and scikit-image": (2, True, False),
        "PyTorch, without measures": (40, False, False),
        "PyTorch with bfloat16, without measures": (40, False, True),
    }.items():
        rows.append({"who": who, "valid tests a second": peer_rate(project, *arguments)})
    show("Throughput", rows)
    check = statistics.median(assay("check", project).seconds for _ in range(9))
    show("Other", [{"check, s": check, "run of 70,000 tests, MB": peak_megabytes("run", project, "--tests", 10_000)}])


def adapters(project: Path) -> None:
    rows = []
    for condition in ("is a 4 and is very thick", "is very left leaning and has very low height"):
        (project / "new.snl").write_text(f"N: If the digit {condition}, then the model shall label it correctly.")
        call = assay("train", project, "--requirements", project / "new.snl")
        rows.append(
            {"precondition": condition, "adapters": len(call.reply["trained"]), "whole process, s": call.seconds}
        )
    show("Training an adapter", rows)


def training(project: Path) -> None:
    shutil.rmtree(project / "weights")
    start = time.perf_counter()
    peak = peak_megabytes("train", project)
    show("Training from nothing", [{"s": time.perf_counter() - start, "MB": peak}])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        assay("example", "digits", folder)
        for benchmark in [measures, throughput, adapters] + [training] * ("--train" in sys.argv):
            benchmark(Path(folder))
