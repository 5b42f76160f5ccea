"""Writes valid inputs for the fuzzer to start from: seeds.py FOLDER."""

import json
import re
import struct
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FORMULAS = [
    "always[0,2]((speed > 1 and rise(gear == 2)) -> eventually[0s,500ms](abs(rpm - 2 * speed) / gear <= sqrt(9)))",
    "not (speed < 1 until[1:2] rpm >= pow(2, 3)) or (prev(gear != 1) since historically[0,1](exp(speed) > 0))",
    "(once[0,1](fall(speed > 1)) iff next(rpm > 0)) xor (gear > 1 unless[0,1] -speed < 1e2)",
]
PICT = """Type: Primary (10), Logical | L, ~None
Size: 10, 100, 5000
Kind: <Type>
{Type, Size} @ 2
IF [Type] = "Primary" AND NOT [Size] IN {10, 100} THEN [Kind] LIKE "L*" ELSE ([Size] >= 100 OR [Kind] <> [Type]);
IsNegative(Type) OR IsPositive([Kind]);
"""


def numpy(kind: str, size: int) -> bytes:
    header = f"{{'descr': '{kind}', 'fortran_order': False, 'shape': (2, 3), }}\n".encode()
    return b"\1\0" + struct.pack("<H", len(header)) + header + bytes(range(6 * size))


def safetensors(kind: str, size: int) -> bytes:
    tensor = {"dtype": kind, "shape": [2, 1], "data_offsets": [0, 2 * size]}
    header = json.dumps({"__metadata__": {"format": "pt"}, "weight": tensor}).encode()
    return struct.pack("<Q", len(header)) + header + bytes(2 * size)


def main() -> None:
    texts = [file.read_text() for file in [*ROOT.glob("resources/examples/*/*.snl"), *ROOT.glob("docs/*.md")]]
    sentences = [found for text in texts for found in re.findall(r"(?m)^ *\w[\w.-]*: .*shall.*(?:\n  +.*)*", text)]
    seeds = {
        "snl": [sentence.encode() for sentence in sentences],
        "stl": [formula.encode() for formula in FORMULAS],
        "pict": [PICT.encode()],
        "idx": [bytes([kind, 2]) + struct.pack(">II", 2, 3) + bytes(6 * size) for kind, size in [(8, 1), (13, 4)]],
        "numpy": [numpy("|u1", 1), numpy(">i2", 2), numpy("<f8", 8)],
        "safetensors": [safetensors("F16", 2), safetensors("F32", 4), safetensors("I64", 8)],
        "reply": [
            b'loading\n{"time": [0, 1], "outputs": {"level": [1, NaN], "full": true}}\n{"error": "why"}\n',
            b'{"values": [[1, 2], [3, -Infinity]]}\n{"floats": 2, "shape": [1, 2]}\n' + bytes(8),
        ],
    }
    for parser, files in seeds.items():
        folder = Path(sys.argv[1]) / parser
        folder.mkdir(parents=True, exist_ok=True)
        for number, content in enumerate(files):
            (folder / f"seed-{number}").write_bytes(content)


if __name__ == "__main__":
    main()
