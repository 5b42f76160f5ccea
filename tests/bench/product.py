"""Assay as a user's script sees it: through its command line and its exports."""

import json
import os
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from digits import data_folder
from PIL import Image
from torch import Tensor

Digits = tuple[pd.DataFrame, Tensor]


@dataclass
class Call:
    reply: dict[str, Any]
    seconds: float


def assay(*arguments: object) -> Call:
    """The time is the whole process's."""
    start = time.perf_counter()
    done = subprocess.run(
        [os.environ["ASSAY_PROGRAM"], *map(str, arguments), "--json"], capture_output=True, check=False
    )
    if done.returncode not in (0, 1, 3):
        raise RuntimeError(done.stderr.decode())
    return Call(json.loads(done.stdout), time.perf_counter() - start)


def exported(project: Path) -> tuple[pd.DataFrame, Tensor]:
    """The newest run's tests, and their images as N x 1 x H x W fractions."""
    folder = project / "export"
    assay("export", project, "--dir", folder)
    tests = pd.read_csv(folder / "tests.csv", low_memory=False)
    images = np.stack([np.asarray(Image.open(folder / file)) for file in tests.file])
    shutil.rmtree(folder)
    return tests, torch.from_numpy(images).unsqueeze(1) / 255


def real_project(folder: Path, part: str) -> Path:
    """A project whose test data is a part of MNIST: plain, thinned and thickened."""
    project = folder / part
    assay("example", "digits", project)
    files = data_folder().resolve() / "mnist"
    (project / "assay.toml").write_text(
        f"[subject]\nmodel = 'model.onnx'\nclasses = 10\n[[data]]\nrole = 'test'\nvariants = ['thinned', 'thickened']\n"
        f"images = '{files}/{part}-images-idx3-ubyte.gz'\nlabels = '{files}/{part}-labels-idx1-ubyte.gz'\n"
    )
    (project / "all.snl").write_text("All: The model shall label it correctly.")
    return project


def all_digits(project: Path) -> Digits:
    assay("run", project, "--requirements", project / "all.snl", "--strategy", "dataset", "--tests", 1_000_000)
    return exported(project)


def show(title: str, rows: list[dict[str, Any]]) -> None:
    print(f"\n{title}\n{pd.DataFrame(rows).to_string(index=False, float_format='{:.4g}'.format)}", flush=True)
