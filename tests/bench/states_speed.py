"""Times extraction and error scoring beside PyTorch and scikit-learn, on the same cores and data in memory."""

import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from digits import data_folder, read_mnist
from product import assay, show
from sklearn.cluster import KMeans
from torch import Tensor

MODELS = data_folder().resolve() / "models" / "recurrent"
STATES, REPEATS, BATCH = 25, 5, 256
torch.set_grad_enabled(False)
digits = read_mnist("train")[0][:, 0]


def median_seconds(work: Callable[[], object], repeats: int = REPEATS) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(repeats))


class Peer:
    def __init__(self, cell: str) -> None:
        self.scripted = torch.jit.load(MODELS / f"{cell}.pt")  # type: ignore[no-untyped-call]
        self.layer = getattr(torch.nn, cell.upper())(28, 64, batch_first=True)
        self.layer.load_state_dict(self.scripted.rnn.state_dict())
        self.memory = torch.nn.LSTMCell(28, 64) if cell == "lstm" else None
        if self.memory:
            self.memory.load_state_dict({name[:-3]: value for name, value in self.layer.state_dict().items()})
        self.inertia = 0.0

    def infer(self, batch: int) -> None:
        for part in digits.split(batch):
            self.scripted(part)

    def states(self, batch: Tensor) -> Tensor:
        """nn.LSTM keeps only the last c, so its cell is stepped."""
        if not self.memory:
            hidden: Tensor = self.layer(batch)[0]
            return hidden
        state, steps = None, []
        for row in batch.unbind(1):
            state = self.memory(row, state)
            steps.append(torch.cat(state, 1))
        return torch.stack(steps, 1)

    def vectors(self) -> Tensor:
        result = torch.empty(len(digits), 28, 128 if self.memory else 64)
        for part, place in zip(digits.split(BATCH), result.split(BATCH), strict=True):
            place.copy_(self.states(part))
        return result.flatten(0, 1)

    def extract(self, sample: int | None) -> None:
        """Scaling and clustering see the sample, and every vector gets its state."""
        vectors = self.vectors()
        seen = vectors if sample is None else vectors[torch.randint(len(vectors), (sample,))]
        mean, deviation = seen.mean(0), seen.std(0)
        vectors.sub_(mean).div_(deviation)
        means = KMeans(STATES, n_init=1, copy_x=False, random_state=0)
        if sample is None:
            self.inertia = means.fit(vectors.numpy()).inertia_ / len(vectors)
        else:
            means.fit(seen.sub_(mean).div_(deviation).numpy()).predict(vectors.numpy())

    def inertia_of(self, machine: Path) -> float:
        """Of Assay's centres, on the peer's vectors and in its scaling."""
        regions = json.loads(machine.read_text())["study"]["machine"]["regions"]
        centres = torch.tensor(regions["centres"]).view(STATES, -1) / torch.tensor(regions["scale"])
        vectors = self.vectors()
        deviation = vectors.std(0)
        centres = (centres + torch.tensor(regions["mean"])) / deviation
        parts = (torch.cdist(part / deviation, centres).amin(1).square().sum() for part in vectors.split(20_000))
        return sum(map(float, parts)) / len(vectors)


def compare(cell: str, project: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    peer, model = Peer(cell), MODELS / f"{cell}.onnx"
    calls = [assay("states", project, "--model", model, "--states", STATES, "--quick") for _ in range(REPEATS)]
    ours = statistics.median(call.reply["extraction_seconds"] for call in calls)
    whole = median_seconds(lambda: peer.extract(None), 1)
    sampled = median_seconds(lambda: peer.extract(20_000))
    extraction = {"cell": cell, "Assay": ours, "command": statistics.median(call.seconds for call in calls)}
    extraction |= {"all vectors": whole, "times": whole / ours, "sampled": sampled, "times ": sampled / ours}
    extraction["inertia ratio"] = peer.inertia_of(Path(calls[0].reply["file"])) / peer.inertia
    assay("states", project, "--model", model, "--states", STATES)
    train = data_folder().resolve() / "mnist" / "train-images-idx3-ubyte.gz"
    rankings = [assay("risk", project, "--model", model, "--data", train) for _ in range(REPEATS)]
    scoring = statistics.median(call.reply["scoring_seconds"] for call in rankings)
    inference = min(median_seconds(lambda size=size: peer.infer(size), 3) for size in (64, 256, 1024, 4096))  # type: ignore[misc]
    return extraction, {"cell": cell, "Assay, with risks": scoring, "PyTorch": inference, "times": inference / scoring}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        example = Path(scratch) / "digits-rnn"
        assay("example", example.name, example)
        extractions, scorings = zip(*(compare(cell, example) for cell in ("lstm", "gru", "rnn")), strict=True)
        show(f"Seconds to extract {STATES} states from 60,000 digits", list(extractions))
        show("Seconds for 60,000 digits, with PyTorch at its best batch size", list(scorings))
