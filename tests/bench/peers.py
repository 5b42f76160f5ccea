"""Runs the monitor beside RTAMT, NSGA-II beside pymoo, and an FMU from PythonFMU beside FMPy."""

import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import fmpy
import numpy as np
import pandas as pd
import rtamt
from product import assay, show
from pymoo.algorithms.moo.nsga2 import NSGA2
from pymoo.indicators.hv import HV
from pymoo.optimize import minimize
from pymoo.problems import get_problem
from pythonfmu.builder import FmuBuilder

SAMPLES = 1_000_000
FORMULAS = [
    "always(x < 3)",
    *(f"always((x > 1) -> eventually[0,{window}](y > 0))" for window in (1, 100, 10_000)),
    "always((x > 2) -> historically[0,100](y > -3))",
    "always((x > -3) until[0,10] (y > 0))",
]
SPRING = """
from pythonfmu import Fmi2Causality as Causality, Fmi2Slave, Fmi2Variability, Integer, Real

class Spring(Fmi2Slave):
    def __init__(self, **settings):
        super().__init__(**settings)
        self.force, self.stiffness, self.position, self.speed, self.turns = 0.0, 4.0, 0.1, 0.0, 0
        self.register_variable(Real("force", causality=Causality.input))
        self.register_variable(Real("stiffness", causality=Causality.parameter, variability=Fmi2Variability.tunable))
        self.register_variable(Real("position", causality=Causality.output))
        self.register_variable(Integer("turns", causality=Causality.output, variability=Fmi2Variability.discrete))

    def do_step(self, time, step):
        speed = self.speed + step * (self.force - self.stiffness * self.position - 0.3 * self.speed)
        self.turns += speed * self.speed < 0
        self.speed, self.position = speed, self.position + step * speed
        return True
"""


def specification_of(formula: str) -> Any:
    specification = rtamt.StlDiscreteTimeOfflineSpecification()
    for name in "xy":
        specification.declare_var(name, "float")
    specification.spec = formula
    specification.parse()
    return specification


def monitor(folder: Path) -> None:
    random = np.random.default_rng(0)
    trace = pd.DataFrame({"time": range(SAMPLES), "x": random.normal(size=SAMPLES), "y": random.normal(size=SAMPLES)})
    trace.to_csv(folder / "trace.csv", index=False)
    rows = []
    for formula in FORMULAS:
        specification = specification_of(formula)
        columns = trace.to_dict("list")
        start = time.perf_counter()
        theirs = specification.evaluate(columns)[0][1]
        seconds = time.perf_counter() - start
        calls = [assay("monitor", folder / "trace.csv", "--formula", formula, "--cut-off") for _ in range(3)]
        own = float(np.median([call.reply["seconds"] for call in calls]))
        rows.append(
            {
                "formula": formula,
                "RTAMT s": seconds,
                "Assay ms": 1000 * own,
                "ratio": seconds / own,
                "whole process s": calls[-1].seconds,
                "difference": abs(calls[0].reply["robustness"] - theirs),
            }
        )
    show("The monitor on a million samples", rows)


def nsga2() -> None:
    """Each hypervolume is that of all points evaluated. Assay must reach pymoo's, with more of them if need be."""
    program = Path(os.environ["ASSAY_PROGRAM"]).with_name("assay-nsga2-bench")
    volume = HV(ref_point=np.array([1.1, 1.1]))
    rows = []
    for seed in range(5):
        seen: list[np.ndarray] = []
        start = time.perf_counter()
        minimize(
            get_problem("zdt1"),
            NSGA2(pop_size=100),
            ("n_eval", 25_000),
            seed=seed,
            callback=lambda algorithm, seen=seen: seen.append(algorithm.off.get("F")),
        )
        seconds, theirs = time.perf_counter() - start, volume(np.concatenate(seen))
        for evaluations in range(25_000, 100_000, 500):
            lines = subprocess.check_output([program, str(seed), str(evaluations)], text=True).splitlines()
            if (own := volume(np.loadtxt(lines[1:]))) >= theirs:
                break
        rows.append(
            {
                "pymoo s": seconds,
                "pymoo HV": theirs,
                "Assay s": float(lines[0]),
                "Assay HV": own,
                "evaluations": evaluations,
                "ratio": seconds / float(lines[0]),
            }
        )
    show("NSGA-II on ZDT1", rows)


def fmu(folder: Path) -> None:
    (folder / "spring.py").write_text(SPRING)
    file = FmuBuilder.build_FMU(folder / "spring.py", folder)
    times = np.arange(1001) / 100
    inputs = pd.DataFrame({"time": times, "force": np.sin(3 * times), "stiffness": 7.0})
    inputs.to_csv(folder / "inputs.csv", index=False)
    assay("init", folder / "spring", "--model", file, "--horizon", 10)
    assay("simulate", folder / "spring", "--input", folder / "inputs.csv", "--csv", folder / "outputs.csv")
    own = pd.read_csv(folder / "outputs.csv")
    signals = inputs[["time", "force"]].to_records(index=False)
    theirs = fmpy.simulate_fmu(file, stop_time=10, output_interval=0.01, input=signals, start_values={"stiffness": 7})
    show("Largest difference from FMPy", [{name: np.abs(own[name] - theirs[name]).max() for name in own.columns}])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fmu(Path(scratch))
        monitor(Path(scratch))
