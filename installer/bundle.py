"""Copies the libraries that Assay loads, and their licences, into an installation: bundle.py ENVIRONMENT BIN HOME."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

# What is opened by name while a program runs, so that ldd cannot see it.
LOADED_LATER = [
    "lib/libiomp5.so",
    "lib/libmkl_avx*.so.?",
    "lib/libmkl_def.so.?",
    "lib/libmkl_intel_thread.so.?",
    "lib/libmkl_mc3.so.?",
    "lib/libmkl_vml_*.so.?",
    "lib/libonnxruntime_providers_*.so",
    "lib/libssl.so.?",
    "lib/qt6/plugins/iconengines/*",
    "lib/qt6/plugins/imageformats/libqsvg.so",
    "lib/qt6/plugins/platforminputcontexts/*",
    "lib/qt6/plugins/platforms/libqoffscreen.so",
    "lib/qt6/plugins/platforms/libqwayland.so",
    "lib/qt6/plugins/platforms/libqxcb.so",
    "lib/qt6/plugins/platformthemes/libqxdgdesktopportal.so",
    "lib/qt6/plugins/tls/libqopensslbackend.so",
    "lib/qt6/plugins/wayland-*/*",
    "lib/qt6/plugins/xcbglintegrations/*",
]
DATA = ["fonts/DejaVuSans.ttf", "share/qt6/translations/qtbase_de.qm"]
COMPILED_IN = {"cli11", "eigen", "inja", "libboost-headers", "nlohmann_json", "tomlplusplus"}


def needed_by(files: list[Path]) -> set[Path]:
    """But for the C library, which is the system's."""
    listing = subprocess.run(["ldd", *files], capture_output=True, text=True, check=True).stdout
    if "not found" in listing:
        sys.exit(listing)
    return {Path(path) for path in re.findall(r"\s(/.+) \(0x", listing) if not path.startswith(("/lib", "/usr/lib"))}


def with_system_paths(content: bytes, environment: Path) -> bytes:
    """Libraries have the environment's path built in. They get the system's fonts, keyboards and drivers instead."""
    own = bytes(environment)

    def moved(match: re.Match[bytes]) -> bytes:
        text = match[0]
        for part, place in ((b"/lib/lib", b"lib"), (b"/etc", b"/etc"), (b"/var", b"/var"), (b"", b"/usr")):
            text = text.replace(own + part, place)
        return text.ljust(len(match[0]), b"\0")

    return re.sub(re.escape(own) + rb"[^\0]*", moved, content)


def copy_licences(environment: Path, files: set[Path], folder: Path) -> None:
    used = {str(file.resolve().relative_to(environment)) for file in files if file.is_relative_to(environment)}
    lines = ["QCustomPlot 2.1: GPL-3.0-or-later, as in ../LICENSE"]
    for record in sorted((environment / "conda-meta").glob("*.json")):
        package = json.loads(record.read_text())
        if package["name"] in COMPILED_IN or not used.isdisjoint(package["files"]):
            lines.append(f"{package['name']} {package['version']}: {package['license']}")
            info = Path(package["extracted_package_dir"]) / "info"
            if not info.exists():
                sys.exit(f"The licence of {package['name']} is gone from the package cache. Delete {environment}.")
            if (info / "licenses").exists():
                shutil.copytree(info / "licenses", folder / package["name"], dirs_exist_ok=True)
    (folder / "README.txt").write_text(
        "These come with Assay, as conda-forge built them.\n\n" + "\n".join(lines) + "\n"
    )


def main() -> None:
    environment, built, home = (Path(argument).resolve() for argument in sys.argv[1:4])
    placed = [file for pattern in LOADED_LATER for file in environment.glob(pattern)]
    programs = [built / file.name for file in (home / "bin").glob("*assay*")]
    libraries = needed_by(programs + placed)
    # ldd lists a library once, under whichever of its names comes first.
    real = {file.resolve() for file in libraries}
    libraries |= {file for file in environment.glob("lib/*.so*") if file.resolve() in real}
    placed += [file for pattern in DATA for file in environment.glob(pattern)]
    sources = {home / "lib" / file.name: file for file in libraries}
    sources |= {home / file.relative_to(environment): file for file in placed}
    copies: dict[Path, Path] = {}
    for target, source in sorted(sources.items()):
        target.parent.mkdir(parents=True, exist_ok=True)
        target.unlink(missing_ok=True)
        if (copy := copies.setdefault(source.resolve(), target)) != target:
            target.symlink_to(os.path.relpath(copy, target.parent))
        else:
            target.write_bytes(with_system_paths(source.read_bytes(), environment))
    copy_licences(environment, set(copies), home / "share/doc/licences")


if __name__ == "__main__":
    main()
