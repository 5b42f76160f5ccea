"""Plants faults in a model, and prints what `explain` makes of them from requirements that name only the digit."""

import tempfile
from pathlib import Path

import torch
from digits import data_folder, train
from product import all_digits, assay, real_project, show
from torch import nn

# Which training digits are relabelled, and as what.
FAULTS = {
    "digit == 4 and slant < -0.1": 9,
    "digit == 5 and thickness <= 1.5 and slant > 0.1": 6,
    "digit == 9 and height < 14": 0,
}


def plant(folder: Path) -> Path:
    digits, images = all_digits(real_project(folder, "train"))
    labels = torch.tensor(digits.digit)
    rows = [torch.arange(len(labels))]
    for region, label in FAULTS.items():
        inside = torch.tensor(digits.query(region).index)
        labels[inside] = label
        rows.append(inside.repeat(max(6000 // len(inside), 1)))  # Or the model would not learn a rare one.
    torch.manual_seed(0)
    model = nn.Sequential(
        nn.Conv2d(1, 16, 5, 2, 2), nn.ReLU(), nn.Conv2d(16, 32, 5, 2, 2), nn.ReLU(),
        nn.Flatten(), nn.Linear(32 * 7 * 7, 128), nn.ReLU(), nn.Linear(128, 10),
    )  # fmt: skip
    train(model, images[torch.cat(rows)], labels[torch.cat(rows)], 5000)
    torch.jit.script(model).save(folder / "planted.pt")
    return folder / "planted.pt"


with tempfile.TemporaryDirectory() as name:
    project, models = Path(name) / "digits", data_folder() / "models" / "digits"
    assay("example", "digits", project)
    sentences = [
        f"D{digit}: If the digit is a {digit}, then the model shall label it as {digit}." for digit in range(10)
    ]
    (project / "requirements.snl").write_text("\n".join(sentences))
    for file in (models / "cnn-healthy.onnx", models / "cnn-thick7-as-1.onnx", plant(Path(name))):
        assay("run", project, "--model", file)
        call = assay("explain", project)
        show(f"{file.name}, explained in {call.seconds:.1f} s", call.reply["regions"])
