"""Reads the JSON of `bindings/describe` from standard input, and fails if a file is stale."""

import argparse
import json
import sys
from pathlib import Path

import cpp
import description
import every_call
import extension
from csharp import CSharp
from gdscript import GDScript

ROOT = Path(__file__).resolve().parents[2]


def generated(header: str, described: description.Description) -> dict[str, str]:
    csharp = CSharp(described).files().items()
    return {
        "include/golfphys.h": header,
        "include/golfphys.hpp": cpp.file(described),
        "bindings/godot/addons/golfphys/golf.gd": GDScript(described).file(),
        "bindings/godot/extension/src/generated.rs": extension.file(described),
        **{f"bindings/csharp/GolfPhys/Generated/{name}": text for name, text in csharp},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="write the stale files")
    parser.add_argument("--every-call", type=Path, help="write only the hosts' tests, to a folder")
    options, parsed = parser.parse_args(), json.load(sys.stdin)
    described = description.read(parsed)
    if options.every_call:
        for name, text in every_call.files(described).items():
            (options.every_call / name).write_text(text, "utf-8")
        return
    for name, text in generated(parsed["header"], described).items():
        path = ROOT / name
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if not options.write:
            sys.exit(f"{name} is stale: run scripts/generate-bindings --write")
        path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
