"""Emotion data as lists of texts and labels, and the training of very small transformers on it."""

import json
from pathlib import Path

import torch
import transformers
from digits import data_folder
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

Examples = list[tuple[str, str]]
LONGEST = 64
# The subject, then its references: a kind of model and the size of its vocabulary.
CAST = {
    "model": ("distilbert", 3000),
    "bert": ("bert", 6000),
    "roberta": ("roberta", 6000),
    "distilbert": ("distilbert", 8000),
}


def read_goemotions(part: str) -> Examples:
    """The comments whose labels all fall under one of Ekman's emotions, or are neutral. Disgust is left out."""
    folder = data_folder() / "text" / "goemotions"
    names = (folder / "labels.txt").read_text().split()
    ekman = {
        name: group
        for group, members in json.loads((folder / "ekman_mapping.json").read_text()).items()
        for name in members
    }
    rows = [line.split("\t") for line in (folder / f"{part}.tsv").read_text().split("\n") if line]
    grouped = [
        (text, {ekman.get(names[int(label)], "neutral") for label in labels.split(",")}) for text, labels, _ in rows
    ]
    return [(text, min(groups)) for text, groups in grouped if len(groups) == 1 and "disgust" not in groups]


def read_carer(part: str) -> Examples:
    lines = (data_folder() / "text" / "carer" / f"{part}.txt").read_text().splitlines()
    return [(text, label) for text, _, label in (line.rpartition(";") for line in lines)]


def train_tokenizer(kind: str, size: int, texts: list[str]) -> Tokenizer:
    if kind == "roberta":
        tokenizer = Tokenizer(models.BPE())
        tokenizer.normalizer = normalizers.Lowercase()
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=True)
        alphabet = pre_tokenizers.ByteLevel.alphabet()
        trainer = trainers.BpeTrainer(
            vocab_size=size, special_tokens=["<pad>", "<s>", "</s>"], initial_alphabet=alphabet, show_progress=False
        )
        tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 1))
    else:
        tokenizer = Tokenizer(models.WordPiece(unk_token="[UNK]"))
        tokenizer.normalizer = normalizers.BertNormalizer()
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        trainer = trainers.WordPieceTrainer(
            vocab_size=size, special_tokens=["[PAD]", "[CLS]", "[SEP]", "[UNK]"], limit_alphabet=90, show_progress=False
        )
        tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    tokenizer.train_from_iterator(texts, trainer)
    return tokenizer


def train_model(kind: str, size: int, examples: Examples, held_out: Examples, folder: Path, steps: int) -> float:
    """Writes a Hugging Face folder, and gives the accuracy on the held-out examples."""
    classes = sorted({label for _, label in examples})
    tokenizer = train_tokenizer(kind, size, [text for text, _ in examples])
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    shape = (
        {"hidden_dim": 64, "attention_dropout": 0}
        if kind == "distilbert"
        else {"intermediate_size": 64, "attention_probs_dropout_prob": 0}
    )
    config = transformers.AutoConfig.for_model(
        kind, vocab_size=tokenizer.get_vocab_size(), hidden_size=32, num_hidden_layers=2, num_attention_heads=2,
        max_position_embeddings=LONGEST + 2, pad_token_id=0, id2label=dict(enumerate(classes)), **shape,
    )  # fmt: skip
    model = transformers.AutoModelForSequenceClassification.from_config(config)

    def batches(chosen: Examples) -> list[dict[str, torch.Tensor]]:
        rows = sorted(
            ((tokenizer.encode(text).ids[:LONGEST], classes.index(label)) for text, label in chosen),
            key=lambda row: len(row[0]),
        )
        parts = [rows[first : first + 64] for first in range(0, len(rows), 64)]
        padded = [torch.nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in part], True) for part in parts]
        return [
            {"ids": ids, "labels": torch.tensor([label for _, label in part])}
            for ids, part in zip(padded, parts, strict=True)
        ]

    training = batches(examples)
    # Rare emotions count more, as tests ask for all of them alike.
    weights = torch.cat([batch["labels"] for batch in training]).bincount().float().rsqrt()
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=steps)
    for position in torch.cat([torch.randperm(len(training)) for _ in range(steps // len(training) + 1)])[:steps]:
        ids, labels = training[position].values()
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(model(ids, attention_mask=ids > 0).logits, labels, weights).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    model.eval()
    right = sum(
        int((model(b["ids"], attention_mask=b["ids"] > 0).logits.argmax(1) == b["labels"]).sum())
        for b in batches(held_out)
    )
    model.half().save_pretrained(folder)
    return right / len(held_out)


def train_cast(examples: Examples, held_out: Examples, project: Path, steps: int) -> None:
    for seed, (name, (kind, size)) in enumerate(CAST.items()):
        torch.manual_seed(seed)
        folder = project / (name if name == "model" else f"references/{name}")
        accuracy = train_model(kind, size, examples, held_out, folder, steps)
        print(f"{name}: {accuracy:.3f} of {len(held_out)} held-out texts", flush=True)


if __name__ == "__main__":
    train_cast(
        read_goemotions("train"),
        read_goemotions("test"),
        Path(__file__).parents[2] / "resources/examples/emotions",
        1900,
    )
