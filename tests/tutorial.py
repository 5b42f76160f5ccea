"""Follows a tutorial in an empty folder: tutorial.py PAGE PROGRAM.

It saves each block that starts with a file's name, runs the block `sh`, and looks in what that prints for each line
of the block `text`, with any numbers.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SKIPPED = 77
MOST_COMMANDS = 5


def outline(text):
    return re.sub(r"\s+", " ", re.sub(r"\d[\d.]*", "0", text))


def follow(page, folder, environment):
    blocks = dict(re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page))
    for block in blocks.values():
        if named := re.match(r"# (\S+)\n", block):
            (folder / named[1]).write_text(block[named.end() :])
    commands = blocks["sh"].replace("\\\n", "").splitlines()
    assert len(commands) <= MOST_COMMANDS
    printed = ""
    for command in commands:
        done = subprocess.run(command, shell=True, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True)
        print(f"$ {command}\n{done.stdout}", flush=True)
        if done.returncode != 0 and command.startswith("hf download"):
            sys.exit(SKIPPED)
        assert done.returncode in ((0, 1, 3) if command.startswith("assay run") else (0,))
        printed += done.stdout
    for line in blocks["text"].splitlines():
        assert outline(line) in outline(printed), line
    assert (folder / commands[-1].split()[-1]).stat().st_size > 5000


def main():
    page = Path(sys.argv[1]).read_text()
    python = os.environ.get("ASSAY_PYTHON")
    absent = [path for path in re.findall(r"/usr/share/[\w/-]+/[\w-]+(?= )", page) if not Path(path).exists()]
    if absent or (not python and "You need" in page):
        sys.exit(SKIPPED)
    folders = [Path(sys.argv[2]).parent, Path(python or sys.executable).parent, os.environ["PATH"]]
    with tempfile.TemporaryDirectory() as folder:
        follow(page, Path(folder), os.environ | {"PATH": os.pathsep.join(map(str, folders))})


main()
