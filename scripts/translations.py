"""Brings translations/*.ts up to date with the texts in the code, for Qt Linguist. With --check it changes nothing,
and fails if a text is missing, unfinished, left over or has lost an argument.

Usage: translations.py LUPDATE [--check]
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
TOKEN = re.compile(r"""//.*|R"\((?s:.*?)\)"|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|\w+|\S""")
# For each call that takes a message's id, the argument that it is.
ID_ARGUMENT = {"Message": 0, "ui": 0, "fail": 1}


def ids_in(source: str) -> list[str]:
    """As C++ literals. lupdate cannot find an id that follows a location."""
    tokens = TOKEN.findall(source)
    ids: list[str] = []
    for at, name in enumerate(tokens):
        if name not in ID_ARGUMENT or tokens[at + 1] != "(":
            continue
        depth = argument = 0
        for position in range(at + 1, len(tokens)):
            token = tokens[position]
            depth += (token in ("(", "{", "[")) - (token in (")", "}", "]"))
            argument += token == "," and depth == 1
            if depth == 0 or argument > ID_ARGUMENT[name]:
                break
            if token.startswith('"') and depth == 1 and argument == ID_ARGUMENT[name]:
                continued = tokens[position - 1].startswith('"')
                ids.append(ids.pop() + " " + token if continued else token)
    return [literal for literal in ids if re.search("[A-Za-z]", literal)]


def problems_in(file: Path) -> list[str]:
    problems = []
    for message in ElementTree.parse(file).iter("message"):
        source, translation = message.findtext("source", ""), message.findtext("translation", "")
        if message.find("translation[@type]") is not None or not translation:
            problems.append(f"not translated: {source}")
        elif set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", translation)):
            problems.append(f"other arguments: {source}")
    return problems


def main() -> int:
    files = [file for folder in ("core", "gui") for file in (ROOT / folder).rglob("*") if file.suffix in (".cpp", ".h")]
    ids = sorted({literal for file in files for literal in ids_in(file.read_text())})
    checking = "--check" in sys.argv
    problems = []
    with tempfile.TemporaryDirectory() as folder:
        texts = Path(folder) / "texts.cpp"
        texts.write_text("".join(f'QT_TRANSLATE_NOOP("Assay", {literal});\n' for literal in ids))
        for original in (ROOT / "translations").glob("*.ts"):
            file = Path(shutil.copy(original, folder)) if checking else original
            options = ["-silent", "-locations", "none", *([] if checking else ["-no-obsolete"])]
            subprocess.run([sys.argv[1], *options, texts, "-ts", file], check=True)
            problems += [f"{original.name}: {problem}" for problem in problems_in(file)]
    print("\n".join([*problems, f"{len(ids)} texts, {len(problems)} problems"]))
    return int(checking and bool(problems))


if __name__ == "__main__":
    sys.exit(main())
