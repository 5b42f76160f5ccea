"""Generation beside eager PyTorch, on one thread or on a GPU: neural.py [cpu|cuda] [PATH OF assay-neural-check].

It needs only PyTorch and safetensors, so that it runs where core/neural was built alone.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import torch
from peer import Networks

device = sys.argv[1] if len(sys.argv) > 1 else "cpu"
program = sys.argv[2] if len(sys.argv) > 2 else Path(os.environ["ASSAY_PROGRAM"]).with_name("assay-neural-check")
subprocess.run([program, device, "--time"], check=True)

torch.set_num_threads(1)
torch.set_default_device(device)
networks = Networks(Path(__file__).parents[2] / "resources/examples/digits", "adapter-*")
for precision in (torch.float32, torch.bfloat16):
    with torch.inference_mode(), torch.autocast(device, torch.bfloat16, precision == torch.bfloat16):
        terms = networks.terms_like_the_data(128 if device == "cpu" else 1024, 3, 1)
        networks.generate(terms, 2).cpu()
        start, count = time.perf_counter(), 0
        while time.perf_counter() - start < 3:
            count += len(networks.generate(terms, 2).cpu())
        print(f"eager PyTorch in {precision}, images a second: {count / (time.perf_counter() - start):.0f}")
