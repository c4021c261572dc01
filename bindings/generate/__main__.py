"""Fails if a generated file is not what the header gives. With --write, it writes them."""

import argparse
import sys
from pathlib import Path

import extension
import header
from csharp import CSharp
from gdscript import GDScript

BINDINGS = Path(__file__).resolve().parents[1]


def generated() -> dict[Path, str]:
    described = header.read((BINDINGS.parent / "include/golfphys.h").read_text("utf-8"))
    files = {
        f"csharp/GolfPhys/Generated/{name}": it for name, it in CSharp(described).files().items()
    }
    files["godot/addons/golfphys/golf.gd"] = GDScript(described).file()
    files["godot/extension/src/generated.rs"] = extension.file(described)
    return {BINDINGS / name: text for name, text in files.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true")
    write = parser.parse_args().write
    for path, text in generated().items():
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if not write:
            sys.exit(f"{path} is stale: run scripts/check-bindings --write")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
