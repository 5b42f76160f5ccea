"""Lets Assay call the function `simulate` of a Python file: python3 serve.py FILE.

Its arguments are the inputs. One that is annotated as a list or an array is a signal, with a value for each of `time`.
It returns a dictionary with a list, an array or one number for each output.
"""

import contextlib
import inspect
import json
import runpy
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

Function = Callable[..., dict[str, Any]]


def load(file: Path) -> Function:
    sys.path.insert(0, str(file.resolve().parent))
    names = runpy.run_path(str(file), run_name=file.stem)
    if not callable(names.get("simulate")):
        raise SystemExit(f"{file.name} needs a function such as: def simulate(time, inflow: list, lag=1.0) -> dict")
    return names["simulate"]


def kind_of(argument: inspect.Parameter) -> str:
    """The annotation may be a type or its text, and its module need not be installed here."""
    annotation = str(argument.annotation).lower()
    if "array" in annotation:
        return "array"
    if "list" in annotation or "sequence" in annotation:
        return "list"
    return "whole" if annotation in ("int", "<class 'int'>") else "number"


def describe(arguments: list[inspect.Parameter]) -> dict[str, Any]:
    inputs = []
    for argument in arguments:
        start = float(argument.default) if isinstance(argument.default, (int, float)) else None
        if argument.name != "time" and (start is not None or argument.default is argument.empty):
            inputs.append({"name": argument.name, "kind": kind_of(argument), "start": start})
    return {"inputs": inputs}


def simulate(function: Function, arguments: list[inspect.Parameter], request: dict[str, Any]) -> dict[str, Any]:
    given = {**request["parameters"], **request["signals"]}
    for argument in arguments:
        if argument.name == "time":
            given["time"] = request["time"]
        if argument.name in given and kind_of(argument) == "array":
            given[argument.name] = __import__("numpy").array(given[argument.name])
    outputs = function(**given)
    if not isinstance(outputs, dict):
        raise TypeError('simulate must return a dictionary, such as {"level": [1.0, 1.1]}')
    outputs = dict(outputs)
    return {"time": outputs.pop("time", request["time"]), "outputs": outputs}


def main() -> None:
    requests, replies = sys.stdin, sys.stdout
    sys.stdin = open("/dev/null")  # noqa: SIM115
    with contextlib.redirect_stdout(sys.stderr):
        function = load(Path(sys.argv[1]))
        everything = inspect.signature(function).parameters.values()
        arguments = [each for each in everything if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
        for line in requests:
            request = json.loads(line)
            try:
                reply = simulate(function, arguments, request) if request else describe(arguments)
                text = json.dumps(reply, default=lambda array: array.tolist())
            except Exception:
                text = json.dumps({"error": traceback.format_exc(limit=-3).strip()})
            print(text, file=replies, flush=True)


if __name__ == "__main__":
    main()
