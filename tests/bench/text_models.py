"""Compares tokens, scores and speed with Hugging Face's libraries, on GoEmotions' test set and downloaded models."""

import json
import os
import shutil
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import torch
import transformers
from digits import data_folder
from huggingface_hub import snapshot_download
from product import assay, show

CLASSIFIER = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
TOKENIZERS = ["FacebookAI/roberta-base", "google-bert/bert-base-cased", "google-bert/bert-base-uncased"]
TIMED = 512


def predictions(model: Path, texts: list[str], project: Path) -> tuple[pd.DataFrame, float]:
    project.mkdir()
    (project / "texts.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    (project / "assay.toml").write_text(f"[subject]\nmodel = '{model}'\nclasses = ['negative', 'positive']\n")
    (project / "glossary.toml").touch()
    (project / "requirements.snl").touch()
    call = assay("predict", project, "--data", project / "texts.jsonl", "--csv", project / "out.csv")
    return pd.read_csv(project / "out.csv"), call.reply["model_seconds"]


def peer(model: Path, texts: list[str], batch: int, by_length: bool = True) -> tuple[np.ndarray, float]:
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    network = transformers.AutoModelForSequenceClassification.from_pretrained(model).eval()
    start = time.perf_counter()
    order = np.argsort([len(ids) for ids in tokenizer(texts).input_ids]) if by_length else np.arange(len(texts))
    scores = np.empty((len(texts), 2))
    with torch.inference_mode():
        for part in np.array_split(order, len(texts) // batch):
            scores[part] = network(**tokenizer([texts[at] for at in part], padding=True, return_tensors="pt")).logits
    return scores, time.perf_counter() - start


def small_twin(name: str, folder: Path) -> Path:
    """The real tokenizer, with a small random classifier of its architecture."""
    files = ["config.json", "tokenizer*.json", "vocab.*", "merges.txt"]
    shutil.copytree(snapshot_download(name, allow_patterns=files), folder)
    config = transformers.AutoConfig.from_pretrained(folder)
    small = {"dim": 48, "hidden_dim": 64} if name == CLASSIFIER else {"hidden_size": 48, "intermediate_size": 64}
    config.update({"num_hidden_layers": 2, "initializer_range": 0.3, **small})
    transformers.AutoModelForSequenceClassification.from_config(config).save_pretrained(folder)
    return folder


def main(folder: Path) -> None:
    torch.set_num_threads(len(os.sched_getaffinity(0)))
    lines = (data_folder() / "text" / "goemotions" / "test.tsv").read_text().split("\n")
    texts = [line.split("\t")[0] for line in lines if line]
    rows = []
    for at, name in enumerate([CLASSIFIER, *TOKENIZERS]):
        model = small_twin(name, folder / f"model{at}")
        ours, _ = predictions(model, texts, folder / f"project{at}")
        theirs = [" ".join(map(str, ids)) for ids in transformers.AutoTokenizer.from_pretrained(model)(texts).input_ids]
        error = np.abs(ours.filter(like="score_").to_numpy() - peer(model, texts, 64)[0]).max()
        rows.append({"tokenizer": name, "equal": (ours.tokens == theirs).sum(), "of": len(texts), "error": error})
    show("Tokens, and the scores of a small random classifier", rows)

    model = Path(
        snapshot_download(CLASSIFIER, allow_patterns=["config.json", "tokenizer*", "vocab.txt", "*.safetensors"])
    )
    ours, seconds = predictions(model, texts[:TIMED], folder / "real")
    rows = []
    for batch, by_length in [(32, False), (32, True), (64, True)]:
        scores, taken = peer(model, texts[:TIMED], batch, by_length)
        error = np.abs(ours.filter(like="score_").to_numpy() - scores).max()
        rows.append(
            {"batch": batch, "by length": by_length, "seconds": taken, "ratio": taken / seconds, "error": error}
        )
    show(f"{CLASSIFIER} in float32 on {TIMED} texts: Assay takes {seconds:.2f} s, and transformers", rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
