"""Assay as a user's script sees it: through its command line and its exports."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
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


# A child's peak of memory starts from its parent's, so a small parent starts it.
TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[1:]).returncode
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
sys.exit(status)
"""


@dataclass
class Call:
    reply: dict[str, Any]
    seconds: float
    megabytes: float


def assay(*arguments: object, launcher: Sequence[str] = ()) -> Call:
    """The time and the peak of memory are the whole process's. It reads the file after a "<"."""
    words, _, source = "\0".join(map(str, arguments)).partition("\0<\0")
    command = [*launcher, sys.executable, "-S", "-c", TIMER, os.environ["ASSAY_PROGRAM"], *words.split("\0"), "--json"]
    with open(source or os.devnull) as given:
        done = subprocess.run(command, stdin=given, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1, 3):
        raise RuntimeError(done.stderr)
    reply, figures = done.stdout.rstrip().rsplit("\n", 1)
    seconds, megabytes = map(float, figures.split())
    return Call(json.JSONDecoder().raw_decode(reply)[0], seconds, megabytes)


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
