"""What each row of everything.py takes with its usual library. Imports and the loading of models are not timed."""

import time
from collections.abc import Callable
from multiprocessing import Pool

import numpy as np
import pandas as pd
import peers
import states_speed
import text_models
import torch
from morpho import measure
from peer import sampling_rate
from workloads import FORMULA, Workloads

Timing = tuple[str, float]
nsga2 = peers.nsga2


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def label(load: Workloads) -> Timing:
    """Scaled up from 400 digits."""
    digits = np.load(load.images) / 255
    with Pool() as pool:
        return "Morpho-MNIST's steps", seconds_of(lambda: pool.map(measure, digits[:400])) * len(digits) / 400


@torch.inference_mode()
def predict(load: Workloads) -> Timing:
    """At its best batch size. It writes nothing."""
    network = torch.jit.load(load.models / "digits" / "cnn-healthy.pt")  # type: ignore[no-untyped-call]

    def infer(batch: int) -> float:
        return seconds_of(
            lambda: [network(part[:, None] / 255) for part in torch.from_numpy(np.load(load.images)).split(batch)]
        )

    return "PyTorch", min(map(infer, (64, 256, 1024)))


def sample(load: Workloads) -> Timing:
    """Scaled up from 512 images."""
    return "PyTorch and scikit-image", 7000 * load.scale / sampling_rate(load.folder / "sampled")


def monitor(load: Workloads) -> Timing:
    specification = peers.specification_of(FORMULA)
    return "RTAMT", seconds_of(lambda: specification.evaluate(pd.read_csv(load.folder / "trace.csv").to_dict("list")))


def states(_: Workloads) -> Timing:
    peer = states_speed.Peer("lstm")
    return "PyTorch and sampled k-means", seconds_of(lambda: peer.extract(20_000))


def risk(_: Workloads) -> Timing:
    peer = states_speed.Peer("lstm")
    return "PyTorch, the states alone", seconds_of(peer.vectors)


def texts(load: Workloads) -> Timing:
    return "transformers", text_models.peer(load.classifier, load.texts, 32)[1]


ALL: dict[str, Callable[[Workloads], Timing]] = {
    "label": label,
    "predict": predict,
    "run --strategy dataset": predict,
    "run --strategy sample": sample,
    "monitor": monitor,
    "states --quick": states,
    "risk": risk,
    "predict texts": texts,
}
