"""The inputs and commands that everything.py times."""

import functools
import hashlib
import json
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import numpy as np
import pandas as pd
from digits import data_folder, read_mnist
from huggingface_hub import snapshot_download
from product import assay
from text_models import CLASSIFIER

FORMULA = "always((x > 1) -> eventually[0,100](y > 0))"


@dataclass
class Step:
    name: str
    size: str
    arguments: list[object]
    # Whether it leaves the projects as they were.
    repeats: bool = True


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Workloads:
    def __init__(self, folder: Path, scale: int) -> None:
        self.folder, self.scale = folder, scale
        self.models = data_folder().resolve() / "models"
        self.images, self.labels = folder / "images.npy", folder / "labels.npy"
        folder.mkdir(parents=True)
        pixels, labels = (part[: 6000 * scale] for part in read_mnist("train"))
        np.save(self.images, (pixels[:, 0] * 255).round().byte().numpy())
        np.save(self.labels, labels.numpy())

    def steps(self) -> Iterator[Step]:
        for group in (self.writing, self.on_data, self.on_generated, self.on_simulators, self.on_sequences, self.alone):
            yield from group()

    def example(self, name: str, called: str = "") -> Path:
        assay("example", name, self.folder / (called or name))
        return self.folder / (called or name)

    def written(self, name: str, lines: list[str]) -> Path:
        (self.folder / name).write_text("\n".join(lines) + "\n")
        return self.folder / name

    def writing(self) -> Iterator[Step]:
        project = self.folder / "written"
        yield Step("example", "The same at both", ["example", "digits", project], False)
        sentence = "If the digit is a {0} and is thin or thick, then the model shall label it as {0}."
        rows = [f'N{at},"{sentence.format(at % 10)}"' for at in range(100 * self.scale)]
        yield Step("import", "100 requirements", ["import", project, self.written("in.csv", ["id,text", *rows])], False)
        yield Step("check", "100 requirements", ["check", project])

    def on_data(self) -> Iterator[Step]:
        project, count, size = self.folder / "data", 6000 * self.scale, "6,000 digits"
        model = self.models / "digits" / "cnn-healthy.onnx"
        given = ["--data", self.images, "--labels", self.labels]
        sentence = "The model shall label it correctly."
        yield Step("init", size, ["init", project, "--model", model, *given, "--require", sentence], False)
        table = ["--csv", self.folder / "out.csv"]
        measures = ["--features", "thickness,slant,height"]
        yield Step("label", size, ["label", self.folder / "written", "--data", self.images, *table, *measures])
        yield Step("predict", size, ["predict", project, "--data", self.images, *table])
        yield Step("coverage --data", size, ["coverage", project, *given, "--k", 3])
        yield Step("run --strategy dataset", size, ["run", project, "--tests", count], False)
        with (project / "glossary.toml").open("a") as glossary:
            glossary.write("\n[[feature]]\nname = 'blur'\nchange = 'blur'\n")
        blurred = self.written("blur.snl", ["B: If the blur is at least slight, then " + sentence.lower()])
        for strategy in ("perturb", "mildest"):
            options = ["--strategy", strategy, "--requirements", blurred, "--tests", 1000 * self.scale]
            yield Step(f"run --strategy {strategy}", "1,000 tests", ["run", project, *options])

    def on_generated(self) -> Iterator[Step]:
        project, size, out = self.example("digits", "sampled"), "7,000 tests", self.folder / "out"
        sentences = [
            f"N{at}: If the digit is a {at} and is upright, then the model shall label it correctly."
            for at in range(self.scale)
        ]
        yield Step(
            "train", "One adapter", ["train", project, "--requirements", self.written("new.snl", sentences)], False
        )
        other = self.example("digits")
        yield Step("run --strategy rare", size, ["run", other, "--strategy", "rare", "--tests", 1000 * self.scale])
        yield Step(
            "run --strategy search", "700 tests", ["run", other, "--strategy", "search", "--tests", 100 * self.scale]
        )
        yield Step(
            "run --strategy gaps",
            "From 1,000 digits",
            ["run", other, "--strategy", "gaps", "--tests", 1000 * self.scale],
        )
        yield Step("run --strategy sample", size, ["run", project, "--tests", 1000 * self.scale], False)
        yield Step(
            "replay", size, ["replay", project, "--model", self.models / "digits" / "onnx-zoo-mnist.onnx"], False
        )
        yield Step("compare", size, ["compare", project, 1, 2])
        yield Step("explain", size, ["explain", project])
        yield Step("review", size, ["review", project, "fault", "--tests", "M3:1"])
        yield Step("coverage", size, ["coverage", project, "--k", 3])
        yield Step("quality", size, ["quality", project, "--run", 1], False)
        yield Step("export", size, ["export", project, "--dir", out])
        for ending in ("html", "pdf", "xml"):
            yield Step(
                f"report .{ending}", size, ["report", project, "--run", 1, "--out", out.with_suffix("." + ending)]
            )
        yield Step("freeze", size, ["freeze", project, "--run", 1, "--out", out.with_suffix(".suite")], False)
        yield Step("run --baseline", size, ["run", other, "--baseline", out.with_suffix(".suite")], False)
        yield Step("prune", "Those runs", ["prune", other, "--keep", 1], False)

    def on_simulators(self) -> Iterator[Step]:
        size, tests = "1,000 simulations", ["--tests", 1000 * self.scale, "--fresh"]
        for strategy in ("random", "nsga2", "nsga2-dt", "search"):
            project = self.example("aeb", "aeb" if strategy == "search" else strategy)
            yield Step(
                f"run aeb --strategy {strategy}",
                size,
                ["run", project, "--only", "AEB1", "--strategy", strategy, *tests],
                strategy != "search",
            )
        yield Step("explain aeb", size, ["explain", project], False)
        yield Step("report aeb", size, ["report", project, "--out", self.folder / "aeb.html"])
        yield Step(
            "run tank",
            size + " in Python",
            ["run", self.example("tank"), "--only", "Overflow", "--strategy", "random", *tests],
        )
        options = ["--only", "AEB1", "--strategies", "random,nsga2", "--tests", 200, "--seeds", 2 * self.scale]
        yield Step("experiment", "Two strategies, two seeds", ["experiment", self.example("aeb", "tried"), *options])
        times = np.arange(5001 * self.scale) / 100
        pd.DataFrame({"time": times, "throttle": 50 + 40 * np.sin(times), "brake": 0}).to_csv(
            self.folder / "u.csv", index=False
        )
        yield Step(
            "simulate",
            "5,000 samples",
            ["simulate", self.example("arch-at"), "--input", self.folder / "u.csv", "--csv", self.folder / "y.csv"],
        )
        noise = np.random.default_rng(0).normal(size=(100_000 * self.scale, 2))
        pd.DataFrame(noise, columns=["x", "y"]).to_csv(self.folder / "trace.csv", index_label="time")
        yield Step(
            "monitor", "100,000 samples", ["monitor", self.folder / "trace.csv", "--formula", FORMULA, "--cut-off"]
        )

    def on_sequences(self) -> Iterator[Step]:
        project, size = self.folder / "recurrent", "6,000 digits, LSTM"
        model = self.models / "recurrent" / "lstm.onnx"
        assay("init", project, "--model", model, "--data", self.images, "--labels", self.labels)
        yield Step("states --quick", size, ["states", project, "--states", 25, "--quick"])
        yield Step("states", size, ["states", project], False)
        yield Step("state-coverage", size, ["state-coverage", project])
        yield Step("risk", size, ["risk", project, "--data", self.images])
        yield Step(
            "unroll",
            "600 digits",
            [
                "unroll",
                project,
                "--data",
                self.images,
                "--first",
                600 * self.scale,
                "--out",
                self.folder / "states.safetensors",
            ],
        )
        stream = self.written(
            "stream.jsonl", [json.dumps(digit.tolist()) for digit in np.load(self.images)[: 600 * self.scale]]
        )
        yield Step("score", "600 digits", ["score", project, "<", stream])
        yield Step(
            "run --strategy states",
            "1,000 tests",
            ["run", project, "--strategy", "states", "--only", "R1", "--tests", 1000 * self.scale],
            False,
        )
        comments = (data_folder() / "text" / "goemotions" / "test.tsv").read_text().split("\n")[: 100 * self.scale]
        self.texts = [line.split("\t")[0] for line in comments]
        self.classifier = Path(
            snapshot_download(CLASSIFIER, allow_patterns=["config.json", "tokenizer*", "vocab.txt", "*.safetensors"])
        )
        texts = self.written("texts.jsonl", [json.dumps({"text": text}) for text in self.texts])
        assay("init", self.folder / "text", "--model", self.classifier, "--data", texts)
        yield Step(
            "predict texts",
            "100 comments, DistilBERT",
            ["predict", self.folder / "text", "--data", texts, "--csv", self.folder / "out.csv"],
        )

    def alone(self) -> Iterator[Step]:
        model = self.written("model.txt", [f"P{at}: a, b, c, d" for at in range(10 * self.scale)])
        yield Step("cover", "10 parameters", ["cover", model])
        yield Step("render", "200 frames", ["render", self.folder / "frames", "--count", 200 * self.scale], False)
        treebank = next((data_folder() / "text" / "ud-ewt").glob("*test*")).read_text()
        yield Step("tagger", "2,077 sentences", ["tagger", self.written("test.conllu", [treebank] * self.scale)])
        server = HTTPServer(("127.0.0.1", 0), functools.partial(QuietFiles, directory=self.folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        file = f"file = 'bench-{self.scale}.npy', url = 'http://127.0.0.1:{server.server_port}/images.npy'"
        checksum = hashlib.sha256(self.images.read_bytes()).hexdigest()
        self.written(
            "assay.toml", ["[subject]\nclasses = 10\n[[data]]", f"images = {{ {file}, sha256 = '{checksum}' }}"]
        )
        yield Step("fetch", "4.7 MB on loopback", ["fetch", self.folder], False)
