"""The eight words of Speech Commands as spectrograms, split by speaker as the speech example splits them."""

import hashlib
import io
import tarfile
from pathlib import PurePosixPath

import numpy as np
import torch
from digits import data_folder
from scipy.io import wavfile
from torch import Tensor

WORDS = ["down", "go", "left", "no", "right", "stop", "up", "yes"]
RATE = 16000
TRAINED_SHARE = 0.7


def spectrogram(samples: Tensor) -> Tensor:
    """124 x 129 magnitudes of one second, scaled to peak 1."""
    clip = torch.nn.functional.pad(samples / samples.abs().max(), (0, RATE - len(samples)))
    frames = clip.unfold(0, 255, 128) * torch.hann_window(255, periodic=False)
    magnitudes: Tensor = torch.fft.rfft(frames, 256).abs()
    return magnitudes


def read_speech(part: str) -> tuple[Tensor, Tensor]:
    """Spectrograms and their labels. `part` is "train" or "test"."""
    clips = {}
    with tarfile.open(data_folder() / "speech" / "speech_commands_8.tar.xz") as archive:
        for member in archive:
            path = PurePosixPath(member.name)
            place = int(hashlib.sha256(path.name[:8].encode()).hexdigest()[:8], 16) / 2**32
            file = archive.extractfile(member)
            if file and path.parent.name in WORDS and (place < TRAINED_SHARE) == (part == "train"):
                samples = wavfile.read(io.BytesIO(file.read()))[1].astype(np.float32)
                clips[path] = spectrogram(torch.from_numpy(samples))
    paths = sorted(clips)
    return torch.stack([clips[path] for path in paths]), torch.tensor([WORDS.index(path.parent.name) for path in paths])
