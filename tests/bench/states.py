"""Rebuilds DeepCover's tables 2 to 7 beside its figures, and measures what Assay adds to them."""

import tempfile
from pathlib import Path
from typing import Any

from digits import data_folder
from product import assay, show

MODELS = data_folder().resolve() / "models" / "recurrent"
METHODS = {"DeepStellar": "pca", "DeepStellar-LDA": "lda", "DeepCover": "kmeans"}
# By data, cell and method: Purity, Richness, Goodness, Scale and states, from tables 2 and 3.
PAPER: dict[tuple[str, str], list[tuple[float, ...]]] = {
    ("mnist", "lstm"): [(76, 163, 10.7, 36.8, 655), (90, 540, 183.6, 11, 496), (93, 2500, 1236.7, 2.4, 25)],
    ("mnist", "rnn"): [(49, 4285, 3.4, 1.4, 21), (81, 1225, 147.6, 4.9, 54), (94, 833, 489, 7.2, 100)],
    ("mnist", "gru"): [(19, 15000, 0, 0.4, 7), (78, 2143, 153, 2.8, 61), (97, 3000, 2267.6, 2, 25)],
    ("speech", "lstm"): [(99, 1.4, 1.2, 561, 187660), (89, 52, 16.5, 16, 521), (93, 256, 129, 3.1, 25)],
    ("speech", "gru"): [(36, 1280, 0.05, 0.6, 14), (99, 31, 26.8, 26, 1324), (98, 427, 337, 2, 15)],
}
# For DeepStellar and DeepCover: a letter for each criterion, from tables 4 and 5, and the AUC of table 6.
PAPER_STUDY = {
    ("mnist", "lstm"): [("yyyyynynyyy", 0.83), ("yynyynnnyyy", 0.92)],
    ("mnist", "rnn"): [("yynyyynyyyy", 0.79), ("yyyyynnnyyy", 0.87)],
    ("mnist", "gru"): [("yynyynnnyyy", 0.80), ("yyyyyynnyyy", 0.90)],
    ("speech", "lstm"): [("yyyyynynyyy", 0.85), ("yynyyyynyyy", 0.92)],
    ("speech", "gru"): [("ynyyynynnyy", 0.87), ("yyyyyyyyyyy", 0.93)],
}
PAPER_IMPORTANCES = {"FSSR": 0.777, "CFS": 0.134, "NT": 0.050, "TPM": 0.019, "NS": 0.013, "TP": 0.006}

Study = dict[str, Any]


def figures(study: Study) -> str:
    return "{:.0f} / {richness:.0f} / {goodness:.0f} / {scale:.3g} / {states}".format(100 * study["purity"], **study)


def findings(study: Study) -> str:
    return "".join("-" if p is None else "y" if p < 0.05 else "n" for p in (c["p_value"] for c in study["criteria"]))


def paper_tables(projects: dict[str, Path]) -> None:
    machines, criteria, importances = [], [], [{"model": "paper"} | PAPER_IMPORTANCES]
    for (data, cell), published in PAPER.items():
        studies = []
        for (name, method), theirs in zip(METHODS.items(), published, strict=True):
            size = ["--states", theirs[-1]] if method == "kmeans" else []
            model = MODELS / f"deepcover_{cell}_{data}.safetensors"
            studies.append(assay("states", projects[data], "--model", model, "--method", method, *size).reply)
            row = {"data": data, "cell": cell, "method": name}
            machines.append(row | {"ours": figures(studies[-1]), "paper": " / ".join(map(str, theirs))})
        for study, (letters, auc) in zip(studies[::2], PAPER_STUDY[data, cell], strict=True):
            scores = {key: study["auc"][key] for key in ("tree", "confidence", "best")}
            row = {"data": data, "cell": cell, "method": study["method"], "ours": findings(study), "paper": letters}
            criteria.append(row | {"paper's AUC": auc} | scores)
        importances.append({"model": f"{data} {cell}"} | studies[-1]["importances"])
    show("Tables 2 and 3, on the authors' weights: Purity / Richness / Goodness / Scale / states", machines)
    show("Tables 4 to 6: whether each criterion matters (- if no input reaches it), and held-out AUCs", criteria)
    show("Table 7: importances in the tree", importances)


def chosen_machines(projects: dict[str, Path]) -> None:
    rows = []
    models = [("mnist", MODELS / f"{cell}.onnx") for cell in ("lstm", "rnn", "gru")]
    for data, model in [*models, *((data, project / "model.onnx") for data, project in projects.items())]:
        study = assay("states", projects[data], "--model", model).reply
        plain = max((size for size in study["sizes"] if size["method"] == "kmeans"), key=lambda size: size["goodness"])
        auc, untransformed = study["auc"], study["plain_auc"]
        rows.append(
            {"model": f"{data} {model.name}", "chosen": f"{study['method']} {figures(study)}", "kmeans": figures(plain)}
            | {key: auc[key] for key in ("tree", "confidence", "best")}
            | {"error left": (1 - auc["best"]) / (1 - auc["confidence"])}
            | {f"plain {key}": untransformed[key] for key in ("confidence", "best", "errors")}
        )
    show("The machine that Assay chooses, the best of plain k-means, and held-out AUCs", rows)


def strategies(projects: dict[str, Path]) -> None:
    rows = []
    for data, project in projects.items():
        assay("states", project, "--states", 25, "--quick")
        (project / "all.snl").write_text("All: The model shall label it correctly.")
        for strategy in ["dataset", "states"] + (["sample"] if data == "mnist" else []):
            run = assay("run", project, "--requirements", project / "all.snl", "--strategy", strategy, "--seed", 2027)
            found = assay("state-coverage", project, "--run", run.reply["run"], "--select", project / "few.csv").reply
            rows.append(
                {"data": data, "strategy": strategy, "failed": run.reply["requirements"][0]["failed"]}
                | {name: found["criteria"][name] for name in ("BasicLFSCov", "WeightedLFSCov", "BasicTCov", "OutSCov")}
                | {"small suite": found["selected"]}
            )
    show("Coverage of 25 states by 1,000 valid tests", rows)


with tempfile.TemporaryDirectory() as scratch:
    examples = {"mnist": Path(scratch) / "digits-rnn", "speech": Path(scratch) / "speech"}
    for folder in examples.values():
        assay("example", folder.name, folder)
    paper_tables(examples)
    chosen_machines(examples)
    strategies(examples)
