"""Long runs and many workers: scale.py [workers] [digits] [aeb]. Under tests/support/with-slurm it also uses Slurm."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from product import assay, show


def long_runs(folder: Path, example: str, *options: object) -> None:
    rows = []
    for tests in (100_000, 1_000_000):
        project = folder / f"{example}{tests}"
        assay("example", example, project)
        call = assay("run", project, "--tests", tests, *options)
        stored = sum(file.stat().st_size for file in (project / "runs").iterdir())
        valid = call.reply["requirements"][0]["valid"]
        rows.append(
            {"valid": valid, "a second": valid / call.seconds, "MB": call.megabytes, "MB on disk": stored / 1e6}
        )
    show(f"{example}: the second keeps {rows[1]['a second'] / rows[0]['a second']:.0%} of the rate", rows)


def kill_a_worker(script: Path) -> None:
    workers = subprocess.check_output(["pgrep", "--full", f"^\\S*python3 {script}"]).split()
    os.kill(int(workers[0]), signal.SIGKILL)


def workers(folder: Path) -> None:
    """Three generations of NSGA-II, on a simulator that sleeps for a second."""
    project, tests, count = folder / "tank", 300, 8
    assay("example", "tank", project)
    assay("run", project, "--only", "Recovery", "--strategy", "nsga2", "--tests", tests, "--jobs", 1)
    script = project / "simulate.py"
    script.write_text(script.read_text().replace("    request =", "    __import__('time').sleep(1)\n    request ="))
    settings = project / "assay.toml"
    settings.write_text(settings.read_text().replace("simulate.py", str(script)))

    def table() -> str:
        assay("export", project, "--dir", folder / "out")
        return (folder / "out" / "tests.csv").read_text()

    expected, rows = table(), []
    places: dict[str, tuple[list[str], list[object]]] = {"local": ([], ["--jobs", count])}
    if "ASSAY_TEST_CLUSTER" in os.environ:
        places["Slurm"] = (["salloc", "--quiet", f"--ntasks={count}"], ["--slurm"])
    for place, (launcher, options) in places.items():
        for killed in (False, True):
            if killed:
                threading.Timer(10.5, kill_a_worker, [script]).start()
            search = ["--only", "Recovery", "--strategy", "nsga2", "--tests", tests, "--fresh"]
            seconds = assay("run", project, *search, *options, launcher=launcher).seconds
            row = {"workers": place, "one killed": killed, "s": seconds, "of the ideal": tests / count / seconds}
            rows.append(row | {"as with one worker": table() == expected})
    show(f"{count} workers", rows)


with tempfile.TemporaryDirectory() as scratch:
    chosen = sys.argv[1:] or ["workers", "digits", "aeb"]
    if "workers" in chosen:
        workers(Path(scratch))
    if "digits" in chosen:
        long_runs(Path(scratch), "digits", "--only", "M3")
    if "aeb" in chosen:
        long_runs(Path(scratch), "aeb", "--only", "AEB1", "--strategy", "random")
