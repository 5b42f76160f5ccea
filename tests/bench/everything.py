"""Times every verb and page at a usual size and at ten times that, beside its peer if it has one.

Usage: everything.py [WORD ...] keeps the rows that have one of the words. It prints the tables of docs/benchmarks.md.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import rivals
from product import Call, assay
from workloads import Step, Workloads

SCALES = (1, 10)
PAGES = [
    ("sampled", "Requirements"),
    ("sampled", "Tests"),
    ("aeb", "Search"),
    ("sampled", "Coverage"),
    ("recurrent", "States"),
    ("sampled", "Report"),
]


def wanted(name: str) -> bool:
    return any(word in name for word in sys.argv[1:] or [""])


def timed(step: Step) -> Call:
    """The quickest of three, where it can be repeated in under a second."""
    first = assay(*step.arguments)
    more = [assay(*step.arguments) for _ in range(2 * (step.repeats and first.seconds < 1))]
    return min([first, *more], key=lambda call: call.seconds)


def verbs(loads: list[Workloads]) -> None:
    print(
        "| Command | Usual size | s | MB | Ten times: s | MB | The peer on that: s | Times as fast |\n"
        + "|---" * 8
        + "|"
    )
    for usual, large in zip(*(each.steps() for each in loads), strict=True):
        if not wanted(usual.name):
            if not usual.repeats:  # Later rows may need what it makes.
                assay(*usual.arguments)
                assay(*large.arguments)
            continue
        small, big = timed(usual), timed(large)
        cells = [
            f"`{usual.name}`",
            usual.size,
            *(f"{call.seconds:.2f} | {call.megabytes:.0f}" for call in (small, big)),
        ]
        if usual.name in rivals.ALL:
            peer, seconds = rivals.ALL[usual.name](loads[-1])
            cells += [f"{peer}: {seconds:.3g}", f"{seconds / big.seconds:.1f}"]
        print("|", " | ".join(cells + [""] * (6 - len(cells))), "|", flush=True)


def pages(loads: list[Workloads]) -> None:
    program = Path(os.environ["ASSAY_PROGRAM"]).with_name("assay-window-bench")
    display = Path(__file__).parents[2] / "scripts" / "with-display"
    print("\n| Page | Usual: s | Longest stall, ms | MB | Ten times: s | Longest stall, ms | MB |\n" + "|---" * 7 + "|")
    for project, page in PAGES:
        if wanted("page " + page):
            cells = [
                subprocess.check_output([display, program, each.folder / project, page], text=True) for each in loads
            ]
            print("|", " | ".join([page, *" ".join(cells).split()]), "|", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        workloads = [Workloads(Path(scratch) / f"x{scale}", scale) for scale in SCALES]
        verbs(workloads)
        pages(workloads)
    if wanted("ZDT1"):
        rivals.nsga2()
