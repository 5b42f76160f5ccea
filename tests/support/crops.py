"""Resizes and crops each image of a folder as torchvision's classifiers take them, at an eighth of the size."""

import sys
from pathlib import Path

from PIL import Image
from torchvision.transforms import InterpolationMode, functional

for file in list(Path(sys.argv[1]).glob("*.png")):
    for name in ("bilinear", "bicubic"):
        resized = functional.resize(Image.open(file), 32, InterpolationMode(name))
        functional.center_crop(resized, 28).save(file.with_suffix(f".{name}.png"))
