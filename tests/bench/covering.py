"""Times `cover` on the standard pairwise cases and on a constrained model, and `coverage` on a million rows."""

import itertools
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from product import assay, show

# The values of each parameter, then PICT's published size and the best that its page lists.
CASES = {
    "3^4": ([3] * 4, 9, 9),
    "3^13": ([3] * 13, 18, 15),
    "4^15 3^17 2^29": ([4] * 15 + [3] * 17 + [2] * 29, 37, 29),
    "4^1 3^39 2^35": ([4] + [3] * 39 + [2] * 35, 27, 21),
    "2^100": ([2] * 100, 15, 10),
    "10^20": ([10] * 20, 210, 180),
}
Ban = tuple[int, int, int, int]


def cover(file: Path, sizes: list[int], bans: list[Ban]) -> dict[str, float]:
    """Checks the array: it breaks no ban, and holds as many pairs as are said to be feasible."""
    lines = [f"P{at}: {', '.join(map(str, range(size)))}" for at, size in enumerate(sizes)]
    file.write_text("\n".join(lines + [f"IF [P{a}] = {x} THEN [P{b}] <> {y};" for a, x, b, y in bans]))
    call = assay("cover", file)
    rows = np.array(call.reply["rows"], dtype=int)
    pairs = sum(len(np.unique(rows[:, pair], axis=0)) for pair in itertools.combinations(range(len(sizes)), 2))
    assert pairs == call.reply["feasible"] and (bans or call.reply["infeasible"] == 0)
    assert not any(((rows[:, a] == x) & (rows[:, b] == y)).any() for a, x, b, y in bans)
    return {"rows": len(rows), "seconds": call.seconds}


def million_rows(project: Path, random: np.random.Generator) -> None:
    terms = ["a", "b", "c", "d", "e"]
    assay("example", "digits", project)
    (project / "assay.toml").write_text("[subject]\nmodel = 'model.onnx'\nclasses = 10\n")
    (project / "requirements.snl").write_text("")
    (project / "glossary.toml").write_text(
        "".join(f"[[feature]]\nname = 'f{at}'\nphrases = ['has f{at} {{}}']\nterms = {terms}\n" for at in range(20))
    )
    values = random.choice(5, (1_000_000, 20), p=[0.6, 0.3, 0.08, 0.015, 0.005])
    pd.DataFrame(np.array(terms)[values]).add_prefix("f").to_csv(project / "rows.csv", index=False)
    call = assay("coverage", project, "--data", project / "rows.csv", "--k", 3)
    columns = values.T.astype(np.uint8, order="C")
    expected = sum(np.count_nonzero(np.bincount(a * 25 + b * 5 + c)) for a, b, c in itertools.combinations(columns, 3))
    print(f"\nA million rows: {call.reply['covered']} cells (NumPy: {expected}) in {call.seconds:.2f} s, with reading")


def main(folder: Path) -> None:
    file = folder / "model.txt"
    rows = [{"case": name, "PICT": c[1], "best": c[2], **cover(file, c[0], [])} for name, c in CASES.items()]
    random = np.random.default_rng(2027)
    sizes = random.integers(2, 7, 50).tolist()
    pairs = [random.choice(50, 2, replace=False) for _ in range(100)]
    bans = [(a, int(random.integers(sizes[a])), b, int(random.integers(sizes[b]))) for a, b in pairs]
    show("Pairwise arrays", [*rows, {"case": "50 parameters, 100 constraints", **cover(file, sizes, bans)}])
    million_rows(folder / "project", random)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
