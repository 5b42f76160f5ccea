"""Measures how well the strategies map the failures of aeb and parking. Usage: regions.py [FIRST_SEED]"""

import sys
import tempfile
from pathlib import Path

from product import assay, show

SEEDS = 10
SHOWN = ["failures", "failing_cells", "distinct_failures", "cid", "hypervolume", "seconds"]


def precision(project: Path, sentence: str) -> float:
    """On 500 even draws from the sentence's own precondition, with a seed that nothing else has."""
    (project / "region.snl").write_text(f"Region: {sentence}")
    options = ["--requirements", project / "region.snl", "--strategy", "random", "--tests", 500, "--seed", 10**9]
    result = assay("run", project, *options).reply["requirements"][0]
    return float(result["failed"] / result["valid"])


def measure(folder: Path, example: str, requirement: str, first_seed: int) -> None:
    assay("example", example, folder / example)
    options = ["--strategies", "search,random,nsga2,nsga2-dt", "--seeds", SEEDS, "--seed", first_seed]
    reply = assay("experiment", folder / example, "--only", requirement, *options, "--reference", 100_000).reply
    experiment = reply["requirements"][0]
    show(
        f"{example}: {experiment['failing_share']:.2%} of the draws fail, in {experiment['failing_cells']} cells",
        [
            {
                "strategy": result["strategy"],
                **{name: result["measures"][name]["mean"] for name in SHOWN},
                "p of CID": result["measures"]["cid"]["p_value"],
            }
            for result in experiment["strategies"]
        ],
    )
    precisions, counts = [], []
    for seed in range(first_seed, first_seed + SEEDS):
        project = folder / f"{example}-{seed}"
        assay("example", example, project)
        assay("run", project, "--only", requirement, "--seed", seed)
        regions = assay("explain", project).reply["regions"]
        counts.append(len(regions))
        precisions += [precision(project, region["sentence"]) for region in regions]
    mean = sum(precisions) / len(precisions)
    show("Sentences", [{"all": sum(counts), "fewest": min(counts), "precision": mean, "lowest": min(precisions)}])


with tempfile.TemporaryDirectory() as name:
    for each in (("aeb", "AEB1"), ("parking", "AVP1")):
        measure(Path(name), *each, int(sys.argv[1]) if len(sys.argv) > 1 else 0)
