"""Runs clang-tidy on each source file that has not passed with the same content, headers and settings.

Usage: tidy.py BUILD PREFIX CACHE [PART_OF_A_PATH ...]
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_FOLDERS = [ROOT / "core", ROOT / "app", ROOT / "tests", ROOT]


def own_files(source: Path) -> list[Path]:
    """The source and each of the repository's headers that it reaches."""
    found = [source]
    for file in found:
        for name in re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE):
            found += [
                folder / name for folder in INCLUDE_FOLDERS if (folder / name).exists() and folder / name not in found
            ]
    return found


def clang_arguments(command: str) -> list[str]:
    """Without what only GCC reads: its precompiled header, and flags that Qt adds for it."""
    command = re.sub(r"-include \S*cmake_pch\S*|-Winvalid-pch|-mno-direct-extern-access| -o \S+ -c \S+$", "", command)
    return shlex.split(command)[1:]


def check(entry: dict[str, str], prefix: Path, cache: Path) -> bool:
    source = Path(entry["file"])
    arguments = clang_arguments(entry["command"])
    settings = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
    content = "\0".join(file.read_text() for file in own_files(source) + settings if file.exists())
    passed = cache / hashlib.sha256((shlex.join(arguments).replace(str(ROOT), "") + content).encode()).hexdigest()
    if passed.exists():
        return True
    target = "x86_64-conda-linux-gnu"
    toolchain = [f"--target={target}", f"--gcc-toolchain={prefix}", f"--sysroot={prefix / target / 'sysroot'}"]
    result = subprocess.run(
        ["clang-tidy", "--quiet", str(source), "--", *toolchain, *arguments, "-Wno-error"],
        cwd=entry["directory"],
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode == 0:
        passed.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build, prefix, cache = map(Path, sys.argv[1:4])
    cache.mkdir(parents=True, exist_ok=True)
    entries = [
        entry
        for entry in json.loads((build / "compile_commands.json").read_text())
        if Path(entry["file"]).is_relative_to(ROOT)
        and not Path(entry["file"]).is_relative_to(build)
        and any(part in entry["file"] for part in sys.argv[4:] or [""])
    ]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda entry: check(entry, prefix, cache), entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} files pass")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
