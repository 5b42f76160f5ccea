"""Counts the simulations to the first failure on ARCH-COMP's instance 2. Usage: falsification.py [FIRST_SEED]"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from product import assay, show

# The requirements that ARIsTEO falsified in 2022.
COUNTED = "AT2 AT51 AT52 AT53 AT54 AT6a AT6b AT6c AT6abc AFC27 AFC29 NN CC1 CC2 CC3 CC5 CCx".split()  # noqa: SIM905
STRATEGIES = ["search", "random", "corners", "aristeo"]


def main() -> None:
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else 0
    rows, means, own_seconds = [], [], []
    with tempfile.TemporaryDirectory() as name:
        for model in ("at", "afc", "nn", "cc", "sc", "wt"):
            project = Path(name) / model
            assay("example", f"arch-{model}", project)
            call = assay("experiment", project, "--strategies", ",".join(STRATEGIES), "--seeds", 10, "--seed", seed)
            for requirement in call.reply["requirements"]:
                results = requirement["strategies"]
                capped = [result["measures"]["simulations"]["mean"] for result in results]
                cells = [f"{mean:.1f} ({result['falsified']})" for mean, result in zip(capped, results, strict=True)]
                rows.append({"id": requirement["id"], **dict(zip(STRATEGIES, cells, strict=True))})
                means += [capped] * (requirement["id"] in COUNTED)
                own_seconds += results[0]["measures"]["strategy_seconds_each"]["values"]
    show("Mean simulations, with 300 for a seed that found nothing (seeds that did)", rows)
    show("Geometric mean of the 17", [dict(zip(STRATEGIES, np.exp(np.log(means).mean(0)), strict=True))])
    show("The default's own seconds a simulation", [{"median": np.median(own_seconds), "most": max(own_seconds)}])


main()
