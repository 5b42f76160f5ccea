"""Real pretrained models beside their own libraries: photographs.py [classifiers] [detector] [text] [stream].

The projects are kept if ASSAY_BENCH_KEEP names a folder for them.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
import pandas as pd
import timm
import torch
import transformers
from digits import data_folder
from huggingface_hub import snapshot_download
from PIL import Image
from product import assay, show
from torch import Tensor, nn
from torchvision.ops import box_iou

SCENES = data_folder().resolve() / "scenes"


def export(repository: str, model: nn.Module, example: Tensor, outputs: list[str], folder: Path) -> Path:
    snapshot_download(repository, local_dir=folder, allow_patterns="*config.json")
    torch.onnx.export(model.eval(), (example,), folder / "model.onnx", output_names=outputs, dynamo=False)
    return folder


def resnet18(folder: Path) -> tuple[Path, nn.Module]:
    model = timm.create_model("resnet18.a1_in1k", pretrained=True)
    return export("timm/resnet18.a1_in1k", model, torch.zeros(1, 3, 224, 224), ["logits"], folder / "resnet18"), model


def first_report(project: Path, model: Path, data: Path) -> None:
    calls = [
        assay("init", project, "--model", model, "--data", data, "--role", "test"),
        assay("run", project),
        assay("report", project, "--out", project / "report.html"),
    ]
    columns = ("id", "verdict", "valid", "failed", "invalid")
    rows = [{name: each[name] for name in columns} for each in calls[1].reply["requirements"]]
    show(f"{model.name}: init, run and report took {[round(call.seconds, 1) for call in calls]} s", rows)


def predictions(project: Path, data: Path) -> pd.DataFrame:
    assay("predict", project, "--data", data, "--csv", project / "said.csv")
    return pd.read_csv(project / "said.csv")


def compare_classifier(project: Path, said: pd.DataFrame, theirs: Tensor) -> None:
    ours = torch.tensor(said.filter(like="score_").to_numpy())
    same = (ours.argmax(1) == theirs.argmax(1)).sum()
    print(f"The library's top-1 on {same} of {len(said)}; logits differ by at most {(ours - theirs).abs().max():.2g}.")
    score, label = theirs.softmax(1).max(1)
    files = [SCENES / name for name in said.input]
    pd.DataFrame({"file": files, "output": label, "score": score})[:5].to_csv(project / "expected.csv", index=False)
    sound = (project / "assay.toml").read_text().replace("[subject]", "[subject]\nexpected_outputs = 'expected.csv'")
    plain = "\n".join(line for line in sound.splitlines() if not line.startswith(("mean", "deviation")))
    swapped = sound.replace("[subject]", "[subject]\nchannel_order = 'bgr'")
    for name, settings in {"swapped channels": swapped, "no normalisation": plain, "as it is": sound}.items():
        (project / "assay.toml").write_text(settings)
        try:
            assay("run", project, "--only", "P1", "--tests", 1)
            print(f"With five expected outputs, {name}: it runs.")
        except RuntimeError as error:
            print(f"With five expected outputs, {name}: {str(error).strip().split('error: ')[-1]}")


def classifiers(folder: Path) -> None:
    small, small_model = resnet18(folder)
    transform = timm.data.create_transform(**timm.data.resolve_data_config({}, model=small_model))
    large_model = transformers.AutoModelForImageClassification.from_pretrained("microsoft/resnet-50")
    large = export("microsoft/resnet-50", large_model, torch.zeros(1, 3, 224, 224), ["logits"], folder / "resnet50")
    processor = transformers.AutoImageProcessor.from_pretrained("microsoft/resnet-50", backend="pil")
    for model, logits in (
        (small, lambda image: small_model.eval()(transform(image)[None])),
        (large, lambda image: large_model.eval()(**processor(image, return_tensors="pt")).logits),
    ):
        project = folder / f"{model.name}-project"
        first_report(project, model, SCENES)
        said = predictions(project, SCENES)
        with torch.inference_mode():
            theirs = torch.cat([logits(Image.open(SCENES / name).convert("RGB")) for name in said.input])
        compare_classifier(project, said, theirs)


def detector(folder: Path) -> None:
    """At the frames' own size, which takes a fifth of the time of DETR's usual one."""
    name, size = "facebook/detr-resnet-50", {"shortest_edge": 380, "longest_edge": 640}
    network = transformers.AutoModelForObjectDetection.from_pretrained(name)
    model = export(
        name,
        network,
        torch.zeros(1, 3, 380, 640),
        ["logits", "boxes", "last_hidden_state", "encoder_hidden_state"],
        folder / "detr",
    )
    project = folder / "detr-project"
    assay("init", project, "--model", model, "--data", SCENES / "carla/coco.json", "--role", "test")
    glossary = (project / "glossary.toml").read_text()
    (project / "glossary.toml").write_text(
        glossary.replace('types = ["vehicle"]', 'types = ["vehicle"]\ndetected_as = ["car", "truck", "bus"]')
    )
    (project / "requirements.snl").write_text((project / "requirements.snl").read_text().replace("# D2", "D2"))
    call = assay("run", project, "--tests", 1000)
    show(
        f"DETR, {call.seconds:.0f} s",
        [{key: each[key] for key in ("sentence", "valid", "failed")} for each in call.reply["requirements"]],
    )
    for region in assay("explain", project).reply["regions"]:
        print(f"{region['sentence']} Fails {region['failed']} of {region['tests']}. {region['detail'] or ''}")

    files = sorted((SCENES / "carla/images").iterdir())[::8]
    pd.DataFrame({"file": files}).to_csv(folder / "frames.csv", index=False)
    processor = transformers.AutoImageProcessor.from_pretrained(name, size=size)
    counts, overlaps = [0, 0], []
    for file, text in zip(files, predictions(project, folder / "frames.csv").boxes.fillna(""), strict=True):
        with torch.inference_mode():
            raw = network.eval()(**processor(Image.open(file), return_tensors="pt"))
        theirs = processor.post_process_object_detection(raw, 0.5)[0]
        rows = [part.rsplit(" ", 5) for part in text.split("; ") if part]
        ours = [(row[0], [float(number) for number in row[2:]]) for row in rows if float(row[1]) > 0.5]
        counts = [counts[0] + len(ours), counts[1] + len(theirs["boxes"])]
        for label, box in zip(theirs["labels"], theirs["boxes"].clamp(0, 1), strict=True):
            alike = [own for said, own in ours if said == network.config.id2label[label.item()]]
            overlaps.append(box_iou(box[None], torch.tensor(alike)).max().item() if alike else 0)
    print(f"On {len(files)} frames: {counts[0]} boxes, the library {counts[1]}; least overlap {min(overlaps):.4f}.")


def text(folder: Path) -> None:
    """Reviews' sentiment, on the sentences of the English Web Treebank, which have no labels."""
    name = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
    snapshot_download(
        name,
        local_dir=folder / "sst2",
        allow_patterns=["*.json", "vocab.txt", "model.safetensors"],
        ignore_patterns="onnx/*",
    )
    lines = next((data_folder() / "text/ud-ewt").glob("*test*")).read_text().splitlines()
    sentences = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    pd.DataFrame({"text": sentences}).to_csv(folder / "sentences.csv", index=False)
    first_report(folder / "sst2-project", folder / "sst2", folder / "sentences.csv")


def stream(folder: Path) -> None:
    count = 20_000
    model, _ = resnet18(folder)
    photographs = [Image.open(file).convert("RGB").resize((400, 250)) for file in SCENES.rglob("*.jpg")]
    (folder / "many/0").mkdir(parents=True)
    for at in range(count):
        left = at // len(photographs) * 4
        photographs[at % len(photographs)].crop((left, 0, left + 224, 224)).save(
            folder / f"many/0/{at}.jpg", quality=90
        )
    project = folder / "stream"
    assay("init", project, "--model", model, "--data", folder / "many", "--role", "test")
    (project / "requirements.snl").write_text("A: The model shall label it correctly.")

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model / "model.onnx", options)
    feed = {session.get_inputs()[0].name: np.random.default_rng(0).normal(size=(1, 3, 224, 224)).astype(np.float32)}
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        start = time.perf_counter()
        list(pool.map(lambda _: session.run(None, feed), range(2000)))
        alone = 2000 / (time.perf_counter() - start)
    start, megabytes = time.perf_counter(), 0.0
    command = [os.environ["ASSAY_PROGRAM"], "run", str(project), "--tests", str(count)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            megabytes = int(peak[1]) / 1024 if peak else megabytes
            time.sleep(0.2)
    seconds = time.perf_counter() - start
    print(f"{count / seconds:.1f} photographs a second in {megabytes:.0f} MB; the model alone {alone:.1f}.")


PARTS = {"classifiers": classifiers, "detector": detector, "text": text, "stream": stream}
with tempfile.TemporaryDirectory() as scratch:
    for part in sys.argv[1:] or PARTS:
        PARTS[part](Path(os.environ.get("ASSAY_BENCH_KEEP", scratch)))
