"""Fills the gaps of 200 CARER tweets and of 1,000 test digits.

Usage: gaps.py [ENDPOINT]. With an endpoint, it measures only what that language model reaches without the grammar.
The models trained on CARER stay in the cache, as its licence is for research.
"""

import os
import random
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import pandas as pd
from digits import predict, read_mnist
from emotions import CAST, read_carer, train_cast
from judge import load_judge
from product import assay, exported, show

CACHE = Path(os.environ["ASSAY_BENCH_CACHE"])


def carer_project(project: Path, subset: int, more: str) -> None:
    cast = CACHE / "carer"
    if not (cast / "references" / list(CAST)[-1] / "model.safetensors").exists():
        train_cast(read_carer("train"), read_carer("test"), cast, 900)
    assay("example", "emotions", project)
    tweets = read_carer("test")
    classes = sorted({label for _, label in tweets})
    (project / "tweets.txt").write_text("".join(f"{t};{c}\n" for t, c in random.Random(subset).sample(tweets, 200)))
    (project / "requirements.snl").write_text("All: The model shall label it correctly.")
    references = "".join(f"[[reference]]\nmodel = '{folder}'\n" for folder in sorted((cast / "references").iterdir()))
    (project / "assay.toml").write_text(
        f"[subject]\nmodel = '{cast}/model'\nclasses = {classes}\n{references}"
        f"[[data]]\nrole = 'test'\ntexts = 'tweets.txt'\n{more}"
    )


def fill_tweets(project: Path, subset: int, k: int, more: str = "") -> dict[str, Any]:
    carer_project(project, subset, more)
    call = assay("run", project, "--strategy", "gaps", "--k", k, "--seed", subset)
    cells = assay("coverage", project).reply
    before, filling = cells["before"], cells["filling"]
    assay("export", project, "--dir", project / "export")
    sentences = pd.read_csv(project / "export" / "tests.csv").text[before["inputs"] :]
    print(*sentences.sample(min(3, len(sentences)), random_state=0), sep="\n")
    shutil.rmtree(project)
    judged = before["inputs"] + filling["inputs"] - filling["disputed"]
    return {
        "k": k,
        "before": before["covered"] / cells["feasible"],
        "after": cells["covered"] / cells["feasible"],
        "missing": cells["feasible"] - before["covered"],
        "sentences": filling["inputs"],
        "most words": sentences.str.split().str.len().max(),
        "accuracy before": before["pass_rate"],
        "after filling": 1 - (before["failed"] + filling["failed"]) / judged,
        "on new": filling["pass_rate"],
        "disputed": filling["disputed"] / max(filling["inputs"], 1),
        "seconds": call.seconds,
    }


def fill_digits(project: Path) -> None:
    assay("example", "digits", project)
    (project / "requirements.snl").write_text("All: The model shall label it correctly.")
    call = assay("run", project, "--strategy", "gaps", "--tests", 1000, "--seed", 2027)
    cells = assay("coverage", project).reply
    tests, images = exported(project)
    start = cells["before"]["inputs"]
    judge = load_judge(CACHE / "judge.pt", *read_mnist("train"))
    confirmed = (predict(judge, images[start:]).numpy() == tests.digit[start:]).mean()
    print(
        f"\nDigits: from {cells['before']['covered']} to {cells['covered']} of {cells['feasible']} cells, with "
        f"{cells['filling']['inputs']} images in {call.seconds:.1f} s; the judge confirms {confirmed:.1%}. Empty:",
        *cells["missing"],
        sep="\n",
    )


def main(project: Path, endpoint: str) -> None:
    if endpoint:
        more = f"[sentences]\nendpoint = '{endpoint}'\nmodel = 'local'\ngrammar = false\n"
        show("The language model alone", [fill_tweets(project, 0, k, more) for k in (2, 3)])
        return
    show("Five subsets of CARER", [fill_tweets(project, subset, k) for k in (2, 3) for subset in range(5)])
    fill_digits(project)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch) / "project", sys.argv[1] if len(sys.argv) > 1 else "")
