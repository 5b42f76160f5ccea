"""Real models as labelers of the CARLA frames, against their boxes: a vision-language model, and heads on a ResNet.

The vision-language model is SmolVLM-256M-Instruct, which this script serves on loopback with `transformers serve`.
"""

import json
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd
import timm
import torch
from digits import data_folder
from huggingface_hub import snapshot_download
from product import assay, show

THINGS = {
    "vehicle": "Is there a car or a truck in the image?",
    "traffic_light": "Is there a traffic light in the image?",
}


def write_project(folder: Path, labeler: str) -> None:
    carla = data_folder().resolve() / "scenes/carla"
    coco = json.loads((carla / "coco.json").read_text())
    names = {each["id"]: each["name"] for each in coco["categories"]}
    marked = {(box["image_id"], names[box["category_id"]]) for box in coco["annotations"]}
    rows = [
        {"file": carla / image["file_name"], **{thing: (image["id"], thing) in marked for thing in THINGS}}
        for image in coco["images"]
    ]
    folder.mkdir()
    pd.DataFrame(rows).to_csv(folder / "frames.csv", index=False)
    (folder / "requirements.snl").touch()
    (folder / "glossary.toml").write_text(
        "".join(f"[[feature]]\nname = '{thing}'\nquestion = '{question}'\n" for thing, question in THINGS.items())
    )
    (folder / "assay.toml").write_text(
        "[subject]\nclasses = 2\n[images]\nwidth = 320\nheight = 190\nchannels = 3\n"
        f"[[data]]\nrole = 'train'\nimages = 'frames.csv'\n[labeler]\n{labeler}\n"
    )


def ask_model(folder: Path) -> None:
    model = folder / "model"
    snapshot_download("HuggingFaceTB/SmolVLM-256M-Instruct", local_dir=model, ignore_patterns="onnx/*")
    # One tile of 512 pixels, and not seventeen.
    settings = model / "preprocessor_config.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"do_image_splitting": False}))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    serve = [Path(sys.executable).with_name("transformers"), "serve", model, "--host", "127.0.0.1", "--port", port]
    write_project(folder / "asked", f"endpoint = 'http://127.0.0.1:{port}/v1'\nmodel = '{model}'\nretries = 8")
    with subprocess.Popen(list(map(str, serve)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            label = ["label", folder / "asked", "--data", folder / "asked/frames.csv", "--csv", folder / "out.csv"]
            call = assay(*label, "--jobs", 1)
        finally:
            server.terminate()
    again = assay(*label)
    show(f"SmolVLM, {call.seconds:.0f} s; from the cache {again.seconds:.1f} s", call.reply["agreement"])


def train_heads(folder: Path) -> None:
    project = folder / "heads"
    write_project(project, "backbone = 'backbone.onnx'\n[generator]\ncommand = ['unused']\ntraining_steps = 0")
    backbone = timm.create_model("resnet18.a1_in1k", pretrained=True, num_classes=0).eval()
    torch.onnx.export(backbone, (torch.zeros(1, 3, 190, 320),), project / "backbone.onnx", dynamo=False)
    table = pd.read_csv(project / "frames.csv").sample(frac=1, random_state=0)
    held_out = table[:80]
    table[80:].to_csv(project / "frames.csv", index=False)
    held_out.file.to_csv(project / "new.csv", index=False)
    start = time.perf_counter()
    assay("train", project)
    seconds = time.perf_counter() - start
    assay("label", project, "--data", project / "new.csv", "--csv", project / "out.csv")
    said = pd.read_csv(project / "out.csv")
    rows = []
    for thing in THINGS:
        truth, sure = held_out[thing].to_numpy(), said[f"{thing}_term"].notna()
        right = (said[thing] == thing) == truth
        share = max(truth.mean(), 1 - truth.mean())
        rows.append(
            {
                "feature": thing,
                "commoner": share,
                "right": right.mean(),
                "sure": sure.mean(),
                "then right": right[sure].mean(),
            }
        )
    show(f"Heads on ResNet-18, trained in {seconds:.0f} s on 177 frames", rows)


with tempfile.TemporaryDirectory() as name:
    train_heads(Path(name))
    ask_model(Path(name))
